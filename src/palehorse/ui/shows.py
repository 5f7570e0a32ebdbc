"""What every game that plays itself has in common: a pace, a pause and a screen."""

from abc import ABC, abstractmethod

from palehorse.engine.game import Report
from palehorse.engine.view import View
from palehorse.rules.events import Flight, Message, Page
from palehorse.ui import keys, picture
from palehorse.ui.config import symbols
from palehorse.ui.config.settings import Settings
from palehorse.ui.config.styles import Style
from palehorse.ui.screen import COLUMNS, ROWS, Screen
from palehorse.ui.status import StatusRows
from palehorse.ui.widgets.console import Console

_SPEEDS = (1, 2, 4, 8, 16, 32, 64, 128, 256)
"""Inputs a second."""


class Show(ABC):
    help = "Space pauses, + - speed, . steps, q quits"

    def __init__(self, settings: Settings, can_draw_lines: bool) -> None:
        self.console = Console(settings=settings, look=symbols.look_of(settings, can_draw_lines))
        self.farewell: list[str] | None = None
        self.flights: list[Flight] = []
        self.needs_redraw = self.paused = False
        self._speed, self._owed = 3, 0.0
        self._size, self._status = (COLUMNS, ROWS), StatusRows()

    @property
    @abstractmethod
    def view(self) -> View: ...

    @abstractmethod
    def advance(self) -> bool:
        """By one input. Returns whether there was one."""

    @abstractmethod
    def caption(self, pace: str) -> str: ...

    def resize(self, columns: int, rows: int) -> None:
        self._size = max(COLUMNS, columns), max(ROWS, rows)

    def tick(self, seconds: float) -> bool:
        """Returns whether anything moved."""
        self._owed += 0 if self.paused else seconds * _SPEEDS[self._speed]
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

    def tell(self, report: Report) -> None:
        said = [
            e.text if isinstance(e, Message) else e.title
            for e in report.events
            if isinstance(e, (Message, Page))
        ]
        self.console.history[:] = [*self.console.history, *said][-100:]
        if texts := [*said, *([report.question.prompt] if report.question else [])]:
            self.console.show("  ".join(texts)[-2 * COLUMNS :])

    def screen(self) -> Screen:
        screen = Screen(*self._size)
        picture.draw(screen, self.console, self.view, self._status)
        self.console.draw(screen)
        label = f" {self.caption('paused' if self.paused else f'{_SPEEDS[self._speed]}/s')} "
        label = label[:COLUMNS]
        screen.write(COLUMNS - len(label), ROWS - 3, label, Style("cyan", inverse=True))
        return screen
