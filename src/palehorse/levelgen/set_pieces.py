"""Themed rooms that stand free in a cave, a maze or open country."""

from collections.abc import Sequence

from palehorse.content.schema.rooms import ThemedRoom
from palehorse.content.terms import Alignment
from palehorse.content.terrain import Terrain
from palehorse.dice import Dice
from palehorse.levelgen import corridors, special, themes, walls, ways
from palehorse.state import geometry
from palehorse.state.geometry import HEIGHT, WIDTH, Spot, X, Y
from palehorse.state.level import Level, Room

_FLOORS = Room(4, 3, WIDTH - 6, HEIGHT - 4)
"""Leaves space for its outermost squares, a path round those, and the level's own wall."""
_GROUND = Room(2, 1, WIDTH - 3, HEIGHT - 2)
_TRIES = 60


def add(
    dice: Dice, level: Level, designs: Sequence[ThemedRoom], own: Alignment
) -> list[themes.Piece]:
    pieces = []
    is_lit = bool(designs) and all(level.lit[spot] for spot in walls.bare_floor(level))
    for design in designs:
        cutout = themes.cut_out(dice, design, among_rooms=False)
        if room := _site(dice, level, cutout):
            _clear(level, room, is_lit)
            level.rooms.append(room)
            pieces.append(themes.draw(dice, level, cutout, room, own))
            _open_up(dice, level, pieces[-1])
    if pieces:
        walls.wall_in(level)
    return pieces


def _taken(level: Level) -> set[Spot]:
    return {spot for room in level.rooms for spot in room.spots(margin=1)}


def _site(dice: Dice, level: Level, cutout: themes.Cutout) -> Room | None:
    """The path round it must meet the level's floor, and then joins up all that it cuts."""
    taken = _taken(level)
    for _ in range(_TRIES):
        room = themes.site(dice, cutout, _FLOORS)
        ground = room.spots(margin=2) if room else []
        is_free = taken.isdisjoint(ground) and walls.bare_floor(level, ground)
        if room and is_free and ways.sites_for_the_rite(level, sparing=room):
            return room
    return None


def _clear(level: Level, room: Room, is_lit: bool) -> None:
    """Where it is cut into rock, the hollow is rounded like the rest of the cave."""
    is_hewn = any(level.terrain[spot] == Terrain.STONE for spot in room.spots(margin=1))
    taken = _taken(level)
    hollow = [spot for spot in _oval_round(room) if is_hewn and spot not in taken]
    for spot in hollow:
        level.terrain[spot] = Terrain.FLOOR
    special.clear_ground(level, Room(room.left - 1, room.top - 1, room.right + 1, room.bottom + 1))
    for spot in (*room.spots(margin=2), *hollow) if is_lit else ():
        for near in geometry.block(spot, 1):
            level.lit[near] = True


def _oval_round(room: Room) -> list[Spot]:
    x, y = (room.left + room.right) / 2, (room.top + room.bottom) / 2
    across, down = x - room.left + 5.5, y - room.top + 3.5
    return [
        spot
        for spot in _GROUND.spots()
        if ((X[spot] - x) / across) ** 2 + ((Y[spot] - y) / down) ** 2 <= 1
    ]


def _open_up(dice: Dice, level: Level, piece: themes.Piece) -> None:
    for _ in range(1 if piece.design.dead_end else 2):
        if sites := corridors.free_sills(level, piece):
            corridors.hang_themed_door(dice, level, piece, dice.pick(sites))
