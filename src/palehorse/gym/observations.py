"""What the hero knows, in the NetHack Learning Environment's shapes."""

from collections.abc import Sequence
from itertools import chain
from struct import Struct
from typing import Any

import numpy as np
from gymnasium.spaces import Box
from numpy.typing import NDArray

from palehorse.content.packs import Pack
from palehorse.content.terms import BURDENS
from palehorse.gym import glyphs
from palehorse.state.geometry import HEIGHT, WIDTH, X, Y
from palehorse.storage.xlog import DUNGEON_NUMBERS
from palehorse.ui.interface import Interface
from palehorse.ui.screen import COLUMNS, ROWS
from palehorse.view.view import View

Array = NDArray[Any]
_MAP, _SLOTS = (HEIGHT, WIDTH - 1), 55
_HUNGERS = {"Satiated": 0, "Hungry": 2, "Weak": 3, "Fainting": 4, "Fainted": 5}
_CONDITIONS = (
    "Stone", "Slime", "Strngl", "FoodPois", "TermIll", "Blind", "Deaf", "Stun", "Conf", "Hallu",
    "Lev", "Fly", "Ride",
)  # fmt: skip
_BURDENS = {name: number for number, name in enumerate(BURDENS)}
_SIDES = {"chaotic": -1, "neutral": 0, "lawful": 1}
_FIGURES, _LONG = Struct("=27q"), np.dtype(np.int64)


def spaces(packs: tuple[Pack, ...] = ()) -> dict[str, Box]:
    return {
        "glyphs": Box(0, len(glyphs.names(packs)), _MAP, np.int16),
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
    padded = bytearray(text.encode("ascii", "replace")[:length].ljust(length, b"\0"))
    return np.ndarray(length, glyphs.BYTE, padded)


class Observer:
    """Works out only the observations that were asked for."""

    def __init__(self, keys: Sequence[str], packs: tuple[Pack, ...]) -> None:
        self._keys, self._wanted = list(keys), set(keys)
        self._map, self._tty = glyphs.Codes(packs), glyphs.Codes(packs)

    def observe(self, interface: Interface, view: View, said: str, score: int) -> dict[str, Array]:
        wanted = self._wanted
        seen: dict[str, Array] = {"message": _bytes(said, 256)}
        if not wanted.isdisjoint(("glyphs", "chars", "colors")):
            under, over = view.chart.layers(interface.console.look)
            seen["glyphs"], seen["chars"], seen["colors"] = self._map.grids(under, over, _MAP[1])
        if "blstats" in wanted:
            seen["blstats"] = _stats(view, score)
        if not wanted.isdisjoint(("inv_letters", "inv_strs")):
            rows = view.inventory()
            seen["inv_letters"] = _bytes("".join([row.letter for row in rows]), _SLOTS)
            texts = "".join([row.text[:80].ljust(80, "\0") for row in rows])
            seen["inv_strs"] = _bytes(texts, 80 * _SLOTS).reshape(_SLOTS, 80)
        if not wanted.isdisjoint(("tty_chars", "tty_colors", "tty_cursor")):
            screen = interface.screen()
            _, chars, colours = self._tty.grids(list(chain(*screen.cells)), {}, COLUMNS)
            seen["tty_chars"], seen["tty_colors"] = chars, colours.view(np.int8)
            seen["tty_cursor"] = np.array(screen.cursor[::-1], np.uint8)
        return {key: seen[key] for key in self._keys}


def _stats(view: View, score: int) -> Array:
    s, spot = view.status(), view.spot
    scores, hunger, burden, conditions = s.attributes, 1, 0, 0
    for each in s.fatal + s.conditions:
        hunger, burden = _HUNGERS.get(each, hunger), _BURDENS.get(each, burden)
        conditions |= 1 << _CONDITIONS.index(each) if each in _CONDITIONS else 0
    # Strength from 18/01 to 18/** is 19 to 21 on the shorter scale.
    strength = scores["str"]
    short = strength if strength <= 18 else max(19 + (strength - 18) // 50, strength - 100)
    figures = _FIGURES.pack(
        X[spot], Y[spot], short, strength, scores["dex"], scores["con"], scores["int"],
        scores["wis"], scores["cha"], score, s.hp, s.max_hp, s.depth, s.gold, s.energy,
        s.max_energy, s.ac, s.hit_dice or 0, s.level, s.experience, s.turn, hunger, burden,
        DUNGEON_NUMBERS.get(s.branch, 0), view.place.floor, conditions, _SIDES[s.alignment],
    )  # fmt: skip
    return np.ndarray(27, _LONG, bytearray(figures))
