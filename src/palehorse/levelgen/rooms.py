"""The classic level: rooms joined by corridors."""

from collections.abc import Sequence
from typing import NamedTuple

from palehorse.content.schema.rooms import ThemedRoom
from palehorse.content.terms import Alignment
from palehorse.content.terrain import Terrain
from palehorse.dice import Dice
from palehorse.levelgen import corridors, spaces, themes, walls
from palehorse.state.geometry import HEIGHT, Spot
from palehorse.state.level import Level, Room

_BEFORE_A_VAULT = 6
_PATIENCE = 100
"""Failures in a row after which no more rooms fit."""
_ROOMY = 21
_FEWEST_PLAIN, _TRIES = 5, 12


class Plot(NamedTuple):
    """What is left to do once the rooms are built and joined."""

    boulders: Sequence[Spot] = ()
    vault_sites: Sequence[Room] = ()
    """The one that was kept clear of rooms, and a second choice."""
    pieces: Sequence[themes.Piece] = ()


class _Layout(NamedTuple):
    themed: list[tuple[themes.Cutout, Room]]
    plain: list[Room]
    free: list[Room]
    vaults: list[Room]


def make(
    dice: Dice,
    level: Level,
    most: int = 40,
    designs: Sequence[ThemedRoom] = (),
    own: Alignment = "neutral",
) -> Plot:
    layout = _roomy_layout(dice, most, designs)
    pieces = [themes.draw(dice, level, cutout, room, own) for cutout, room in layout.themed]
    level.rooms += sorted([*layout.plain, *(each.room for each in pieces)], key=lambda r: r.left)
    for room in (room for room in level.rooms if not room.theme):
        _build(level, room, walls.is_lit(dice, level.depth))
    boulders = corridors.join_rooms(dice, level, pieces)
    free = _well_clear(layout.free, layout.themed)
    return Plot(boulders, layout.vaults and layout.vaults + _vault_site(dice, free), pieces)


def _roomy_layout(dice: Dice, most: int, designs: Sequence[ThemedRoom]) -> _Layout:
    """The last themed room is given up if they will not all fit with enough plain ones."""
    for count in range(len(designs), 0, -1):
        for _ in range(_TRIES):
            layout = _lay_out(dice, most, designs[:count])
            if len(layout.themed) == count and len(layout.plain) >= min(most, _FEWEST_PLAIN):
                return layout
    return _lay_out(dice, most, ())


def _lay_out(dice: Dice, most: int, designs: Sequence[ThemedRoom]) -> _Layout:
    """The themed rooms go first, since they cannot be cut to fit."""
    themed, free = _site_themed(dice, designs)
    rooms, vaults, tried = list[Room](), list[Room](), False
    while free and len(rooms) < most:
        built = len(rooms) + len(themed)
        if built + bool(themed) >= _BEFORE_A_VAULT and not tried and dice.one_in(2):
            vaults, tried = _vault_site(dice, _well_clear(free, themed)), True
            free = spaces.without(free, vaults[0]) if vaults else free
        elif room := _fit(dice, free, built):
            rooms.append(room)
            free = spaces.without(free, room)
        else:
            break
    return _Layout(themed, rooms, free, vaults)


def _site_themed(
    dice: Dice, designs: Sequence[ThemedRoom]
) -> tuple[list[tuple[themes.Cutout, Room]], list[Room]]:
    themed, free = [], [spaces.WHOLE]
    for design in designs:
        cutout = themes.cut_out(dice, design, among_rooms=True)
        sites = (themes.site(dice, cutout, spaces.inland(space)) for space in dice.shuffled(free))
        if room := next(filter(None, sites), None):
            themed.append((cutout, room))
            free = spaces.without(free, spaces.hugged(room))
    return themed, free


def _well_clear(free: list[Room], themed: list[tuple[themes.Cutout, Room]]) -> list[Room]:
    """As far from the themed rooms as from any other."""
    for _, room in themed:
        free = spaces.without(free, room)
    return free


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
