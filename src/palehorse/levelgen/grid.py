"""Rogue's own kind of level: three by three cells, each a room or a junction, joined as a maze."""

from itertools import pairwise, product

from palehorse.content.terrain import Terrain
from palehorse.dice import Dice
from palehorse.state import geometry
from palehorse.state.geometry import Spot, X, Y, spot_at
from palehorse.state.level import Level, Room

Cell = tuple[int, int]
_CELLS: list[Cell] = list(product(range(3), range(3)))
_ACROSS, _DOWN = 26, 7
"""A cell's last column and row are kept clear, for corridors to turn in."""
_WIDEST, _TALLEST = _ACROSS - 3, _DOWN - 3


def make(dice: Dice, level: Level) -> None:
    junctions = [cell for cell in _CELLS if dice.one_in(5)][: len(_CELLS) - 2]
    plots = {cell: _plot(dice, cell, cell in junctions) for cell in _CELLS}
    for cell, plot in plots.items():
        if cell not in junctions:
            _build(level, plot, lit=dice.one_in(7))
    for a, b in _links(dice):
        _join(dice, level, plots[a], plots[b], a, is_across=a[1] == b[1])


def _plot(dice: Dice, cell: Cell, is_junction: bool) -> Room:
    width, height = (1, 1) if is_junction else (dice.between(2, _WIDEST), dice.between(2, _TALLEST))
    left = 2 + _ACROSS * cell[0] + dice.between(0, _WIDEST - width)
    top = 1 + _DOWN * cell[1] + dice.between(0, _TALLEST - height)
    return Room(left, top, left + width - 1, top + height - 1)


def _build(level: Level, room: Room, lit: bool) -> None:
    level.rooms.append(room)
    for spot in room.spots(margin=1):
        level.terrain[spot] = Terrain.FLOOR if spot in room else Terrain.WALL
        level.lit[spot] = lit


def _links(dice: Dice) -> list[tuple[Cell, Cell]]:
    """A maze, with a loop now and then. The northern or western cell comes first."""
    trail = [dice.pick(_CELLS)]
    seen, links = list(trail), list[tuple[Cell, Cell]]()
    while trail:
        x, y = here = trail[-1]
        near = [cell for cell in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)) if cell in _CELLS]
        unlinked = [cell for cell in near if (min(here, cell), max(here, cell)) not in links]
        if onward := [cell for cell in unlinked if cell not in seen or dice.one_in(10)]:
            trail.append(there := dice.pick(onward))
            seen.append(there)
            links.append((min(here, there), max(here, there)))
        else:
            trail.pop()
    return links


def _join(dice: Dice, level: Level, a: Room, b: Room, cell: Cell, is_across: bool) -> None:
    step = 1 if is_across else geometry.WIDTH
    start, end = _way_out(dice, level, a, step), _way_out(dice, level, b, -step)
    if is_across:
        turns = [spot_at(_ACROSS * (cell[0] + 1), Y[spot]) for spot in (start, end)]
    else:
        turns = [spot_at(X[spot], _DOWN * (cell[1] + 1) - 1) for spot in (start, end)]
    legs = [geometry.line(here, there) for here, there in pairwise([start, *turns, end])]
    for spot in (start, *(spot for leg in legs for spot in leg)):
        if level.terrain[spot] == Terrain.STONE:
            level.terrain[spot] = Terrain.SECRET_CORRIDOR if dice.one_in(50) else Terrain.CORRIDOR


def _way_out(dice: Dice, level: Level, plot: Room, step: int) -> Spot:
    """A room gets a doorway on that side. A junction is its own way out."""
    if len(plot.spots()) == 1:
        return plot.middle
    door = dice.pick([spot + step for spot in plot.spots() if spot + step not in plot])
    level.terrain[door] = Terrain.SECRET_DOOR if dice.one_in(8) else Terrain.DOORWAY
    return door
