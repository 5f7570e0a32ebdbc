"""A number for everything that can be on the map."""

from array import array
from functools import cache
from typing import get_args

import numpy as np
from numpy.typing import NDArray

from palehorse.content import catalogue, rulesets
from palehorse.content.terms import Colour
from palehorse.content.terrain import GROUND
from palehorse.lookup import entries
from palehorse.state.geometry import WIDTH, Spot
from palehorse.view.symbols import Glyph

_COLOURS = {name: n + (n >= 8) for n, name in enumerate(get_args(Colour))}
"""NetHack's numbers, which skip 8."""
Grids = tuple[NDArray[np.int16], NDArray[np.uint8], NDArray[np.uint8]]
"""Numbers, characters and colours."""
_SHORT, BYTE = np.dtype(np.int16), np.dtype(np.uint8)


@cache
def names() -> tuple[str, ...]:
    """By number. What cannot be made out, or only a user's ruleset has, goes by its symbol."""
    found = [f"terrain {ground.name}" for ground in GROUND.values()]
    found += ["hero", *(f"symbol {chr(code)}" for code in range(32, 127))]
    found += [f"trap {name}" for name in catalogue.load().traps]
    everything = [catalogue.load(rulesets.named(name)) for name in rulesets.NAMES]
    found += [
        f"{side} {name}" for side in ("monster", "pet") for c in everything for name in c.species
    ]
    kinds = [kind for content in everything for kind in content.objects.values()]
    found += [f"object {look}" for look in entries.every_appearance(kinds)]
    return tuple(dict.fromkeys(found))


class Codes:
    """Turns glyphs into arrays, working each one out on first sight."""

    def __init__(self) -> None:
        self._numbers = {name: number for number, name in enumerate(names())}
        self._known: dict[Glyph, tuple[int, int, int]] = {}
        self._last: list[Glyph] = []
        self._numbered, self._chars, self._colours = array("h"), bytearray(), bytearray()

    def _of(self, glyph: Glyph) -> tuple[int, int, int]:
        codes = self._known.get(glyph)
        if codes is None:
            is_ascii = len(glyph.symbol) == 1 and " " <= glyph.symbol <= "~"
            symbol = glyph.symbol if is_ascii else "?"
            number = self._numbers.get(glyph.what, self._numbers[f"symbol {symbol}"])
            colour = 0 if symbol == " " else _COLOURS[glyph.colour]
            codes = self._known[glyph] = (number, ord(symbol), colour)
        return codes

    def grids(self, under: list[Glyph], over: dict[Spot, Glyph], columns: int) -> Grids:
        """New arrays, cut to so many columns."""
        shape = (len(under) // WIDTH, columns)
        if under is not self._last:
            self._catch_up(under, shape)
        numbers, chars, colours = self._numbered[:], self._chars[:], self._colours[:]
        for spot, glyph in over.items():
            if spot % WIDTH < columns:
                at = spot // WIDTH * columns + spot % WIDTH
                numbers[at], chars[at], colours[at] = self._of(glyph)
        return (
            np.ndarray(shape, _SHORT, numbers),
            np.ndarray(shape, BYTE, chars),
            np.ndarray(shape, BYTE, colours),
        )

    def _catch_up(self, under: list[Glyph], shape: tuple[int, int]) -> None:
        """Only the rows that have changed are looked up again."""
        rows, columns = shape
        if not self._last:
            self._numbered = array("h", [0] * rows * columns)
            self._chars, self._colours = bytearray(rows * columns), bytearray(rows * columns)
        for y in range(rows):
            row = under[y * WIDTH : y * WIDTH + columns]
            if row != self._last[y * WIDTH : y * WIDTH + columns]:
                for at, glyph in enumerate(row, y * columns):
                    self._numbered[at], self._chars[at], self._colours[at] = self._of(glyph)
        self._last = under
