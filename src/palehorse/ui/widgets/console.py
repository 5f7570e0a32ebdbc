"""The message row, windows over the map, and waiting for keys.

A dialogue is a generator: `key = yield` waits for the next key.
"""

from collections.abc import Generator
from dataclasses import dataclass, field
from typing import Final, TypeVar

from palehorse.state.geometry import Spot, X, Y
from palehorse.ui import log
from palehorse.ui.config import styles
from palehorse.ui.config.settings import Settings
from palehorse.ui.config.styles import Style
from palehorse.ui.controls import COMMANDS, GO_ON, Control, Danger, Pause, Tap, WindowLine
from palehorse.ui.keys import ENTER, ESCAPE, Keymap, click
from palehorse.ui.screen import COLUMNS, MAP_TOP, ROWS, Screen
from palehorse.ui.text import width, wrap
from palehorse.view.symbols import Glyph, Look

T = TypeVar("T")
Dialogue = Generator[None, str, T]

MORE: Final = "--More--"
_GO_ON: Final = (" ", ESCAPE, *ENTER)
_PAGE: Final = 16
"""Rows of one message or prompt, which leaves room under it for a typed answer."""
_BROWSERS_LOG: Final = 80
"""Lines of one command. A page is sent the last hundred, and scrolls through them."""
_ASIDE: Final = Style("cyan")


