"""What to do with a container, asked as `lootabc` and `menustyle` have it."""

from palehorse.rules.questions import Menu, Picks
from palehorse.ui.controls import Button, Control
from palehorse.ui.keys import ENTER, ESCAPE
from palehorse.ui.widgets import menus, prompts
from palehorse.ui.widgets.console import Console, Dialogue

_IN_SEQUENCE = dict(zip("oibrs", "abcde", strict=True))


def ask(console: Console, question: Menu) -> Dialogue[Picks | None]:
    settings, rows = console.settings, list(question.rows)
    if settings.text("menustyle") in ("traditional", "combination"):
        return (yield from _on_one_line(console, question))
    if settings.on("lootabc"):
        rows = [row._replace(letter=_IN_SEQUENCE.get(row.letter, row.letter)) for row in rows]
    return (yield from menus.choose(console, question.prompt, rows))


def _on_one_line(console: Console, question: Menu) -> Dialogue[Picks | None]:
    rows = question.rows
    letters = [row.letter for row in rows]
    control = Control(question.prompt, [Button(row.letter, row.text) for row in rows], default="q")
    prompt = f"{question.prompt} [{''.join(letters)} or ?] (q)"
    while (key := (yield from prompts.one_key(console, prompt, control))) not in letters:
        if key in (ESCAPE, " ", *ENTER):
            return None
        if key == "?":
            yield from menus.read(console, menus.row_lines(rows))
    return ((letters.index(key), 0),)
