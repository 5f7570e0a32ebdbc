"""Watching a recorded game."""

from msgspec import msgpack

from palehorse.engine import journal
from palehorse.engine.game import Game, Snapshot
from palehorse.engine.view import View
from palehorse.ui.config.settings import Settings
from palehorse.ui.shows import Show

_KEYFRAMES_APART = 500
_LEAPS = {"l": 100, "RIGHT": 100, "h": -100, "LEFT": -100, "L": 1000, "H": -1000}


class Replay(Show):
    help = "Space pauses, + - speed, . steps, h l H L seek, 250g goes to a turn, q quits"

    def __init__(
        self, tape: list[journal.Input | Snapshot], settings: Settings, can_draw_lines: bool = False
    ) -> None:
        super().__init__(settings, can_draw_lines)
        self.position, self._tape, self._count = 0, tape, ""
        self._keyframes: dict[int, tuple[int, bytes]] = {}
        """By position on the tape: the turn, and a snapshot."""
        self.game: Game
        self.advance()
        self.console.show(self.help)

    @property
    def view(self) -> View:
        return self.game.view

    def press(self, key: str) -> None:
        count, self._count = self._count, (self._count + key)[:7] if key.isdecimal() else ""
        if key in _LEAPS or key in ("g", "G"):
            turn = self.game.world.turn + _LEAPS[key] if key in _LEAPS else int(count or 1)
            self.seek(10**9 if key == "G" else turn)
        elif not key.isdecimal():
            super().press(key)

    def seek(self, turn: int) -> None:
        if turn < self.game.world.turn:
            earlier = [at for at, (when, _) in self._keyframes.items() if when < turn]
            self.position = max(earlier, default=1)
            self.game, _ = Game.resume(
                msgpack.decode(self._keyframes[self.position][1], type=Snapshot)
            )
            self.console.history.clear()
            self.console.show("")
        while self.game.world.turn < turn and self.advance():
            pass

    def advance(self) -> bool:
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
        self.tell(report)
        return True

    def caption(self, pace: str) -> str:
        asked, over = self._count and f"turn {self._count}? ", self.position == len(self._tape)
        return f"{asked}{self.position / len(self._tape):.0%} {'end' if over else pace}"