@dataclass
class Console:
    pauses: bool = True
    """Whether a full message row waits at --More--."""
    logs: bool = False
    """The host is a browser, which shows the history in a log of its own."""
    log_rows: int = 0
    """Of the log under a tall terminal's map."""
    history: list[str] = field(default_factory=list)
    forgotten: int = 0
    """Lines that have been dropped from the start of it."""
    begun_at: int = -1
    """How many lines there had ever been when the latest command was begun."""
    control: Control = COMMANDS
    opened: int = 0
    """How many controls have been, which tells one from the next."""
    tap: Tap | None = None
    looks: int = 0
    """How often the player has looked at a square, which a lesson may wait for."""
    top: str = ""
    asking: bool = False
    """The top row is a prompt, so the cursor belongs there."""
    unread: bool = False
    fresh: list[str] = field(default_factory=list)
    """The messages that no key has yet put away."""
    below: list[str] = field(default_factory=list)
    """The first of those, which have left the top row without a pause, since the log has them."""
    on_top: list[str] = field(default_factory=list)
    """The messages that the top row has."""
    echo: tuple[str, int] = ("", 0)
    """The one that was alone there when this command was given, and its count."""
    skipping: bool = False
    """The player has pressed Escape at --More--, so the rest of this command's messages go by."""
    window: list[WindowLine] = field(default_factory=list)
    window_left: int = 0
    """The column that it was last drawn from."""
    pointer: Spot | None = None
    marks: dict[Spot, Glyph] = field(default_factory=dict)
    typed_ahead: str = ""
    """A key that one dialogue took and left for the next."""
    backdrop: list[tuple[str, Style]] = field(default_factory=list)
    settings: Settings = field(default_factory=Settings)
    keymap: Keymap = field(default_factory=Keymap)
    look: Look = field(default_factory=Look)

    @property
    def is_bare(self) -> bool:
        """It has nothing to show, and nothing has been said."""
        over_the_map = self.window or self.marks or self.pointer is not None
        return not (self.top or self.history or over_the_map)

    @property
    def has_log(self) -> bool:
        """The player can see the history, so only danger and a full log wait for a key."""
        return self.logs or self.log_rows > 0

    def _log_holds(self, texts: list[str]) -> bool:
        if self.logs:
            return len(texts) < _BROWSERS_LOG
        return self.log_rows > 0 and len(log.packed(log.folded(texts))) <= self.log_rows

    def recalled(self) -> list[str]:
        """What ^P has, the newest first."""
        return log.folded(self.history)[: -self.settings.number("msghistory") - 1 : -1]

    @property
    def ticket(self) -> int:
        """What a tap must name. Commands have always the same, so that taps can run ahead."""
        return 0 if self.control is COMMANDS else self.opened

    @property
    def new_lines(self) -> int:
        """How many of the history's lines have come of the latest command."""
        if self.begun_at < 0:
            return len(self.fresh)
        return self.forgotten + len(self.history) - self.begun_at

    def note_read(self, lines: list[str]) -> None:
        """A page goes in the history, but is no longer news."""
        self.history += lines
        self.begun_at = self.forgotten + len(self.history)

    def forget(self, keep: int) -> None:
        if len(self.history) > keep:
            self.forgotten += len(self.history) - keep
            del self.history[:-keep]

    def key(self, control: Control) -> Dialogue[str]:
        key = yield from self._any_key(control)
        self.fresh, self.below = [], []
        if control is COMMANDS and self.pauses:
            self.echo = self._alone(self.on_top)
        if control is COMMANDS or self.begun_at < 0:
            self.begun_at = self.forgotten + len(self.history)
        return key

    def _any_key(self, control: Control) -> Dialogue[str]:
        if control is not self.control:
            self.control = control
            self.opened += 1
        key, self.typed_ahead = self.typed_ahead or (yield), ""
        self.unread = self.skipping = False
        return key

    def say(self, text: str, runs_on: bool = False) -> Dialogue[None]:
        """One that `runs_on` takes a second row if it must, and so costs no key."""
        handling = self.settings.handling(text)
        if handling == "hide" or (handling == "norep" and self.history[-1:] == [text]):
            return
        self.history.append(text)
        yield from self.say_again(text, runs_on)

    def say_again(self, text: str, runs_on: bool = False) -> Dialogue[None]:
        """It is in the history already."""
        self.fresh.append(text)
        row = self._row_with(text) if self.unread else ""
        if row and (runs_on or width(row) <= COLUMNS - len(MORE)):
            self.top = row
        else:
            if earlier := self.fresh[:-1]:
                self.echo = "", 0
                yield from self._make_way(earlier)
            page = yield from self.lead_up(text)
            self.show("")
            self.top, self.unread, self.fresh = self._row_with(page), True, [*self.below, text]
        self.on_top.append(text)
        if self.settings.handling(text) == "stop":
            yield from self.alarm()

    def _row_with(self, text: str) -> str:
        """A program's screen has each message as it was said, and a person's counts repeats."""
        if self.pauses and "\n" not in text:
            said = [*self.on_top, text]
            if count := self._alone(said)[1]:
                return log.times(text, count)
            if "\n" not in self.top:
                return "  ".join(log.folded(said))
        return f"{self.top}  {text}" if self.top else text

    def _alone(self, said: list[str]) -> tuple[str, int]:
        """Its count runs on from the last command's, or the screen would not seem to change."""
        if not said or said.count(said[0]) < len(said):
            return "", 0
        return said[0], len(said) + (self.echo[1] if self.echo[0] == said[0] else 0)

    def warn(self, text: str) -> Dialogue[None]:
        """No MSGTYPE hides it."""
        self.history.append(text)
        yield from self.say_again(text)
        yield from self.alarm()

    def alarm(self) -> Dialogue[None]:
        """A stop that no earlier Escape skips."""
        self.skipping = False
        yield from self.stop(is_danger=True)

    def show(self, text: str, asking: bool = False) -> None:
        """Put something on the top row that is not a message."""
        self.top, self.asking, self.unread, self.on_top = text, asking, False, []

    def lead_up(self, text: str) -> Dialogue[str]:
        """Page through a text that is too long to show at once. Returns its last page."""
        if not self.pauses or self.logs or len(rows := _short_of_more(text)) <= _PAGE:
            return text
        pages = ["\n".join(rows[at : at + _PAGE]) for at in range(0, len(rows), _PAGE)]
        for page in pages[:-1]:
            self.show(page)
            self.unread = True
            yield from self.stop()
        return pages[-1]

    def more(self) -> Dialogue[None]:
        """Make sure that the top row has been read, or still can be."""
        yield from self._make_way(self.fresh.copy())

    def _make_way(self, texts: list[str]) -> Dialogue[None]:
        if self._log_holds(texts):
            self.below = texts
        else:
            yield from self.stop()

    def stop(self, is_danger: bool = False) -> Dialogue[None]:
        """Wait at --More--, even where there is a log."""
        if self.unread and self.pauses and not self.skipping:
            text, key = self.fresh[-1] if self.fresh else self.top, ""
            control = Danger(text, (GO_ON,)) if is_danger else Pause(text, (GO_ON,))
            self.show("\n".join(_short_of_more(self.top)) + MORE, asking=True)
            while key not in _GO_ON and not click(key):
                key = yield from self._any_key(control)
            self.skipping, self.fresh = key == ESCAPE and not self.logs, []
            self.echo = "", 0
            self.show("")
        self.unread, self.below = False, []

    def draw(self, screen: Screen) -> None:
        if self.backdrop and not self.window:
            for y, (text, style) in enumerate(self.backdrop, 2):
                screen.write(0, y, text, style)
        for spot, glyph in self.marks.items():
            screen.put(X[spot], Y[spot] + MAP_TOP, glyph)
        if self.pointer is not None:
            screen.cursor = (X[self.pointer], Y[self.pointer] + MAP_TOP)
        if self.top:
            self._draw_top(screen)
        if self.window:
            self._draw_window(screen)

    def _draw_top(self, screen: Screen) -> None:
        rows = [row for line in self.top.splitlines() for row in _fitted(line)]
        is_cut_off = bool(self.below) and not self._log_holds(self.below)
        if is_cut_off:  # the window has shrunk since they were left to the log
            rows = [*log.packed(log.folded(self.below)), *rows]
        # Only a screen that never pauses can have too many. A question's end matters most.
        for y, row in enumerate(rows[2 - ROWS :] if self.asking else rows[: ROWS - 2]):
            screen.clear(0, y)
            end = screen.write(0, y, row)
            if self.asking:
                screen.cursor = (min(end, COLUMNS - 1), y)
        if self.below and self.log_rows and not is_cut_off:
            _mark_more_below(screen, width(rows[0]), len(self.below))

    def text_of(self, line: WindowLine) -> str:
        row = line.row
        weight = f" ({row.weight})" if row and row.weight and self.settings.on("showweight") else ""
        return line.text + (f" {{{row.quotes}}}" if row and row.quotes else "") + weight

    def style_of(self, line: WindowLine) -> Style:
        if line.heading:
            return styles.read(self.settings.text("menu_headings"))
        if line.row is None or not self.settings.on("menucolors"):
            return Style()
        return self.settings.style_of(line.row.text) or Style(line.row.colour)

    def _draw_window(self, screen: Screen) -> None:
        widest = max(width(self.text_of(line)) for line in self.window)
        full = len(self.window) > ROWS - 3 or widest > COLUMNS - 12
        left = 0 if full else min(COLUMNS // 2, COLUMNS - widest - 2)
        self.window_left = left
        for y in range(ROWS if full else len(self.window)):
            screen.clear(0 if y == 0 else left, y)
        for y, line in enumerate(self.window):
            end = screen.write(
                left + (widest < COLUMNS), y, self.text_of(line), self.style_of(line)
            )
            screen.cursor = (min(end + 1, COLUMNS - 1), y)


def _mark_more_below(screen: Screen, taken: int, count: int) -> None:
    """For an eye that rests on the top row."""
    for mark in (f"+{count} below", f"+{count}"):
        if taken + len(mark) < COLUMNS:
            screen.write(COLUMNS - len(mark), 0, mark, _ASIDE)
            return


def _short_of_more(text: str) -> list[str]:
    """Rows, any of which has room after it for --More--."""
    room = COLUMNS - len(MORE)
    return [
        row
        for line in text.splitlines()
        for row in ([line] if width(line) <= room else wrap(line, room - 1))
    ]


def _fitted(line: str) -> list[str]:
    if width(line) <= COLUMNS:
        return [line]
    *rows, last = wrap(line, COLUMNS - 1)
    return [*rows, last + line[len(line.rstrip()) :]]  # the cursor follows a typed space
