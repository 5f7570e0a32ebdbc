"""The ways into the encyclopedia. Launching does not wait for the book, which `reader` opens."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from palehorse.content.lore import Subject
from palehorse.ui.keys import ESCAPE
from palehorse.ui.widgets import menus, prompts
from palehorse.ui.widgets.console import Console, Dialogue
from palehorse.view.view import View

if TYPE_CHECKING:
    from palehorse.ui.pages.reader import Reader

_SIGNS = {
    "I": "where something unseen was",
    "]": "a strange object",
    **dict.fromkeys("12345", "a warning of a monster: the higher, the worse"),
}
"""What the map shows that is no thing."""


def _reader(console: Console, view: View) -> "Reader":
    from palehorse.ui.pages.reader import Reader

    return Reader(console, view.records.ruleset)


def ask(console: Console, view: View) -> Dialogue[None]:
    text = yield from prompts.line(console, "Look up what? (Enter alone browses)")
    if text is not None:
        yield from _look_up(console, view, text.strip()) if text.strip() else browse(console, view)


def ask_which_symbol(console: Console, view: View) -> Dialogue[None]:
    key = yield from prompts.one_key(console, "Which symbol?")
    if key != ESCAPE and len(key) == 1 and key.isprintable():
        yield from _look_up(console, view, key)


def _look_up(console: Console, view: View, text: str) -> Dialogue[None]:
    if text in _SIGNS and text not in view.chart.content.classes:
        yield from console.say(f"{text}   {_SIGNS[text]}")
    else:
        yield from _reader(console, view).look_up(text)


def ask_which_item(console: Console, view: View) -> Dialogue[None]:
    if not (rows := view.inventory()):
        yield from console.say("You are not carrying anything.")
    elif picks := (yield from menus.choose(console, "Look up which?", rows)):
        yield from show(console, view, view.records.subjects_of(rows[picks[0][0]].letter))


def browse(console: Console, view: View) -> Dialogue[None]:
    yield from _reader(console, view).browse()


def show(
    console: Console,
    view: View,
    subjects: Sequence[Subject],
    heading: str = "",
    remarks: Sequence[str] = (),
) -> Dialogue[None]:
    yield from _reader(console, view).show(subjects, heading, remarks)
