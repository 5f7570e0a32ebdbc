"""The classic level: rooms joined by corridors."""

from collections.abc import Sequence
from typing import NamedTuple

from palehorse.content.terrain import Terrain
from palehorse.dice import Dice
from palehorse.levelgen import corridors, spaces, walls
from palehorse.state.geometry import HEIGHT, Spot
from palehorse.state.level import Level, Room

_BEFORE_A_VAULT = 6
_PATIENCE = 100
"""Failures in a row after which no more rooms fit."""
_ROOMY = 21


class Plot(NamedTuple):
    """What is left to do once the rooms are built and joined."""

    boulders: Sequence[Spot] = ()
    vault_sites: Sequence[Room] = ()
    """The one that was kept clear of rooms, and a second choice."""


def make(dice: Dice, level: Level, most: int = 40) -> Plot:
    rooms, free, tried = level.rooms, [spaces.WHOLE], False
    vaults: list[Room] = []
    while free and len(rooms) < most:
        if len(rooms) >= _BEFORE_A_VAULT and not tried and dice.one_in(2):
            vaults, tried = _vault_site(dice, free), True
            free = spaces.without(free, vaults[0]) if vaults else free
        elif room := _fit(dice, free, len(rooms)):
            rooms.append(room)
            free = spaces.without(free, room)
        else:
            break
    rooms.sort(key=lambda room: room.left)
    for room in rooms:
        _build(level, room, walls.is_lit(dice, level.depth))
    return Plot(corridors.join_rooms(dice, level), vaults and vaults + _vault_site(dice, free))


def _vault_site(dice: Dice, free: list[Room]) -> list[Room]:
    """One or none. It keeps further from the rooms than they do from each other."""
    narrow = [spaces.usable(spaces.narrowed(space)) for space in free]
    able = [space for space in narrow if spaces.holds(space, 2, 2)]
    site = spaces.somewhere_in(dice, dice.pick(able), 2, 2) if able else None
    return [site] if site and len(site.spots()) == 4 else []


def _fit(dice: Dice, free: list[Room], built: int) -> Room | None:
    for _ in range(_PATIENCE):
        space = dice.pick(free)
        width = dice.between(3, 14 if space.right - space.left >= _ROOMY else 10)
        height = min(dice.between(3, 6), 1 + 50 // (width - 1))
        if spaces.holds(spaces.usable(space), width, height):
            room = spaces.somewhere_in(dice, spaces.usable(space), width, height)
            is_alone = (space.top, space.bottom) == (spaces.WHOLE.top, spaces.WHOLE.bottom)
            return _leave_space_below(dice, room, built) if is_alone else room
    return None


def _leave_space_below(dice: Dice, room: Room, built: int) -> Room:
    """An early room that would take the middle of the map tends to the top instead."""
    if room.bottom <= HEIGHT // 2 or not dice.one_in(max(1, built)):
        return room
    top, height = dice.between(2, 4), max(2, room.bottom + 1 - room.top - (built < 4))
    return Room(room.left, top, room.right, top + height - 1)


def _build(level: Level, room: Room, lit: bool) -> None:
    for spot in room.spots(margin=1):
        level.terrain[spot] = Terrain.FLOOR if spot in room else Terrain.WALL
        level.lit[spot] = lit
