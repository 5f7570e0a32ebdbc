"""A grid of cells. A wide character has its own cell, and the next has the symbol ""."""

from functools import lru_cache
from typing import Final

from palehorse.state import geometry
from palehorse.state.geometry import HEIGHT, WIDTH, Spot
from palehorse.ui.config.styles import Style
from palehorse.ui.text import symbols
from palehorse.view.symbols import Glyph

COLUMNS: Final = 80
ROWS: Final = 24
"""The part that every window has. A larger one adds a sidebar and a log of messages."""
MAP_TOP: Final = 1
BLANK: Final = Glyph(" ")
PLAIN: Final = Style()


@lru_cache(maxsize=64)
def _alphabet(style: Style) -> dict[str, Glyph]:
    return {chr(code): Glyph(chr(code), *style) for code in range(32, 127)}


def cells_of(text: str, style: Style = PLAIN) -> list[Glyph]:
    alphabet = _alphabet(style)
    return [alphabet.get(symbol) or Glyph(symbol, *style) for symbol in symbols(text)]


def one_cell(glyph: Glyph) -> Glyph:
    """A square of the map has room for one narrow character, whatever a player's files ask for."""
    return glyph if symbols(glyph.symbol) == (glyph.symbol,) else glyph._replace(symbol="?")


def cropped(row: list[Glyph], start: int, end: int) -> list[Glyph]:
    """Part of a row, with a blank for any half of a wide character."""
    part = row[start:end]
    if part and not part[0].symbol:
        part[0] = part[0]._replace(symbol=" ")
    if part and end < len(row) and not row[end].symbol:
        part[-1] = part[-1]._replace(symbol=" ")
    return part


def spot_under(x: int, y: int) -> Spot | None:
    return geometry.spot_at(x, y - MAP_TOP) if x < WIDTH and 0 <= y - MAP_TOP < HEIGHT else None


@lru_cache(maxsize=16)
def _blank(columns: int) -> list[Glyph]:
    return [BLANK] * columns


class Screen:
    def __init__(self, columns: int = COLUMNS, rows: int = ROWS) -> None:
        self.columns, self.rows = columns, rows
        self.cells = [_blank(columns)] * rows
        """Screens share the rows that they have in common, so replace a row: never change one."""
        self.cursor = (0, 0)

    def write(self, x: int, y: int, text: str, style: Style = PLAIN, end: int = COLUMNS) -> int:
        """Returns the column after the text. Whatever does not fit before `end` is cut off."""
        room = max(0, min(end, self.columns) - x) if y < self.rows else 0
        cells = cropped(cells_of(text, style), 0, room)
        self._lay(x, y, cells)
        return x + len(cells)

    def lay_rows(self, y: int, rows: list[list[Glyph]]) -> None:
        """In place of what was there. They are all as long as the first."""
        if len(rows[0]) != self.columns:
            rows = [(row + _blank(self.columns))[: self.columns] for row in rows]
        self.cells[y : y + len(rows)] = rows

    def put(self, x: int, y: int, glyph: Glyph) -> None:
        self._lay(x, y, [one_cell(glyph)])

    def clear(self, x: int, y: int) -> None:
        self._lay(x, y, [BLANK] * (COLUMNS - x))

    def _lay(self, x: int, y: int, cells: list[Glyph]) -> None:
        """What is left of a wide character that they cut through becomes a blank."""
        if not cells:
            return
        row = self.cells[y] = self.cells[y].copy()
        end = x + len(cells)
        if not row[x].symbol:
            row[x - 1] = row[x - 1]._replace(symbol=" ")
        if end < len(row) and not row[end].symbol:
            row[end] = row[end]._replace(symbol=" ")
        row[x:end] = cells

    def bleach(self) -> None:
        self.cells = [[cell._replace(colour="gray") for cell in row] for row in self.cells]

    def text(self) -> list[str]:
        return ["".join(cell.symbol for cell in row) for row in self.cells]
