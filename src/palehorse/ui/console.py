"""The message row, windows over the map, and waiting for keys.

A dialogue is a generator: `key = yield` waits for the next key.
"""

from collections.abc import Generator
from dataclasses import dataclass, field
from textwrap import wrap
from typing import NamedTuple, TypeVar

from palehorse.engine.chart import Glyph
from palehorse.ui.keys import ENTER, ESCAPE
from palehorse.ui.screen import COLUMNS, MAP_TOP, ROWS, Screen
from palehorse.world.geometry import Spot, X, Y

T = TypeVar("T")
Dialogue = Generator[None, str, T]

MORE = "--More--"


class WindowLine(NamedTuple):
    text: str
    heading: bool = False


@dataclass
class Console:
    pauses: bool = True
    """Whether a full message row waits at --More--."""
    history: list[str] = field(default_factory=list)
    top: str = ""
    asking: bool = False
    """The top row is a prompt, so the cursor belongs there."""
    unread: bool = False
    skipping: bool = False
    """The player has pressed Escape at --More--, so the rest of this command's messages go by."""
    window: list[WindowLine] = field(default_factory=list)
    pointer: Spot | None = None
    marks: dict[Spot, Glyph] = field(default_factory=dict)

    def key(self) -> Dialogue[str]:
        key = yield
        self.unread = self.skipping = False
        return key

    def say(self, text: str) -> Dialogue[None]:
        self.history.append(text)
        if self.unread and len(self.top) + len(text) + 2 <= COLUMNS - len(MORE):
            self.top = f"{self.top}  {text}"
            return
        yield from self.more()
        self.show(text)
        self.unread = True

    def show(self, text: str, asking: bool = False) -> None:
        """Put something on the top row that is not a message."""
        self.top, self.asking, self.unread = text, asking, False

    def more(self) -> Dialogue[None]:
        """Make sure that the top row has been read."""
        if self.unread and self.pauses and not self.skipping:
            rows = (
                wrap(self.top, COLUMNS - 1 - len(MORE))
                if len(self.top) > COLUMNS - len(MORE)
                else [self.top]
            )
            self.show("\n".join(rows) + MORE, asking=True)
            while (key := (yield from self.key())) not in (" ", ESCAPE, *ENTER):
                pass
            self.skipping = key == ESCAPE
            self.show("")
        self.unread = False

    def draw(self, screen: Screen) -> None:
        for spot, glyph in self.marks.items():
            screen.cells[Y[spot] + MAP_TOP][X[spot]] = glyph
        if self.pointer is not None:
            screen.cursor = (X[self.pointer], Y[self.pointer] + MAP_TOP)
        rows = [row for line in self.top.splitlines() for row in _fitted(line)]
        for y, row in enumerate(rows):
            screen.clear(0, y)
            end = screen.write(0, y, row)
            if self.asking:
                screen.cursor = (min(end, COLUMNS - 1), y)
        if self.window:
            self._draw_window(screen)

    def _draw_window(self, screen: Screen) -> None:
        width = max(len(line.text) for line in self.window)
        full = len(self.window) > ROWS - 3 or width > COLUMNS - 12
        left = 0 if full else min(COLUMNS // 2, COLUMNS - width - 2)
        for y in range(ROWS if full else len(self.window)):
            screen.clear(0 if y == 0 else left, y)
        for y, line in enumerate(self.window):
            end = screen.write(left + (width < COLUMNS), y, line.text, inverse=line.heading)
            screen.cursor = (min(end + 1, COLUMNS - 1), y)


def _fitted(line: str) -> list[str]:
    return [line] if len(line) <= COLUMNS else wrap(line, COLUMNS - 1)
