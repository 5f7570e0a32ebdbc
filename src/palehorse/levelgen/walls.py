"""What the level makers share: walls, light and connectedness."""

from collections.abc import Callable, Iterable

import numpy as np
from tcod.path import dijkstra2d, maxarray

from palehorse.content.terrain import DOOR_FRAMES, LIQUIDS, OPEN, WALLS, Terrain
from palehorse.dice import Dice
from palehorse.state.geometry import (
    AREA,
    HEIGHT,
    INNER_SPOTS,
    INSIDE,
    STEPS,
    STRAIGHT,
    WIDTH,
    Spot,
    turned,
)
from palehorse.state.level import Level, Room

_MASONRY = WALLS | DOOR_FRAMES | {Terrain.BARS, Terrain.RAISED_BRIDGE}
_DOORS = DOOR_FRAMES | {Terrain.SECRET_DOOR, Terrain.RAISED_BRIDGE}
_WALKED = frozenset(terrain for terrain in Terrain if OPEN[terrain]) - LIQUIDS


def is_lit(dice: Dice, depth: int) -> bool:
    return dice.die(max(1, depth) + 1) <= 10 and not dice.one_in(77)


def squares_of(level: Level, kinds: Iterable[Terrain]) -> list[Spot]:
    is_wanted = np.zeros(256, bool)
    is_wanted[list(kinds)] = True
    return np.flatnonzero(is_wanted[np.frombuffer(level.terrain, np.uint8)]).tolist()


def wall_in(level: Level) -> None:
    """Face with wall all the stone that touches an open square."""
    terrain = level.terrain
    for spot in [spot for spot in INNER_SPOTS if OPEN[terrain[spot]]]:
        for step in STEPS:
            if terrain[spot + step] == Terrain.STONE:
                terrain[spot + step] = Terrain.WALL


def orient_walls(level: Level) -> None:
    """A wall is drawn upright where it runs only north and south."""
    terrain = level.terrain

    def built(spot: Spot) -> bool:
        return 0 <= spot < AREA and terrain[spot] in _MASONRY

    for spot in squares_of(level, _MASONRY):
        above, below = built(spot - WIDTH), built(spot + WIDTH)
        sideways = built(spot - 1) + built(spot + 1)
        level.upright[spot] = (above and below and sideways < 2) or (
            (above or below) and not sideways
        )


def region(start: Spot, passable: Callable[[Spot], bool]) -> list[Spot]:
    """Every square joined to the start by steps north, south, east and west."""
    found, seen = [start], {start}
    for here in found:
        for step in STRAIGHT:
            spot = here + step
            if spot not in seen and INSIDE[spot] and passable(spot):
                seen.add(spot)
                found.append(spot)
    return found


def bare_floor(level: Level, spots: list[Spot] | tuple[Spot, ...] = INNER_SPOTS) -> list[Spot]:
    terrain, traps, floor = level.terrain, level.traps, Terrain.FLOOR.value
    return [spot for spot in spots if terrain[spot] == floor and spot not in traps]


def scatter(dice: Dice, level: Level, spots: list[Spot], terrain: Terrain, percent: int) -> None:
    """Strew a terrain over some squares, sparing any that a way depends on."""
    for spot in spots:
        if INSIDE[spot] and dice.chance(percent, 100):
            is_harmless = terrain in _WALKED or level.terrain[spot] not in _WALKED
            if is_harmless or _can_be_skirted(level, spot):
                level.terrain[spot] = terrain


def _can_be_skirted(level: Level, spot: Spot) -> bool:
    """Whether the ground around a square is all one piece without it."""
    ring = [level.terrain[spot + turned(-WIDTH, eighths)] for eighths in range(8)]
    walked = [terrain in _WALKED for terrain in ring]
    pieces = sum(walked[n] and not walked[n - 1] for n in range(8))
    return pieces <= 1 and _DOORS.isdisjoint(ring)


def bare_ground(level: Level, spots: list[Spot] | tuple[Spot, ...] = INNER_SPOTS) -> list[Spot]:
    """Ice as well as floor."""
    kinds = (Terrain.FLOOR, Terrain.ICE)
    return [spot for spot in spots if level.terrain[spot] in kinds and spot not in level.traps]


def doors_of(level: Level, room: Room) -> list[Spot]:
    ways = DOOR_FRAMES | {Terrain.SECRET_DOOR}
    return [
        spot for spot in room.spots(margin=1) if spot not in room and level.terrain[spot] in ways
    ]


def away_from_the_door(level: Level, room: Room) -> list[Spot]:
    """A room's floor, less the row along its first door's wall."""
    doors = doors_of(level, room)
    step = next((step for step in STRAIGHT if doors and doors[0] + step in room), 0)
    return [spot for spot in bare_floor(level, room.spots()) if spot - step in room]


def is_one_floor(level: Level) -> bool:
    """Whether all the floor is joined by straight steps."""
    floor = np.frombuffer(level.terrain, dtype=np.uint8).reshape(HEIGHT, WIDTH) == Terrain.FLOOR
    distance = maxarray(floor.shape)
    distance.flat[level.terrain.index(Terrain.FLOOR)] = 0
    dijkstra2d(distance, floor, 1, None, out=distance)
    return bool(distance[floor].max() < AREA)
