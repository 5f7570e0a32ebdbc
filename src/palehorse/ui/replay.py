"""Watching a recorded game."""

from msgspec import msgpack

from palehorse.engine import journal
from palehorse.engine.game import Game, Report, Snapshot
from palehorse.rules.events import Flight, Message, Page
from palehorse.ui import keys, picture
from palehorse.ui.config import symbols
from palehorse.ui.config.settings import Settings
from palehorse.ui.config.styles import Style
from palehorse.ui.console import Console
from palehorse.ui.screen import COLUMNS, ROWS, Screen
from palehorse.ui.status import StatusRows

_SPEEDS = (1, 2, 4, 8, 16, 32, 64, 128, 256)
"""Inputs a second."""
_KEYFRAMES_APART = 500
_LEAPS = {"l": 100, "RIGHT": 100, "h": -100, "LEFT": -100, "L": 1000, "H": -1000}
_HELP = "Space pauses, + - speed, . steps, h l H L seek, 250g goes to a turn, q quits"


class Replay:
    def __init__(
        self, tape: list[journal.Input | Snapshot], settings: Settings, can_draw_lines: bool = False
    ) -> None:
        self.console = Console(settings=settings, look=symbols.look_of(settings, can_draw_lines))
        self.farewell: list[str] | None = None
        self.flights: list[Flight] = []
        self.needs_redraw = False
        self.paused, self.position = False, 0
        self._tape, self._speed, self._owed, self._count = tape, 3, 0.0, ""
        self._keyframes: dict[int, tuple[int, bytes]] = {}
        """By position on the tape: the turn, and a snapshot."""
        self._size, self._status = (COLUMNS, ROWS), StatusRows()
        self.game: Game
        self._advance()
        self.console.show(_HELP)

    def resize(self, columns: int, rows: int) -> None:
        self._size = max(COLUMNS, columns), max(ROWS, rows)

    def tick(self, seconds: float) -> bool:
        """Returns whether anything moved."""
        self._owed += 0 if self.paused else seconds * _SPEEDS[self._speed]
        steps, self._owed = divmod(self._owed, 1)
        return sum(self._advance() for _ in range(int(steps))) > 0

    def press(self, key: str) -> None:
        count, self._count = self._count, (self._count + key)[:7] if key.isdecimal() else ""
        if key in ("q", keys.ESCAPE, keys.ctrl("c")):
            self.farewell = []
        elif key in ("+", "=", "-"):
            self._speed = min(len(_SPEEDS) - 1, max(0, self._speed + (-1 if key == "-" else 1)))
        elif key == " ":
            self.paused = not self.paused
        elif key == ".":
            self.paused = True
            self._advance()
        elif key in _LEAPS or key in ("g", "G"):
            turn = self.game.world.turn + _LEAPS[key] if key in _LEAPS else int(count or 1)
            self.seek(10**9 if key == "G" else turn)
        elif not key.isdecimal():
            self.console.show(_HELP)

    def seek(self, turn: int) -> None:
        if turn < self.game.world.turn:
            earlier = [at for at, (when, _) in self._keyframes.items() if when < turn]
            self.position = max(earlier, default=1)
            self.game, _ = Game.resume(
                msgpack.decode(self._keyframes[self.position][1], type=Snapshot)
            )
            self.console.history.clear()
            self.console.show("")
        while self.game.world.turn < turn and self._advance():
            pass

    def _advance(self) -> bool:
        if self.position == len(self._tape):
            return False
        entry, self.position = self._tape[self.position], self.position + 1
        if isinstance(entry, Snapshot):
            self.game, report = Game.resume(msgpack.decode(msgpack.encode(entry), type=Snapshot))
        else:
            report = journal.apply(self.game, entry)
        if self.position % _KEYFRAMES_APART == 1 and self.position not in self._keyframes:
            self._keyframes[self.position] = (
                self.game.world.turn,
                msgpack.encode(self.game.snapshot()),
            )
        self._tell(report)
        return True

    def _tell(self, report: Report) -> None:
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
        picture.draw(screen, self.console, self.game.view, self._status)
        self.console.draw(screen)
        over = self.position == len(self._tape)
        state = "end" if over else "paused" if self.paused else f"{_SPEEDS[self._speed]}/s"
        asked = self._count and f"turn {self._count}? "
        label = f" {asked}{self.position / len(self._tape):.0%} {state} "
        screen.write(COLUMNS - len(label), ROWS - 3, label, Style("cyan", inverse=True))
        return screen
