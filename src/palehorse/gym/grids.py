"""The map and the screen as arrays, in which only what has changed is written again."""

from array import array
from typing import Any, Final, get_args

import numpy as np
from numpy.typing import NDArray

from palehorse.content.packs import Pack
from palehorse.content.terms import Colour
from palehorse.gym import glyphs
from palehorse.state.geometry import HEIGHT, WIDTH, X, Y
from palehorse.ui.screen import BLANK, COLUMNS, ROWS
from palehorse.view.canvas import Canvas
from palehorse.view.drawing import Layers
from palehorse.view.symbols import Glyph

Array = NDArray[Any]
MAP_SHAPE: Final = (HEIGHT, WIDTH - 1)
_COLOURS: Final = {name: n + (n >= 8) for n, name in enumerate(get_args(Colour))}
"""NetHack's numbers, which skip 8."""


def _char(glyph: Glyph) -> int:
    code = ord(glyph.symbol) if len(glyph.symbol) == 1 else 0
    return code if 32 <= code < 127 else ord("?")


def _colour(glyph: Glyph) -> int:
    return 0 if glyph.symbol == " " else _COLOURS[glyph.colour]


class MapGrids:
    """The arrays are its own, so copy one to keep it."""

    def __init__(self, packs: tuple[Pack, ...]) -> None:
        self._numbering = {name: number for number, name in enumerate(glyphs.names(packs))}
        self._canvas, size = Canvas(), HEIGHT * (WIDTH - 1)
        self._codes: dict[Glyph, tuple[int, int, int]] = {}
        self._numbers = array("h", [0] * size)
        self._chars, self._colours = bytearray(size), bytearray(size)
        self.numbers: Array = np.ndarray(MAP_SHAPE, np.int16, self._numbers)
        self.chars: Array = np.ndarray(MAP_SHAPE, np.uint8, self._chars)
        self.colours: Array = np.ndarray(MAP_SHAPE, np.uint8, self._colours)

    def show(self, layers: Layers) -> None:
        under, over = layers
        for spot, glyph in self._canvas.changes(under, over).items():
            if X[spot] < WIDTH - 1:
                at = spot - Y[spot]
                codes = self._codes.get(glyph) or self._learn(glyph)
                self._numbers[at], self._chars[at], self._colours[at] = codes

    def _learn(self, glyph: Glyph) -> tuple[int, int, int]:
        by_symbol = self._numbering[f"symbol {chr(_char(glyph))}"]
        self._codes[glyph] = (
            self._numbering.get(glyph.what, by_symbol),
            _char(glyph),
            _colour(glyph),
        )
        return self._codes[glyph]


class ScreenGrids:
    """Likewise."""

    def __init__(self) -> None:
        self._rows = [[BLANK] * COLUMNS] * ROWS
        self._chars, self._colours = bytearray(b" " * ROWS * COLUMNS), bytearray(ROWS * COLUMNS)
        self.chars: Array = np.ndarray((ROWS, COLUMNS), np.uint8, self._chars)
        self.colours: Array = np.ndarray((ROWS, COLUMNS), np.int8, self._colours)

    def show(self, rows: list[list[Glyph]]) -> None:
        for y, row in enumerate(rows):
            if row is not self._rows[y]:
                self._write(y * COLUMNS, row, self._rows[y])
        self._rows = rows

    def _write(self, start: int, row: list[Glyph], old: list[Glyph]) -> None:
        for x, glyph in enumerate(row):
            if glyph is not old[x]:
                self._chars[start + x], self._colours[start + x] = _char(glyph), _colour(glyph)
