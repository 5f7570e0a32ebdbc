"""Corridors and doors."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from tcod.path import dijkstra2d, hillclimb2d, maxarray

from palehorse.content.terrain import DOOR_FRAMES, Terrain
from palehorse.dice import Dice
from palehorse.levelgen.masonry import wall_of
from palehorse.levelgen.themes import Piece
from palehorse.state.geometry import AREA, HEIGHT, STRAIGHT, WIDTH, Spot, Step, X, Y, squared
from palehorse.state.level import Engraving, Fixture, Level, Room

_DOORS = DOOR_FRAMES | {Terrain.SECRET_DOOR}
_DIGGABLE = np.isin(range(256), (Terrain.STONE, Terrain.CORRIDOR, Terrain.SECRET_CORRIDOR))
"""By terrain."""
_THEMED_DOORS = {
    "doorway": Terrain.DOORWAY,
    "closed": Terrain.CLOSED_DOOR,
    "locked": Terrain.CLOSED_DOOR,
    "secret": Terrain.SECRET_DOOR,
}
Hardness = NDArray[np.uint8]


class _End(NamedTuple):
    """Where a corridor meets a room."""

    door: Spot
    outward: Step
    piece: Piece | None = None


def join_rooms(dice: Dice, level: Level, pieces: Sequence[Piece] = ()) -> list[Spot]:
    """Chain the rooms from west to east, which connects them all; then add loops and dead ends.

    Returns where boulders lie. Only the spare corridors have any, so there is always a way round.
    """
    leaves = [each.room for each in pieces if each.design.dead_end]
    rooms, boulders = [room for room in level.rooms if room not in leaves], []
    join = partial(_join, dice, level, _hardness(dice), {each.room.theme: each for each in pieces})
    for west, east in _chain(dice, len(rooms)):
        join(rooms[west], rooms[east], spare=False)
    for leaf in leaves:
        # Not to an end of the chain, which is where a shop finds a room with one door.
        join(
            min(rooms[1:-1] or rooms, key=lambda room: squared(room.middle, leaf.middle)),
            leaf,
            spare=False,
        )
    # A themed room takes the place of two, and the rest should have no more doors for that.
    for _ in range(4 - min(2, len(pieces)) + dice.below(len(rooms))):
        first = dice.below(len(rooms))
        others = [room for index, room in enumerate(rooms) if index - first not in (0, 1)]
        dug = join(rooms[first], dice.pick(others), spare=True)
        boulders += [s for s in dug if level.terrain[s] == Terrain.CORRIDOR and dice.one_in(50)]
    return boulders


def _hardness(dice: Dice) -> Hardness:
    """From 3 to 6 for each square, which is why corridors wind. One roll serves for four."""
    noise = np.array([dice.below(2**32) for _ in range(AREA // 4)], "<u4").view(np.uint8)
    return 3 + noise % 4


def _chain(dice: Dice, count: int) -> list[tuple[int, int]]:
    """Each room to the next; or, once that has happened to break off, to the next but one."""
    last = next((index for index in range(1, count) if dice.one_in(50)), count - 1)
    return [(east - (1 if east <= last else 2), east) for east in range(1, count)]


def _facing(a: Room, b: Room) -> Step:
    if b.left > a.right:
        return 1
    if b.bottom < a.top:
        return -WIDTH
    return -1 if b.right < a.left else WIDTH


def _has_door_beside(level: Level, spot: Spot) -> bool:
    return any(level.terrain[spot + step] in _DOORS for step in STRAIGHT)


def door_sites(level: Level, room: Room, side: Step) -> list[Spot]:
    plain = [spot for spot in wall_of(room, side) if level.terrain[spot] == Terrain.WALL]
    return [spot for spot in plain if not _has_door_beside(level, spot)]


def free_sills(level: Level, piece: Piece) -> list[Spot]:
    plain = [spot for spot in piece.sills if level.terrain[spot] == Terrain.WALL]
    return [spot for spot in plain if not _has_door_beside(level, spot)]


def _way_out(dice: Dice, level: Level, room: Room, side: Step, piece: Piece | None) -> _End:
    """A door is shared only when its wall has no room for another."""
    if piece is None:
        doors = [spot for spot in wall_of(room, side) if level.terrain[spot] in _DOORS]
        return _End(dice.pick(door_sites(level, room, side) or doors), side)
    free, hung = free_sills(level, piece), [s for s in piece.sills if level.terrain[s] in _DOORS]
    facing = ([spot for spot in spots if piece.sills[spot] == side] for spots in (free, hung))
    door = dice.pick(next(filter(None, facing), free or hung))
    return _End(door, piece.sills[door], piece)


def _join(
    dice: Dice,
    level: Level,
    hardness: Hardness,
    pieces: dict[str, Piece],
    a: Room,
    b: Room,
    spare: bool,
) -> list[Spot]:
    """Returns the squares that were newly dug."""
    side = _facing(a, b)
    start = _way_out(dice, level, a, side, pieces.get(a.theme))
    end = _way_out(dice, level, b, -side, pieces.get(b.theme))
    first, last = start.door + start.outward, end.door + end.outward
    dug: list[Spot] = []
    # A spare corridor sets out only into fresh rock, or the map would be nothing but corridor.
    if spare and level.terrain[first] != Terrain.STONE:
        return dug
    _hang(dice, level, start)
    # Each has its own idea of where the rock is hard, or they would all run together.
    shift = dice.below(AREA)
    for spot in _route(level, np.roll(hardness, -shift), first, last):
        if spare and dug and dice.one_in(35):
            return dug
        if level.terrain[spot] == Terrain.STONE:
            level.terrain[spot] = Terrain.SECRET_CORRIDOR if dice.one_in(100) else Terrain.CORRIDOR
            dug.append(spot)
    _hang(dice, level, end)
    return dug


def _hang(dice: Dice, level: Level, end: _End) -> None:
    if end.piece:
        hang_themed_door(dice, level, end.piece, end.door)
    else:
        hang_door(dice, level, end.door, secret=dice.one_in(8))


def hang_themed_door(dice: Dice, level: Level, piece: Piece, spot: Spot) -> None:
    """A room that has been staged is not hidden by chance, or few would ever see it."""
    design = piece.design
    if design.door == "any":
        hang_door(dice, level, spot, secret=design.ordinary and dice.one_in(8))
    else:
        level.terrain[spot] = _THEMED_DOORS[design.door]
    if design.door == "locked":
        level.fixtures[spot] = Fixture(locked=True)
    if design.sign and design.door == "any" and level.terrain[spot] == Terrain.DOORWAY:
        # A bare doorway could be entered on the slant, past the sign.
        level.terrain[spot] = Terrain.OPEN_DOOR
    if design.sign:
        level.engravings[spot + piece.sills[spot]] = Engraving(design.sign, "burned")


def _route(level: Level, hardness: Hardness, start: Spot, goal: Spot) -> list[Spot]:
    is_diggable = _DIGGABLE[np.frombuffer(level.terrain, np.uint8)]
    cost = (hardness * is_diggable).reshape(HEIGHT, WIDTH)  # 0 is impassable
    cost[[0, -1]] = cost[:, [0, -1]] = 0
    distance = maxarray(cost.shape)
    distance.flat[goal] = 0
    dijkstra2d(distance, cost, 1, None, out=distance)
    assert distance.flat[start] <= cost.sum(), "rooms never wall off the rock"
    route = hillclimb2d(distance, (Y[start], X[start]), cardinal=True, diagonal=False)
    return [y * WIDTH + x for y, x in route.tolist()]


def hang_door(dice: Dice, level: Level, spot: Spot, secret: bool) -> None:
    if level.terrain[spot] != Terrain.WALL:
        return
    if secret:
        level.terrain[spot] = Terrain.SECRET_DOOR
        locked, trapped = dice.one_in(5), level.depth >= 4 and dice.one_in(20)
    else:
        states = (Terrain.DOORWAY, Terrain.OPEN_DOOR, Terrain.CLOSED_DOOR)
        level.terrain[spot] = dice.weighted(states, (10, 1, 4))
        shut = level.terrain[spot] == Terrain.CLOSED_DOOR
        locked, trapped = shut and dice.one_in(6), shut and level.depth >= 5 and dice.one_in(25)
    if locked or trapped:
        level.fixtures[spot] = Fixture(locked, trapped)
