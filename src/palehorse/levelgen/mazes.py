"""Mazes, with loops and a few halls so that they are not all dead ends."""

from palehorse.content.terrain import Terrain
from palehorse.dice import Dice
from palehorse.levelgen import walls
from palehorse.state import geometry
from palehorse.state.geometry import HEIGHT, STRAIGHT, WIDTH, Spot, X, Y
from palehorse.state.level import Level

_CELLS = tuple(
    geometry.spot_at(x, y) for y in range(1, HEIGHT - 1, 2) for x in range(2, WIDTH - 2, 2)
)


def make(dice: Dice, level: Level) -> None:
    level.flags.append("maze")
    terrain = level.terrain
    for spot in geometry.box(1, 0, WIDTH - 3, HEIGHT - 1):
        terrain[spot] = Terrain.WALL
    _carve(dice, level)
    for cell in _CELLS:
        shut = [step for step in _ways(cell) if terrain[cell + step] == Terrain.WALL]
        dead_end = len(_ways(cell)) - len(shut) == 1
        if dead_end and dice.one_in(2):
            terrain[cell + dice.pick(shut)] = Terrain.FLOOR
    for _ in range(dice.between(3, 6)):
        _open_hall(dice, level)


def _ways(cell: Spot) -> list[int]:
    inside = (X[cell] > 2, Y[cell] > 1, X[cell] < WIDTH - 4, Y[cell] < HEIGHT - 2)
    return [step for step, allowed in zip(STRAIGHT, inside, strict=True) if allowed]


def _carve(dice: Dice, level: Level) -> None:
    terrain, trail = level.terrain, [dice.pick(_CELLS)]
    terrain[trail[0]] = Terrain.FLOOR
    while trail:
        here = trail[-1]
        onward = [step for step in _ways(here) if terrain[here + 2 * step] == Terrain.WALL]
        if onward:
            step = dice.pick(onward)
            terrain[here + step] = terrain[here + 2 * step] = Terrain.FLOOR
            trail.append(here + 2 * step)
        else:
            trail.pop()


def _open_hall(dice: Dice, level: Level) -> None:
    width, height = 2 * dice.between(2, 4), 2 * dice.between(1, 2)
    corner = dice.pick(
        [c for c in _CELLS if X[c] + width < WIDTH - 3 and Y[c] + height < HEIGHT - 1]
    )
    left, top = X[corner], Y[corner]
    for spot in geometry.box(left, top, left + width, top + height):
        level.terrain[spot] = Terrain.FLOOR
    if walls.is_lit(dice, level.depth):
        for spot in geometry.box(left - 1, top - 1, left + width + 1, top + height + 1):
            level.lit[spot] = True
