"""A number for everything that can be on the map."""

from array import array
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import get_args

import numpy as np
from numpy.typing import NDArray

from palehorse.content import catalogue, rulesets
from palehorse.content.packs import Pack
from palehorse.content.rulesets import RulesetFiles
from palehorse.content.terms import Colour
from palehorse.content.terrain import GROUND
from palehorse.lookup import entries
from palehorse.state.geometry import WIDTH, Spot
from palehorse.view.symbols import Glyph

_RELEASED = Path(__file__).with_name("glyphs.txt")
_COLOURS = {name: n + (n >= 8) for n, name in enumerate(get_args(Colour))}
"""NetHack's numbers, which skip 8."""
Grids = tuple[NDArray[np.int16], NDArray[np.uint8], NDArray[np.uint8]]
"""Numbers, characters and colours."""
_SHORT, BYTE = np.dtype(np.int16), np.dtype(np.uint8)


@lru_cache(maxsize=8)
def names(packs: tuple[Pack, ...] = ()) -> tuple[str, ...]:
    """By number. What cannot be made out, or only a user's ruleset has, goes by its symbol.

    Trained agents rely on the released numbers, so those come first; then whatever the game has
    gained since, and last what the packs bring.
    """
    if packs:
        return tuple(dict.fromkeys((*names(), *_names_under(RulesetFiles(packs=packs)))))
    found = _RELEASED.read_text(encoding="utf-8").splitlines()
    found += [f"terrain {ground.name}" for ground in GROUND.values()]
    found += [each for name in rulesets.NAMES for each in _names_under(RulesetFiles(name))]
    return tuple(dict.fromkeys(found))


def _names_under(ruleset: RulesetFiles) -> Iterator[str]:
    content = catalogue.load(ruleset)
    yield from (f"trap {name}" for name in content.traps)
    yield from (f"{side} {name}" for name in content.species for side in ("monster", "pet"))
    yield from (f"object {look}" for look in entries.every_appearance(ruleset))


class Codes:
    """Turns glyphs into arrays, working each one out on first sight."""

    def __init__(self, packs: tuple[Pack, ...]) -> None:
        self._numbers = {name: number for number, name in enumerate(names(packs))}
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
