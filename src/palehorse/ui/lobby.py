"""The menus before a game."""

from dataclasses import replace
from typing import get_args

from palehorse.content import catalogue
from palehorse.content.terms import Gender
from palehorse.engine.setup import ROLE, Setup
from palehorse.rules.questions import Row
from palehorse.ui import menus, prompts
from palehorse.ui.console import Console, Dialogue


class Withdrawn(Exception):
    """The player left before a game began."""


def ask_name(console: Console) -> Dialogue[str]:
    while True:
        name = yield from prompts.line(console, "Who are you?")
        if name is None:
            raise Withdrawn
        if name.strip():
            return name.strip()


def fill_in(console: Console, setup: Setup) -> Dialogue[Setup]:
    content = catalogue.load()
    race = (setup.race and setup.race.lower()) or (
        yield from _pick(console, "race", {n: r.summary for n, r in content.races.items()})
    )
    gender = setup.gender or (
        yield from _pick(console, "gender", dict.fromkeys(get_args(Gender), ""))
    )
    role = content.roles[ROLE]
    gods: dict[str, str] = {
        a: f"You serve {role.gods[a]}."
        for a in role.alignments
        if race is None or a in content.races[race].alignments
    }
    alignment = setup.alignment or (yield from _pick(console, "alignment", gods))
    return replace(setup, race=race, gender=gender, alignment=alignment)


def _pick(console: Console, what: str, options: dict[str, str]) -> Dialogue[str | None]:
    """None leaves it to the seed."""
    if len(options) == 1:
        return next(iter(options))
    rows = [Row(f"{name:<9} {note}".rstrip(), letter=name[0]) for name, note in options.items()]
    picks = yield from menus.choose(
        console, f"Pick your Wizard's {what}", [*rows, Row("random", letter="*")]
    )
    if picks is None:
        raise Withdrawn
    return [*options, None][picks[0][0]] if picks else None
