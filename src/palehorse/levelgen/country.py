"""Open country, in daylight. All of its dry ground is joined."""

from collections.abc import Iterable

from palehorse.content.terrain import Terrain
from palehorse.dice import Dice
from palehorse.levelgen import caves, walls, wastes
from palehorse.state import geometry
from palehorse.state.geometry import AREA, HEIGHT, INNER_SPOTS, WIDTH, Spot
from palehorse.state.level import Level

_WIDE, _BROKEN, _NARROW = 66, 54, 50
"""How open a cave is, to give each kind of ground."""


def make_plain(dice: Dice, level: Level) -> None:
    """Outcrops of rock, and a few trees."""
    _paint(level, caves.grow(dice, _WIDE), Terrain.FLOOR)
    _patch(dice, level, Terrain.STONE, dice.between(7, 11), 14)
    walls.scatter(dice, level, walls.bare_floor(level), Terrain.TREE, 1)
    _finish(level)


def make_forest(dice: Dice, level: Level) -> None:
    """Glades and rides between thickets, with a pond or two."""
    _paint(level, range(AREA), Terrain.TREE)
    _paint(level, caves.grow(dice, _BROKEN), Terrain.FLOOR)
    _patch(dice, level, Terrain.WATER, dice.between(1, 2), 10)
    walls.scatter(dice, level, walls.bare_floor(level), Terrain.TREE, 9)
    _finish(level)


def make_swamp(dice: Dice, level: Level) -> None:
    """Causeways and hummocks, pocked with pools."""
    _islands(dice, level, Terrain.WATER, _BROKEN)
    walls.scatter(dice, level, walls.bare_floor(level), Terrain.WATER, 22)
    walls.scatter(dice, level, walls.bare_floor(level), Terrain.TREE, 2)
    _finish(level)


def make_lakeland(dice: Dice, level: Level) -> None:
    """Meadows, copses and lakes, and a river with fords."""
    _paint(level, caves.grow(dice, _WIDE), Terrain.FLOOR)
    _run_river(dice, level)
    _patch(dice, level, Terrain.WATER, dice.between(6, 9), 60)
    _patch(dice, level, Terrain.TREE, dice.between(4, 7), 6)
    walls.scatter(dice, level, walls.bare_floor(level), Terrain.TREE, 1)
    _finish(level)


def make_ice_field(dice: Dice, level: Level) -> None:
    """Ribs of bare rock in a frozen waste, with holes of open water."""
    _paint(level, caves.grow(dice, _WIDE), Terrain.FLOOR)
    _patch(dice, level, Terrain.WATER, dice.between(3, 5), 9)
    ground, rock = walls.bare_floor(level), set(caves.grow(dice, _NARROW))
    _paint(level, [spot for spot in ground if spot not in rock], Terrain.ICE)
    _finish(level)


def make_lava_sea(dice: Dice, level: Level) -> None:
    """Shelves of rock in a lake of fire."""
    _islands(dice, level, Terrain.LAVA, _BROKEN)
    walls.scatter(dice, level, walls.bare_floor(level), Terrain.LAVA, 3)
    _finish(level)


def _paint(level: Level, spots: Iterable[Spot], terrain: Terrain) -> None:
    for spot in spots:
        level.terrain[spot] = terrain


def _islands(dice: Dice, level: Level, sea: Terrain, open_percent: int) -> None:
    land = caves.grow(dice, open_percent)
    shallows = {near for spot in land for near in geometry.disc(spot, 2)}
    _paint(level, [spot for spot in INNER_SPOTS if spot in shallows], sea)
    _paint(level, land, Terrain.FLOOR)


def _patch(dice: Dice, level: Level, terrain: Terrain, count: int, largest: int) -> None:
    for _ in range(count):
        start, size = dice.pick(walls.bare_floor(level)), dice.between(largest // 3, largest)
        wastes.build_over(level, wastes.blot(dice, level, start, size), terrain)


def _run_river(dice: Dice, level: Level) -> None:
    """From north to south. A reach that would cut the land in two is left as a ford."""
    x, ford = dice.between(WIDTH // 3, 2 * WIDTH // 3), dice.between(4, HEIGHT - 5)
    for y in range(1, HEIGHT - 1):
        x += dice.between(-1, 1)
        if y != ford:
            reach = walls.bare_floor(level, list(geometry.box(x - 1, y, x + 2, y)))
            wastes.build_over(level, reach, Terrain.WATER)


def _finish(level: Level) -> None:
    walls.wall_in(level)
    level.lit[:] = bytes([True]) * AREA
