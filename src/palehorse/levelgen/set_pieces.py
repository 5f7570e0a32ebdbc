"""Themed rooms that stand free in a cave, a maze or open country."""

from collections.abc import Sequence

from palehorse.content.schema.rooms import ThemedRoom
from palehorse.content.terms import Alignment
from palehorse.dice import Dice
from palehorse.levelgen import corridors, special, themes, walls
from palehorse.state.geometry import HEIGHT, WIDTH
from palehorse.state.level import Level, Room

_FLOORS = Room(4, 3, WIDTH - 6, HEIGHT - 4)
"""Leaves space for its outermost squares, a path round those, and the level's own wall."""
_TRIES = 20
_MOST_ACROSS = 56
"""Of all of them together, so that some of the level is left for the stairs."""


def add(
    dice: Dice, level: Level, designs: Sequence[ThemedRoom], own: Alignment
) -> list[themes.Piece]:
    pieces, across = [], 0
    is_lit = bool(designs) and all(level.lit[spot] for spot in walls.bare_floor(level))
    for design in designs:
        cutout = themes.cut_out(dice, design, among_rooms=False)
        if across + cutout.floor[0] <= _MOST_ACROSS and (room := _site(dice, level, cutout)):
            across += cutout.floor[0] + 4
            _clear(level, room, is_lit)
            level.rooms.append(room)
            pieces.append(themes.draw(dice, level, cutout, room, own))
            _open_up(dice, level, pieces[-1])
    if pieces:
        walls.wall_in(level)
    return pieces


def _site(dice: Dice, level: Level, cutout: themes.Cutout) -> Room | None:
    """The path round it must meet the level's floor, and then joins up all that it cuts."""
    taken = {spot for other in level.rooms for spot in other.spots(margin=1)}
    for _ in range(_TRIES):
        room = themes.site(dice, cutout, _FLOORS)
        ground = room.spots(margin=2) if room else []
        if taken.isdisjoint(ground) and walls.bare_floor(level, ground):
            return room
    return None


def _clear(level: Level, room: Room, is_lit: bool) -> None:
    special.clear_ground(level, Room(room.left - 1, room.top - 1, room.right + 1, room.bottom + 1))
    for spot in room.spots(margin=3):
        level.lit[spot] = level.lit[spot] or is_lit


def _open_up(dice: Dice, level: Level, piece: themes.Piece) -> None:
    for _ in range(1 if piece.design.dead_end else 2):
        if sites := corridors.free_sills(level, piece):
            corridors.hang_themed_door(dice, level, piece, dice.pick(sites))
