"""`runmode`: showing the steps of a run, as well as where it ends."""

from collections import deque
from collections.abc import Callable
from typing import Final

from palehorse.rules.events import Flight, Mark
from palehorse.state.geometry import Spot
from palehorse.ui.screen import Screen
from palehorse.ui.widgets.console import Console
from palehorse.view.view import View

TILE: Final = "mark hero"
_BEAT: Final = 0.05
"""Seconds."""
_PACES: Final = {"run": (7, 1), "walk": (1, 1), "crawl": (1, 5)}
"""Every how many steps one is shown, and for how many beats."""
_MOST: Final = 300


class Strides:
    """Since the last key. A terminal is given whole screens, and a browser the hero's track."""

    def __init__(self, console: Console, draw: Callable[[], Screen]) -> None:
        self._console, self._draw = console, draw
        self.screens: deque[tuple[Screen, float]] = deque(maxlen=_MOST)
        """Each with how long it lasts."""
        self._steps, self._spot = 0, 0

    def begin(self, spot: Spot) -> None:
        self._steps, self._spot = 0, spot

    def note(self, view: View, flights: list[Flight]) -> None:
        """The hero is in the middle of something, and may have moved."""
        console = self._console
        pace = _PACES.get(console.settings.text("runmode"))
        if pace is None or not console.pauses or view.spot == self._spot:
            return
        every, beats = pace
        self._steps, self._spot = self._steps + 1, view.spot
        if self._steps % every:
            return
        if console.logs:
            _lengthen(flights, (Mark(view.spot, "@", "white", TILE),) * beats)
        else:
            self.screens.append((self._draw(), beats * _BEAT))


def _lengthen(flights: list[Flight], marks: tuple[Mark, ...]) -> None:
    if flights and flights[-1].marks[-1:] and flights[-1].marks[-1].what == TILE:
        marks = flights.pop().marks + marks
    flights.append(Flight(marks[-_MOST:], trail=False))
