"""Watching a recorded game."""

from palehorse.ui.config.settings import Settings
from palehorse.ui.frames import Frame, Reels
from palehorse.ui.playback import Show
from palehorse.ui.screen import Screen

_LEAPS = {"l": 100, "RIGHT": 100, "h": -100, "LEFT": -100, "L": 1000, "H": -1000}
_HELP_LASTS = 16
"""Frames."""
_FASTEST_ANIMATED = 8


class Replay(Show):
    help = "Space pauses, + - speed, . steps, h l H L seek, 250g goes to a turn, q quits"

    def __init__(self, recording: Reels, settings: Settings) -> None:
        super().__init__(settings)
        self._recording, self._count, self._help_left = recording, "", _HELP_LASTS
        self._reel = self._index = 0
        self._frames: list[Frame] = []
        self._load(0)

    @property
    def frame(self) -> Frame:
        return self._frames[self._index]

    def _load(self, first: int) -> bool:
        """The first reel from there on that can be read. Returns whether there was one."""
        for number in range(first, len(self._recording.turns)):
            if frames := [frame for _, frame in self._recording.reel(number)]:
                self._reel, self._frames, self._index = number, frames, 0
                return True
        return False

    def press(self, key: str) -> None:
        count, self._count = self._count, (self._count + key)[:7] if key.isdecimal() else ""
        self.console.show("")
        self._help_left = _HELP_LASTS
        if key in _LEAPS or key in ("g", "G"):
            turn = self.frame.turn + _LEAPS[key] if key in _LEAPS else int(count or 1)
            self.seek(10**9 if key == "G" else turn)
        elif not key.isdecimal():
            super().press(key)

    def seek(self, turn: int) -> None:
        """To the first frame of that turn, or of the next that was shown."""
        earlier = [number for number, start in enumerate(self._recording.turns) if start < turn]
        for number in reversed(earlier or [0]):
            if self._load(number):
                break
        while self.frame.turn < turn and self._step():
            pass

    def _step(self) -> bool:
        if self._index + 1 == len(self._frames):
            return self._load(self._reel + 1)
        self._index += 1
        return True

    def advance(self) -> bool:
        moved, self._help_left = self._step(), self._help_left - 1
        self.flights[:] = self.frame.flights if moved and self.speed <= _FASTEST_ANIMATED else ()
        if self._help_left == 0:
            self.console.show("")
        return moved or self._help_left == 0

    def draw(self, screen: Screen) -> None:
        screen.lay_rows(0, self.frame.cells[: screen.rows])
        x, y = self.frame.cursor
        screen.cursor = min(x, screen.columns - 1), min(y, screen.rows - 1)

    def caption(self, pace: str) -> str:
        reels, asked = len(self._recording.turns), self._count and f"turn {self._count}? "
        done = (self._reel + (self._index + 1) / len(self._frames)) / reels
        return f"{asked}{done:.0%} {'end' if done == 1 else pace}"
