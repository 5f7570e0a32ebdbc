"""One great building, partitioned into halls."""

from palehorse.content.terrain import Terrain
from palehorse.dice import Dice
from palehorse.levelgen import walls
from palehorse.state.geometry import Spot, X, Y, box
from palehorse.state.level import Level, Room

_WHOLE = Room(10, 3, 68, 17)
_LARGEST_AREA = 110
_DOORS = (Terrain.DOORWAY, Terrain.CLOSED_DOOR, Terrain.OPEN_DOOR)


def make(dice: Dice, level: Level) -> None:
    for spot in _WHOLE.spots():
        level.terrain[spot] = Terrain.FLOOR
    _divide(dice, level, _WHOLE)
    walls.wall_in(level)


def _divide(dice: Dice, level: Level, hall: Room) -> None:
    """Walls stand on odd columns and even rows, and doors never do, so no wall meets a door."""
    width, height = hall.right + 1 - hall.left, hall.bottom + 1 - hall.top
    if width * height <= dice.between(_LARGEST_AREA // 3, _LARGEST_AREA):
        _raise_pillars(dice, level, hall)
        return
    if width > 2 * height or height < 7:
        x = dice.pick(range(hall.left + 3, hall.right - 2, 2))
        wall = list(box(x, hall.top, x, hall.bottom))
        halves = [
            Room(hall.left, hall.top, x - 1, hall.bottom),
            Room(x + 1, hall.top, hall.right, hall.bottom),
        ]
    else:
        y = dice.pick(range(hall.top + 3, hall.bottom - 2, 2))
        wall = list(box(hall.left, y, hall.right, y))
        halves = [
            Room(hall.left, hall.top, hall.right, y - 1),
            Room(hall.left, y + 1, hall.right, hall.bottom),
        ]
    _partition(dice, level, wall)
    for half in halves:
        _divide(dice, level, half)


def _partition(dice: Dice, level: Level, wall: list[Spot]) -> None:
    for spot in wall:
        level.terrain[spot] = Terrain.WALL
    for spot in dice.shuffled(wall[::2])[: 1 + len(wall) // 7]:
        level.terrain[spot] = dice.weighted(_DOORS, (3, 2, 1))


def _raise_pillars(dice: Dice, level: Level, hall: Room) -> None:
    if hall.bottom - hall.top >= 4 and dice.one_in(2):
        for spot in hall.spots(margin=-1):
            if Y[spot] in (hall.top + 1, hall.bottom - 1) and (X[spot] - hall.left) % 2:
                level.terrain[spot] = Terrain.WALL
