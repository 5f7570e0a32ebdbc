"""The page that a new game opens with."""

from palehorse.content.grammar import printable
from palehorse.ui.controls import WindowLine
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
        yield from menus.read(console, lines_of(view.tales.opening()), last=MORE)


def reread(console: Console, view: View) -> Dialogue[None]:
    yield from menus.read(console, lines_of(view.tales.opening()))
