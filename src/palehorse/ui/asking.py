"""Puts each kind of the rules' questions to the player."""

from typing import Any

from palehorse.rules.questions import (
    HANDS,
    HOW_MANY,
    Answer,
    Line,
    Menu,
    Question,
    Row,
    Where,
    WhichItem,
    WhichWay,
    YesNo,
)
from palehorse.ui import looting
from palehorse.ui.controls import Button, Control, Listing, Pick
from palehorse.ui.keys import ENTER, ERASE, ESCAPE
from palehorse.ui.widgets import menus, pointing, prompts
from palehorse.ui.widgets.console import Console, Dialogue
from palehorse.view.view import View

_LONGEST_COUNT = 7
_OF_A_STACK = {"y": "Yes", "n": "No", HOW_MANY: "Some", "a": "All the rest", "q": "Stop"}


def ask(console: Console, view: View, question: Question[Any]) -> Dialogue[Answer]:
    match question:
        case WhichItem():
            return (yield from _which_item(console, view, question))
        case WhichWay():
            return (yield from prompts.direction(console, question.prompt, view))
        case YesNo():
            return (yield from _yes_no(console, question))
        case Line():
            return (yield from prompts.line(console, question.prompt))
        case Menu(is_for_looting=True):
            return (yield from looting.ask(console, question))
        case Menu():
            return (yield from menus.choose(console, question.prompt, question.rows, question.many))
    start = question.start if isinstance(question, Where) else None
    return (yield from pointing.point(console, view, question.prompt, start))


def _yes_no(console: Console, question: YesNo) -> Dialogue[Answer]:
    topic, wary = question.topic, console.settings.paranoia()
    if set(question.choices) == set(_OF_A_STACK):
        return (yield from _part_of_a_stack(console, question))
    if topic == "pray" and topic not in wary:
        return "y"
    if topic in wary and (topic != "pray" or "confirm" in wary):
        return (yield from prompts.typed_yes(console, question.prompt, "confirm" in wary))
    return (yield from prompts.yes_no(console, question.prompt, question.choices, question.default))


def _part_of_a_stack(console: Console, question: YesNo) -> Dialogue[Answer]:
    """A digit begins the number at once."""
    buttons = [Button(*each) for each in _OF_A_STACK.items()]
    control = Control(question.prompt, buttons, default=question.default)
    prompt = f"{question.prompt} [{question.choices}] ({question.default})"
    while (key := (yield from prompts.one_key(console, prompt, control))) not in _OF_A_STACK:
        if key in (ESCAPE, " ", *ENTER):
            return None if key == ESCAPE else question.default
        if key in tuple("0123456789"):
            console.typed_ahead = key
            return HOW_MANY
    return key


def _which_item(console: Console, view: View, question: WhichItem) -> Dialogue[Answer]:
    letters = prompts.runs(question.likely.removeprefix(HANDS))
    likely = " ".join(filter(None, (HANDS * question.likely.startswith(HANDS), letters)))
    prompt = f"{question.prompt} [{likely} or ?*]" if likely else f"{question.prompt} [*]"
    count = complaint = ""
    control = _listing(view, question)
    if console.settings.on("force_invmenu") and question.likely and not console.logs:
        return (yield from _from_forced_menu(console, view, question))
    while True:
        control.count = count
        key = yield from prompts.one_key(console, f"{complaint}{prompt} {count}".rstrip(), control)
        if isinstance(console.tap, Pick):
            return f"{console.tap.count or ''}{control.rows[console.tap.row].letter}"
        if key in (ESCAPE, " ", *ENTER):
            return None
        if key in "0123456789" and question.counted:
            count = (count + key)[:_LONGEST_COUNT]
        elif count and key in ERASE:
            count = count[:-1]
        elif count and not int(count):
            return None  # none of it, where the rules would take 0 for all of it
        elif key in ("?", "*"):
            if answer := (yield from _from_menu(console, view, question, key == "*")):
                return count + answer if len(answer) == 1 else answer
        elif len(key) == 1 and question.accepts(count + key):
            return count + key
        else:
            count, complaint = "", "You don't have that object.  "
            console.history.append(complaint.strip())


def _listing(view: View, question: WhichItem) -> Listing:
    rows = [Row("your bare hands", letter=HANDS), *view.inventory()]
    likely = [row for row in rows if row.letter in question.likely]
    rows = likely + [row for row in rows if row.letter in question.legal and row not in likely]
    letters = dict(enumerate(row.letter for row in rows))
    return Listing(
        question.prompt, rows=rows, counted=question.counted, letters=letters, likely=len(likely)
    )


def _rows_for(view: View, wanted: str) -> list[Row]:
    rows = [Row("your bare hands", letter=HANDS), *view.inventory()]
    return [row for row in rows if row.letter in wanted]


def _from_menu(
    console: Console, view: View, question: WhichItem, everything: bool
) -> Dialogue[str]:
    rows = _rows_for(view, question.legal if everything or not question.likely else question.likely)
    return (yield from _one_of(console, question.prompt if console.logs else "", rows, question))


def _from_forced_menu(console: Console, view: View, question: WhichItem) -> Dialogue[Answer]:
    rows = [*_rows_for(view, question.likely), Row("list everything", "Special", "*")]
    answer = yield from _one_of(console, question.prompt, rows, question)
    if answer.endswith("*"):
        rows = _rows_for(view, question.legal)
        answer = yield from _one_of(console, question.prompt, rows, question)
    return answer or None


def _one_of(console: Console, title: str, rows: list[Row], question: WhichItem) -> Dialogue[str]:
    picks = yield from menus.choose(console, title, rows, counted=question.counted)
    if not picks:
        return ""
    index, count = picks[0]
    return f"{count if count and question.counted else ''}{rows[index].letter}"
