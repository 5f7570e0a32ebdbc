"""A grid of cells."""

from functools import lru_cache
from unicodedata import combining, east_asian_width

from palehorse.engine.look import Glyph
from palehorse.ui.config.styles import Style
from palehorse.world import geometry
from palehorse.world.geometry import HEIGHT, WIDTH, Spot

COLUMNS, ROWS = 80, 24
"""The part that every window has. A larger one adds a sidebar and a log of messages."""
MAP_TOP = 1
BLANK = Glyph(" ")
PLAIN = Style()


def one_cell(letter: str) -> str:
    narrow = letter.isprintable() and not combining(letter) and east_asian_width(letter) not in "WF"
    return letter if narrow else "?"


@lru_cache(maxsize=1024)
def _cells(text: str, style: Style) -> tuple[Glyph, ...]:
    return tuple(Glyph(one_cell(letter), *style) for letter in text)


def spot_under(x: int, y: int) -> Spot | None:
    return geometry.spot_at(x, y - MAP_TOP) if x < WIDTH and 0 <= y - MAP_TOP < HEIGHT else None


class Screen:
    def __init__(self, columns: int = COLUMNS, rows: int = ROWS) -> None:
        self.columns, self.rows = columns, rows
        self.cells = [[BLANK] * columns for _ in range(rows)]
        self.cursor = (0, 0)

    def write(self, x: int, y: int, text: str, style: Style = PLAIN, end: int = COLUMNS) -> int:
        """Returns the column after the text. Whatever does not fit before `end` is cut off."""
        cells = _cells(text[: max(0, min(end, self.columns) - x)], style) if y < self.rows else ()
        if cells:
            self.cells[y][x : x + len(cells)] = cells
        return x + len(cells)

    def clear(self, x: int, y: int) -> None:
        self.cells[y][x:COLUMNS] = [BLANK] * (COLUMNS - x)

    def bleach(self) -> None:
        self.cells = [[cell._replace(colour="gray") for cell in row] for row in self.cells]

    def text(self) -> list[str]:
        return ["".join(cell.symbol for cell in row) for row in self.cells]
