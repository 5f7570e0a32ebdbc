"""A number for everything that can be on the map."""

from functools import cache
from typing import get_args

import numpy as np
from numpy.typing import NDArray

from palehorse.content import catalogue, editions
from palehorse.content.terms import Colour
from palehorse.content.terrain import GROUND
from palehorse.engine import reference
from palehorse.engine.look import Glyph
from palehorse.rules.queries import item_names

_COLOURS = {name: n + (n >= 8) for n, name in enumerate(get_args(Colour))}
"""NetHack's numbers, which skip 8."""


@cache
def names() -> tuple[str, ...]:
    """By number. What cannot be made out, or only a user's ruleset has, goes by its symbol."""
    t, found = reference.study(), [f"terrain {ground.name}" for ground in GROUND.values()]
    found += ["hero", *(f"symbol {chr(code)}" for code in range(32, 127))]
    found += [f"trap {name}" for name in t.catalogue.traps]
    everything = [catalogue.load(editions.named(name)) for name in editions.NAMES]
    found += [
        f"{side} {name}" for side in ("monster", "pet") for c in everything for name in c.species
    ]
    for kind in (kind for content in everything for kind in content.objects.values()):
        for look in t.catalogue.appearances[kind.shuffled] if kind.shuffled else [""]:
            t.world.discoveries.appearances = {kind.name: look} if look else {}
            found.append(f"object {item_names.appearance(t, kind)}")
    return tuple(dict.fromkeys(found))


class Packed(dict[Glyph, int]):
    """A glyph's number, colour and character in one integer, worked out on first sight."""

    def __init__(self) -> None:
        self._numbers = {name: number for number, name in enumerate(names())}
        self._last: dict[int, tuple[list[Glyph], NDArray[np.int32]]] = {}

    def __missing__(self, glyph: Glyph) -> int:
        symbol = glyph.symbol if " " <= glyph.symbol <= "~" else "?"
        number = self._numbers.get(glyph.what, self._numbers[f"symbol {symbol}"])
        colour = 0 if symbol == " " else _COLOURS[glyph.colour]
        packed = self[glyph] = number << 16 | colour << 8 | ord(symbol)
        return packed

    def grid(self, glyphs: list[Glyph], columns: int) -> NDArray[np.int32]:
        """Only the rows that differ from the last grid of this size are looked up again."""
        last, grid = self._last.get(len(glyphs)) or (
            [],
            np.zeros((len(glyphs) // columns, columns), np.int32),
        )
        for y, start in enumerate(range(0, len(glyphs), columns)):
            if (row := glyphs[start : start + columns]) != last[start : start + columns]:
                grid[y] = [self[glyph] for glyph in row]
        self._last[len(glyphs)] = glyphs, grid
        return grid
