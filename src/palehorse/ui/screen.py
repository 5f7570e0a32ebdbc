"""A grid of cells."""

from unicodedata import combining, east_asian_width

from palehorse.content.terms import Colour
from palehorse.engine.chart import Glyph

COLUMNS, ROWS = 80, 24
MAP_TOP = 1
BLANK = Glyph(" ")


def _one_cell(letter: str) -> str:
    narrow = letter.isprintable() and not combining(letter) and east_asian_width(letter) not in "WF"
    return letter if narrow else "?"


class Screen:
    def __init__(self) -> None:
        self.cells = [[BLANK] * COLUMNS for _ in range(ROWS)]
        self.cursor = (0, 0)

    def write(
        self, x: int, y: int, text: str, colour: Colour = "gray", inverse: bool = False
    ) -> int:
        """Returns the column after the text. Whatever does not fit is cut off."""
        for letter in text[: max(0, COLUMNS - x)] if y < ROWS else "":
            self.cells[y][x] = Glyph(_one_cell(letter), colour, inverse)
            x += 1
        return x

    def clear(self, x: int, y: int) -> None:
        self.cells[y][x:] = [BLANK] * (COLUMNS - x)

    def text(self) -> list[str]:
        return ["".join(cell.symbol for cell in row) for row in self.cells]
