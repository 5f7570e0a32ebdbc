"""Gehennom's open country: lava fields and ruins."""

from palehorse.content.terrain import Terrain
from palehorse.dice import Dice
from palehorse.levelgen import caves
from palehorse.levelgen.walls import bare_floor, is_one_floor, wall_in
from palehorse.state import geometry
from palehorse.state.geometry import AREA, HEIGHT, STRAIGHT, WIDTH, Spot
from palehorse.state.level import Level, Room

_OPEN_PERCENT = 60


def make_lava_field(dice: Dice, level: Level) -> None:
    """Lakes of lava in a wide cave, none of which cuts one part off from another."""
    caves.make(dice, level, _OPEN_PERCENT)
    level.lit[:] = bytes(AREA)
    for _ in range(dice.between(9, 14)):
        lake = blot(dice, level, dice.pick(bare_floor(level)), dice.between(8, 36))
        if build_over(level, lake, Terrain.LAVA):
            for spot in {near for each in lake for near in geometry.block(each, 2)}:
                level.lit[spot] = True


def blot(dice: Dice, level: Level, start: Spot, size: int) -> list[Spot]:
    spots = [start]
    for _ in range(3 * size):
        spot = dice.pick(spots) + dice.pick((-1, 1, -1, 1, -WIDTH, WIDTH))
        if len(spots) < size and level.terrain[spot] == Terrain.FLOOR and spot not in spots:
            spots.append(spot)
    return spots


def make_ruins(dice: Dice, level: Level) -> None:
    """The shells of houses, with gaps in their walls, on an open plain."""
    for spot in geometry.box(2, 1, WIDTH - 3, HEIGHT - 2):
        level.terrain[spot] = Terrain.FLOOR
    houses: list[Room] = []
    for _ in range(60):
        width, height = dice.between(3, 10), dice.between(2, 4)
        left, top = dice.between(4, WIDTH - 5 - width), dice.between(3, HEIGHT - 3 - height)
        house = Room(left, top, left + width - 1, top + height - 1)
        if not any(_touch(house, other) for other in houses):
            houses.append(house)
            _raise(dice, level, house)
    wall_in(level)


def _touch(a: Room, b: Room) -> bool:
    apart = a.left > b.right + 3 or b.left > a.right + 3
    return not (apart or a.top > b.bottom + 3 or b.top > a.bottom + 3)


def _raise(dice: Dice, level: Level, house: Room) -> None:
    walls = [spot for spot in house.spots(margin=1) if spot not in house]
    sides = [spot for spot in walls if any(spot + step in house for step in STRAIGHT)]
    ruined, lit = dice.between(0, 4), dice.one_in(2)
    for spot in walls:
        level.terrain[spot] = Terrain.FLOOR if dice.chance(ruined, 10) else Terrain.WALL
    level.terrain[dice.pick(sides)] = Terrain.FLOOR if ruined else Terrain.CLOSED_DOOR
    for spot in house.spots(margin=1):
        level.lit[spot] = lit
    if dice.one_in(3):
        level.terrain[house.middle] = dice.weighted((Terrain.GRAVE, Terrain.FOUNTAIN), (5, 1))


def build_over(level: Level, spots: list[Spot], terrain: Terrain) -> bool:
    """Unless that would divide the floor. Returns whether it was built."""
    for spot in spots:
        level.terrain[spot] = terrain
    if is_one_floor(level):
        return True
    for spot in spots:
        level.terrain[spot] = Terrain.FLOOR
    return False
