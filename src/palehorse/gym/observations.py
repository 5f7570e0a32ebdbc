"""What the hero knows, in the NetHack Learning Environment's shapes."""

from collections.abc import Callable
from functools import cached_property
from itertools import chain
from typing import Any

import numpy as np
from gymnasium.spaces import Box
from numpy.typing import NDArray

from palehorse.engine.view import View
from palehorse.gym import glyphs
from palehorse.rules.queries.load import BURDENS
from palehorse.storage.scores import DUNGEON_NUMBERS
from palehorse.ui.interface import Interface
from palehorse.ui.screen import COLUMNS, ROWS
from palehorse.world.geometry import HEIGHT, WIDTH, X, Y

Array = NDArray[Any]
_MAP, _SLOTS = (HEIGHT, WIDTH - 1), 55
_HUNGERS = {"Satiated": 0, "Hungry": 2, "Weak": 3, "Fainting": 4, "Fainted": 5}
_CONDITIONS = (
    "Stone", "Slime", "Strngl", "FoodPois", "TermIll", "Blind", "Deaf", "Stun", "Conf", "Hallu",
    "Lev", "Fly", "Ride",
)  # fmt: skip


def spaces() -> dict[str, Box]:
    return {
        "glyphs": Box(0, len(glyphs.names()), _MAP, np.int16),
        "chars": Box(0, 255, _MAP, np.uint8),
        "colors": Box(0, 15, _MAP, np.uint8),
        "blstats": Box(-(2**31), 2**62, (27,), np.int64),
        "message": Box(0, 255, (256,), np.uint8),
        "inv_letters": Box(0, 127, (_SLOTS,), np.uint8),
        "inv_strs": Box(0, 255, (_SLOTS, 80), np.uint8),
        "tty_chars": Box(0, 255, (ROWS, COLUMNS), np.uint8),
        "tty_colors": Box(0, 31, (ROWS, COLUMNS), np.int8),
        "tty_cursor": Box(0, 255, (2,), np.uint8),
    }


def _bytes(text: str, length: int) -> Array:
    return np.frombuffer(
        bytearray(text.encode("ascii", "replace")[:length].ljust(length, b"\0")), np.uint8
    )


class Moment:
    """Each part is worked out only if an observation that was asked for needs it."""

    def __init__(self, interface: Interface, view: View, packed: glyphs.Packed, said: str) -> None:
        self._interface, self.view, self._packed, self.said = interface, view, packed, said

    @cached_property
    def map(self) -> Array:
        return self._packed.grid(self.view.chart.glyphs(self._interface.console.look), WIDTH)[
            :, :-1
        ]

    @cached_property
    def tty(self) -> tuple[Array, tuple[int, int]]:
        screen = self._interface.screen()
        return self._packed.grid(list(chain.from_iterable(screen.cells)), COLUMNS), screen.cursor

    @cached_property
    def pack(self) -> list[tuple[str, str]]:
        rows = [(row.letter, row.text) for row in self.view.inventory()]
        return rows + [("\0", "")] * (_SLOTS - len(rows))

    @cached_property
    def score(self) -> int:
        return self.view.records.score()

    def stats(self) -> Array:
        view, s = self.view, self.view.status()
        strength, *others = s.attributes.values()
        shown = (*s.fatal, *s.conditions)
        # Strength from 18/01 to 18/** is 19 to 21 on the shorter scale.
        short = strength if strength <= 18 else max(19 + (strength - 18) // 50, strength - 100)
        figures = [
            *(X[view.spot], Y[view.spot], short, strength, *others, self.score, s.hp, s.max_hp),
            *(s.depth, s.gold, s.energy, s.max_energy, s.ac, s.hit_dice or 0, s.level),
            *(s.experience, s.turn, next((_HUNGERS[c] for c in shown if c in _HUNGERS), 1)),
            next((BURDENS.index(each) for each in shown if each in BURDENS), 0),
            *(DUNGEON_NUMBERS.get(s.branch, 0), view.place.floor),
            sum(1 << _CONDITIONS.index(each) for each in shown if each in _CONDITIONS),
            ("chaotic", "neutral", "lawful").index(s.alignment) - 1,
        ]
        return np.array(figures, np.int64)


READERS: dict[str, Callable[[Moment], Array]] = {
    "glyphs": lambda m: (m.map >> 16).astype(np.int16),
    "chars": lambda m: m.map.astype(np.uint8),
    "colors": lambda m: (m.map >> 8).astype(np.uint8),
    "blstats": Moment.stats,
    "message": lambda m: _bytes(m.said, 256),
    "inv_letters": lambda m: _bytes("".join(letter for letter, _ in m.pack), _SLOTS),
    "inv_strs": lambda m: np.stack([_bytes(text, 80) for _, text in m.pack]),
    "tty_chars": lambda m: m.tty[0].astype(np.uint8),
    "tty_colors": lambda m: (m.tty[0] >> 8).astype(np.int8),
    "tty_cursor": lambda m: np.array(m.tty[1][::-1], np.uint8),
}
