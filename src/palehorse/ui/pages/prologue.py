"""The page that a new game opens with."""

from palehorse.content.grammar import printable
from palehorse.ui.controls import CLOSE, Reading, WindowLine
from palehorse.ui.keys import ENTER, ESCAPE, click
from palehorse.ui.screen import ROWS
from palehorse.ui.widgets import menus
from palehorse.ui.widgets.console import MORE, Console, Dialogue
from palehorse.view.tales import Tale
from palehorse.view.view import View


def lines_of(tale: Tale) -> list[WindowLine]:
    body = [line for each in tale.paragraphs for line in ("", printable(each))]
    return menus.text_lines(printable(tale.title), body)


def show(console: Console, view: View) -> Dialogue[None]:
    """A scenario tells its own story."""
    if not view.tales.is_a_scenario:
        lines = lines_of(view.tales.opening())
        yield from _glance(console, lines) if len(lines) < ROWS else menus.read(console, lines)


def _glance(console: Console, lines: list[WindowLine]) -> Dialogue[None]:
    """One who has read it before need not put it away: any other key goes on to the game."""
    console.window = [*lines, WindowLine(MORE)]
    control = Reading("", (CLOSE,), lines)
    control.page = 1, 1
    key = yield from console.key(control)
    console.window = []
    if key not in (" ", ESCAPE, *ENTER) and not click(key):
        console.typed_ahead = key


def reread(console: Console, view: View) -> Dialogue[None]:
    yield from menus.read(console, lines_of(view.tales.opening()))
