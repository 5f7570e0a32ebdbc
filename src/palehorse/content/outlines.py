"""The outline of a themed room: what lies outside it, and where its doors may go."""

from collections.abc import Callable, Iterable

from palehorse.content import maps
from palehorse.content.schema.rooms import ThemedRoom

Cell = tuple[int, int]
Grid = dict[Cell, str]
WAYS: tuple[Cell, ...] = ((1, 0), (0, 1), (-1, 0), (0, -1))
LARGEST_AMONG_ROOMS, LARGEST_IN_THE_OPEN = (31, 13), (50, 15)
"""Across and down, with its walls."""


def grid_of(rows: list[str]) -> Grid:
    return {(x, y): s for y, row in enumerate(rows) for x, s in enumerate(row) if s != " "}


def size_of(rows: list[str]) -> Cell:
    return max(map(len, rows)), len(rows)


def flood(starts: Iterable[Cell], passable: Callable[[Cell], bool]) -> list[Cell]:
    """By straight steps, which even a laden hero can take."""
    found = list(starts)
    seen = set(found)
    for x, y in found:
        for cell in ((x + dx, y + dy) for dx, dy in WAYS):
            if cell not in seen and passable(cell):
                seen.add(cell)
                found.append(cell)
    return found


def outside_of(rows: list[str]) -> set[Cell]:
    """The blanks that are open to the margin, and that margin."""
    grid, (width, height) = grid_of(rows), size_of(rows)

    def is_blank(cell: Cell) -> bool:
        return cell not in grid and -1 <= cell[0] <= width and -1 <= cell[1] <= height

    return set(flood([(-1, -1)], is_blank))


def threshold(grid: Grid, outside: set[Cell], wall: Cell) -> Cell | None:
    """The square inside a wall, if a door there would have a jamb on each side and a way out."""
    x, y = wall
    for dx, dy in WAYS:
        jambs = all(grid.get((x + n * dy, y + n * dx), " ") in "-|D" for n in (1, -1))
        if jambs and (x + dx, y + dy) in outside and (x - dx, y - dy) in grid:
            return x - dx, y - dy
    return None


def with_doors(design: ThemedRoom) -> list[str]:
    """Its rows. If they have no D, each outer wall with plain floor behind it becomes one."""
    rows = maps.rows_of(design)
    if "D" in "".join(rows):
        return rows
    grid, outside = grid_of(rows), outside_of(rows)

    def is_site(cell: Cell) -> bool:
        within = threshold(grid, outside, cell) if grid.get(cell, " ") in "-|" else None
        return within is not None and grid[within] == "."

    return [
        "".join("D" if is_site((x, y)) else symbol for x, symbol in enumerate(row))
        for y, row in enumerate(rows)
    ]
