"""What the hero knows, in the NetHack Learning Environment's shapes."""

from collections.abc import Sequence
from struct import Struct
from typing import Final

import numpy as np
from gymnasium.spaces import Box

from palehorse.content.packs import Pack
from palehorse.content.terms import BURDENS
from palehorse.engine.game import Game
from palehorse.gym import glyphs
from palehorse.gym.grids import MAP_SHAPE, Array, MapGrids, ScreenGrids
from palehorse.rules.questions import Row
from palehorse.state.ending import Ending
from palehorse.state.geometry import X, Y
from palehorse.storage.xlog import DUNGEON_NUMBERS
from palehorse.ui.interface import Interface
from palehorse.ui.screen import COLUMNS, ROWS
from palehorse.ui.widgets.console import Console
from palehorse.view.view import Status, View

_SLOTS: Final = 55
_HUNGERS: Final = {"Satiated": 0, "Hungry": 2, "Weak": 3, "Fainting": 4, "Fainted": 5}
_CONDITIONS: Final = (
    "Stone", "Slime", "Strngl", "FoodPois", "TermIll", "Blind", "Deaf", "Stun", "Conf", "Hallu",
    "Lev", "Fly", "Ride",
)  # fmt: skip
_BURDENS: Final = {name: number for number, name in enumerate(BURDENS)}
_SIDES: Final = {"chaotic": -1, "neutral": 0, "lawful": 1}
_FIGURES: Final = Struct("=27q")
_BYTE: Final = np.dtype(np.uint8)


def spaces(packs: tuple[Pack, ...] = ()) -> dict[str, Box]:
    return {
        "glyphs": Box(0, len(glyphs.names(packs)), MAP_SHAPE, np.int16),
        "chars": Box(0, 255, MAP_SHAPE, np.uint8),
        "colors": Box(0, 15, MAP_SHAPE, np.uint8),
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
    return np.ndarray(length, _BYTE, padded)


class Observer:
    """Works out only the observations that were asked for."""

    def __init__(self, keys: Sequence[str], packs: tuple[Pack, ...]) -> None:
        self._keys, wanted = list(keys), set(keys)
        self._map = MapGrids(packs) if wanted & {"glyphs", "chars", "colors"} else None
        self._screen = ScreenGrids() if wanted & {"tty_chars", "tty_colors", "tty_cursor"} else None
        self._wants_pack = bool(wanted & {"inv_letters", "inv_strs"})
        self._wants_stats, self._wants_message = "blstats" in wanted, "message" in wanted
        self._figures, self._cursor = bytearray(_FIGURES.size), bytearray(2)
        self.score = 0
        self.ending: Ending | None = None
        self._quiet_game: Game | None = None
        """The game that was last observed, if nothing lay over its screen."""
        self._revision, self._said = 0, ""
        self._rows: list[Row] = []
        self._arrays: dict[str, Array] = {
            "blstats": np.ndarray(27, np.int64, self._figures),
            "message": _bytes("", 256),
            "tty_cursor": np.ndarray(2, np.uint8, self._cursor),
        }
        """Each as it now stands. An agent is given copies."""
        self._list([])
        if grids := self._map:
            self._arrays.update(glyphs=grids.numbers, chars=grids.chars, colors=grids.colours)
        if screen := self._screen:
            self._arrays.update(tty_chars=screen.chars, tty_colors=screen.colours)

    def observe(self, interface: Interface) -> dict[str, Array]:
        game, is_bare = interface.game, interface.console.is_bare
        assert game is not None
        if not (is_bare and game is self._quiet_game and game.revision == self._revision):
            self._catch_up(interface, game.view)
        self._quiet_game, self._revision = game if is_bare else None, game.revision
        return {key: self._arrays[key].copy() for key in self._keys}

    def _catch_up(self, interface: Interface, view: View) -> None:
        self.score, self.ending = view.score, view.ending
        self._listen(interface.console)
        status = None
        if self._screen:
            screen = interface.screen()
            self._screen.show(screen.cells)
            self._cursor[1], self._cursor[0] = screen.cursor
            status = interface.picture.status
        if self._map and self._screen:
            self._map.show(interface.picture.layers)
        elif self._map:
            self._map.show(view.chart.layers(interface.console.look))
        if self._wants_stats:
            _put_stats(self._figures, view, status or view.status(), self.score)
        if self._wants_pack and (rows := view.inventory()) != self._rows:
            self._list(rows)

    def _listen(self, console: Console) -> None:
        if self._wants_message:
            said = console.top if console.asking else "  ".join(console.history)
            if said != self._said:
                self._said, self._arrays["message"] = said, _bytes(said, 256)
        console.history.clear()

    def _list(self, rows: list[Row]) -> None:
        self._rows, texts = rows, "".join([row.text[:80].ljust(80, "\0") for row in rows])
        self._arrays["inv_letters"] = _bytes("".join([row.letter for row in rows]), _SLOTS)
        self._arrays["inv_strs"] = _bytes(texts, 80 * _SLOTS).reshape(_SLOTS, 80)


def _put_stats(figures: bytearray, view: View, s: Status, score: int) -> None:
    spot = view.spot
    scores, hunger, burden, conditions = s.attributes, 1, 0, 0
    for each in s.fatal + s.conditions:
        hunger, burden = _HUNGERS.get(each, hunger), _BURDENS.get(each, burden)
        conditions |= 1 << _CONDITIONS.index(each) if each in _CONDITIONS else 0
    # Strength from 18/01 to 18/** is 19 to 21 on the shorter scale.
    strength = scores["str"]
    short = strength if strength <= 18 else max(19 + (strength - 18) // 50, strength - 100)
    _FIGURES.pack_into(
        figures, 0,
        X[spot], Y[spot], short, strength, scores["dex"], scores["con"], scores["int"],
        scores["wis"], scores["cha"], score, s.hp, s.max_hp, s.depth, s.gold, s.energy,
        s.max_energy, s.ac, s.hit_dice or 0, s.level, s.experience, s.turn, hunger, burden,
        DUNGEON_NUMBERS.get(s.branch, 0), view.place.floor, conditions, _SIDES[s.alignment],
    )  # fmt: skip
