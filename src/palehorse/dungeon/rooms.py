"""The classic level: rooms joined by corridors."""

from palehorse.content.terrain import Terrain
from palehorse.dice import Dice
from palehorse.dungeon import corridors, masonry
from palehorse.world.geometry import HEIGHT, WIDTH
from palehorse.world.level import Level, Room

_MOST, _FEWEST = 40, 6
_PATIENCE = 24
"""Failures in a row after which no more rooms fit."""
_GAP_ACROSS, _GAP_DOWN = 5, 4
"""Between two floors: two walls, and room for corridors to pass."""


def make(dice: Dice, level: Level) -> None:
    failures = 0
    while len(level.rooms) < _MOST and (failures < _PATIENCE or len(level.rooms) < _FEWEST):
        room = _propose(dice)
        if any(_crowds(room, other) for other in level.rooms):
            failures += 1
        else:
            failures = 0
            level.rooms.append(room)
    level.rooms.sort(key=lambda room: room.left)
    for room in level.rooms:
        _build(level, room, masonry.is_lit(dice, level.depth))
    corridors.join_rooms(dice, level)


def _propose(dice: Dice) -> Room:
    width, height = dice.between(3, 14 if dice.one_in(2) else 10), dice.between(3, 6)
    height = max(3, min(height, 60 // width))
    left, top = dice.between(3, WIDTH - 3 - width), dice.between(2, HEIGHT - 2 - height)
    return Room(left, top, left + width - 1, top + height - 1)


def _crowds(a: Room, b: Room) -> bool:
    apart_across = a.left > b.right + _GAP_ACROSS or b.left > a.right + _GAP_ACROSS
    apart_down = a.top > b.bottom + _GAP_DOWN or b.top > a.bottom + _GAP_DOWN
    return not (apart_across or apart_down)


def _build(level: Level, room: Room, lit: bool) -> None:
    for spot in room.spots(margin=1):
        level.terrain[spot] = Terrain.FLOOR if spot in room else Terrain.WALL
        level.lit[spot] = lit
