"""Questions asked on the top row."""

from collections.abc import Sequence
from itertools import groupby
from unicodedata import category

from palehorse.content.grammar import printable
from palehorse.state.geometry import Direction
from palehorse.ui.controls import (
    CANCEL,
    CLOSE,
    LONGEST_LINE,
    Aim,
    AnyKey,
    Button,
    Control,
    Field,
    Reading,
    Typed,
    Ways,
    WindowLine,
)
from palehorse.ui.keys import BINDINGS, ENTER, ERASE, ESCAPE, Keymap, ctrl
from palehorse.ui.text import less_its_last
from palehorse.ui.widgets.console import Console, Dialogue
from palehorse.ui.widgets.pointing import pointed, way_to
from palehorse.view.view import View

_MEANINGS = {"y": "Yes", "n": "No", "a": "All", "r": "Right", "l": "Left"}
# As in NetHack, a command with no plain key completes first: #pr is pray, not prevmsg.
_MAINLY_TYPED = {"quit", *(name for key, name in BINDINGS.items() if key.startswith("M-"))}


def one_key(console: Console, prompt: str, control: Control | None = None) -> Dialogue[str]:
    yield from console.more()
    control = control or AnyKey(prompt)
    prompt = yield from console.lead_up(prompt)
    console.show(f"{prompt} ", asking=True)
    key = yield from console.key(control)
    console.show("")
    return console.tap.text if isinstance(console.tap, Typed) else key


def yes_no(
    console: Console, prompt: str, choices: str = "yn", default: str = "n", stop: str = "Cancel"
) -> Dialogue[str | None]:
    """`stop` is what q means."""
    shown = runs(choices) if len(choices) > 5 else choices
    text = prompt + f" [{shown}]" * (len(shown) < 20) + f" ({default})" * bool(default)
    control = Control(prompt, _buttons(choices, _MEANINGS | {"q": stop}), default=default)
    if not (has_log := console.has_log):
        console.history.append(text)
    answer = yield from _one_of(console, text, control, choices)
    if has_log:  # the question is in sight while it is open, and the log then has its answer
        label = next((each.label for each in control.buttons if each.key == answer), CANCEL.label)
        console.history.append(f"{prompt} {label}.")
    return answer


def _one_of(console: Console, text: str, control: Control, choices: str) -> Dialogue[str | None]:
    while True:
        key = yield from one_key(console, text, control)
        if key == ESCAPE:
            return None
        if key in (" ", *ENTER):
            return control.default or None
        for spelling in (key, key.lower()):
            if len(key) == 1 and spelling in choices:
                return spelling


def _buttons(choices: str, meanings: dict[str, str]) -> list[Button]:
    """Among all the letters, y is only a letter."""
    if not meanings.keys() >= set(choices):
        return [*(Button(key, key) for key in choices), CANCEL]
    buttons = [Button(key, meanings[key]) for key in choices]
    return buttons if {"n", "q"} & set(choices) else [*buttons, CANCEL]


def direction(console: Console, prompt: str, view: View) -> Dialogue[Direction | None]:
    control, keymap = Ways(prompt), console.keymap
    key = yield from _aim(console, control)
    while (spot := pointed(console, key)) is not None:
        if way := way_to(view, spot):
            return way
        yield from console.say("That is not in a straight line from you.")
        key = yield from _aim(console, control)
    if isinstance(console.tap, Aim):
        return console.tap.way
    if key not in keymap.aims and key not in (ESCAPE, " "):
        complaint = f"That is not a direction: use {keymap.ways}, < or >, or . for yourself."
        yield from misdirected(console, complaint)
    return keymap.aims.get(key)


def misdirected(console: Console, complaint: str, aims: bool = True) -> Dialogue[None]:
    """With `cmdassist`, a person is shown the keys, until they press one."""
    if not (console.settings.on("cmdassist") and console.pauses) or console.keymap.by_touch:
        yield from console.say(complaint)
        return
    rose = _rose(console.keymap) if aims else [f"  {row}" for row in console.keymap.rose]
    lines = [
        WindowLine(f"cmdassist: {complaint.partition(':')[0].rstrip('.')}.", shape="title"),
        WindowLine(""),
        *(WindowLine(row, shape="art") for row in rose),
        WindowLine(""),
        WindowLine("Turn off cmdassist to be spared this."),
    ]
    yield from console.more()
    console.window = [*lines, WindowLine("(end)")]
    yield from console.key(Reading("", (CLOSE,), lines))
    console.window = []


def _aim(console: Console, control: Ways) -> Dialogue[str]:
    """A person's ? shows the keys, and leaves the question open."""
    key = yield from one_key(console, control.text, control)
    while key == "?" and console.pauses and key not in console.keymap.aims:
        prompt = _compass(control.text, console.keymap)
        key = yield from one_key(console, prompt, Ways(prompt))
    return key


def _compass(prompt: str, keymap: Keymap) -> str:
    return "\n".join([*_rose(keymap), prompt])


def _rose(keymap: Keymap) -> list[str]:
    others = ("<  up", ".  yourself", ">  down")
    return [f"  {row}     {other}" for row, other in zip(keymap.rose, others, strict=True)]


def typed_yes(console: Console, prompt: str, strict: bool) -> Dialogue[str]:
    """If `strict`, a refusal must be typed out too."""
    if not console.has_log:
        console.history.append(prompt)
    while True:
        text = yield from line(console, f"{prompt} [yes/no]")
        answer = "no" if text is None else text.strip().lower()
        if answer in ("yes", "no") or not strict:
            return "y" if answer == "yes" else "n"


def line(console: Console, prompt: str, completions: Sequence[str] = ()) -> Dialogue[str | None]:
    """A typed line. A prefix that fits just one completion stands for it."""
    yield from console.more()
    control = Field(prompt, completions=completions)
    # In E, -, Enter, Elbereth, the Enter is for a --More-- that a log has done away with.
    spare = (" ", *ENTER) if console.below and console.log_rows else ()
    prompt, text = (yield from console.lead_up(prompt)), ""
    while True:
        whole = _completed(text, completions)
        console.show(f"{prompt} {whole}", asking=True)
        control.typed, control.completed = text, whole
        key = yield from console.key(control)
        key, spare = "" if key in spare else key, ()
        if isinstance(console.tap, Typed):
            text = "".join(printable(each) for each in console.tap.text if _is_text(each))
            key, whole = ENTER[0] if console.tap.done else "", _completed(text, completions)
        if key == ESCAPE or key in ENTER:
            console.show("")
            return None if key == ESCAPE else whole
        if key in ERASE:
            text = less_its_last(text)
        elif key == ctrl("u"):
            text = ""
        elif _is_text(key) and len(text) < LONGEST_LINE:
            text += printable(key)


def _completed(text: str, completions: Sequence[str]) -> str:
    fits = [word for word in completions if text and word.startswith(text)]
    fits = [word for word in fits if word in _MAINLY_TYPED] or fits
    return fits[0] if len(fits) == 1 and text not in completions else text


def _is_text(key: str) -> bool:
    """A wide or unbreakable space counts, as a plain one."""
    return len(key) == 1 and (printable(key) == key or category(key) == "Zs")


def runs(letters: str) -> str:
    """Shorten "abcdeh" to "a-eh"."""
    groups = [
        "".join(c for _, c in run)
        for _, run in groupby(enumerate(letters), lambda p: ord(p[1]) - p[0])
    ]
    return "".join(f"{run[0]}-{run[-1]}" if len(run) > 3 else run for run in groups)
