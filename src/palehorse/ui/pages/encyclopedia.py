"""Looking up a monster, an object or a material. It draws on no game, so it gives nothing away."""

from palehorse.lookup.encyclopedia import page
from palehorse.ui.widgets import menus, prompts
from palehorse.ui.widgets.console import Console, Dialogue
from palehorse.view.view import View


def ask(console: Console, view: View) -> Dialogue[None]:
    if name := (yield from prompts.line(console, "Which monster, object or material?")):
        yield from show(console, view, name)


def show(console: Console, view: View, name: str) -> Dialogue[None]:
    lines = page(view, name.strip()) if name.strip() else ["You don't know what it is, yet."]
    yield from (
        menus.read(console, menus.text_lines("", lines)) if lines[1:] else console.say(lines[0])
    )
