"""What every game that plays itself has in common: a pace, a pause and a screen."""

from abc import ABC, abstractmethod

from palehorse.rules.events import Flight
from palehorse.ui import keys
from palehorse.ui.config.settings import Settings
from palehorse.ui.config.styles import Style
from palehorse.ui.screen import COLUMNS, ROWS, Screen
from palehorse.ui.text import clip, width
from palehorse.ui.widgets.console import Console

_SPEEDS = (1, 2, 4, 8, 16, 32, 64, 128, 256)
"""Steps a second."""


class Show(ABC):
    help = "Space pauses, + - speed, . steps, q quits"

    def __init__(self, settings: Settings) -> None:
        self.console = Console(settings=settings)
        self.farewell: list[str] | None = None
        self.flights: list[Flight] = []
        self.needs_redraw = self.paused = False
        self._speed, self._owed = 3, 0.0
        self._size = (COLUMNS, ROWS)
        self.console.show(self.help)

    @abstractmethod
    def draw(self, screen: Screen) -> None: ...

    @abstractmethod
    def advance(self) -> bool:
        """By one step. Returns whether there was one."""

    @abstractmethod
    def caption(self, pace: str) -> str: ...

    @property
    def speed(self) -> int:
        return _SPEEDS[self._speed]

    def resize(self, columns: int, rows: int) -> None:
        self._size = max(COLUMNS, columns), max(ROWS, rows)

    def tick(self, seconds: float) -> bool:
        """Returns whether anything moved."""
        self._owed += 0 if self.paused else seconds * self.speed
        steps, self._owed = divmod(self._owed, 1)
        return sum(self.advance() for _ in range(int(steps))) > 0

    def press(self, key: str) -> None:
        if key in ("q", keys.ESCAPE, keys.ctrl("c")):
            self.farewell = []
        elif key in ("+", "=", "-"):
            self._speed = min(len(_SPEEDS) - 1, max(0, self._speed + (-1 if key == "-" else 1)))
        elif key == " ":
            self.paused = not self.paused
        elif key == ".":
            self.paused = True
            self.advance()
        else:
            self.console.show(self.help)

    def screen(self) -> Screen:
        screen = Screen(*self._size)
        self.draw(screen)
        self.console.draw(screen)
        label = f" {self.caption('paused' if self.paused else f'{self.speed}/s')} "
        label = clip(label, COLUMNS)
        screen.write(COLUMNS - width(label), ROWS - 3, label, Style("cyan", inverse=True))
        return screen
