"""What is shown when the game is over."""

import re

from palehorse.content.grammar import counted, printable
from palehorse.engine.origin import Origin
from palehorse.state.ending import Ending
from palehorse.ui.controls import WindowLine
from palehorse.ui.pages import prologue
from palehorse.ui.text import centre, wrap
from palehorse.ui.widgets import menus, prompts
from palehorse.ui.widgets.console import Console, Dialogue
from palehorse.view.tales import Tale
from palehorse.view.view import View

_FACE = 22
_WIDTH = 76


def disclose(console: Console, view: View, ending: Ending, origin: Origin) -> Dialogue[None]:
    records, lines = view.records, menus.text_lines
    offers = {
        "i": ("your possessions identified", None),
        "a": ("to see your attributes", records.character),
        "v": ("an account of creatures vanquished", records.kills),
        "g": ("a list of species genocided", records.genocided),
        "c": ("to see your conduct", records.conduct),
        "o": ("to see the dungeon overview", records.overview),
    }
    tale = view.tales.epilogue()
    if tale.title:
        yield from _tell(console, tale)
    presets = _presets(console.settings.text("disclose").lower())
    for letter, (what, text) in offers.items():
        page = lines("", text()) if text else menus.row_lines(records.possessions())
        preset = presets.get(letter, "n") if page else "-"
        answer = {"+": "y", "#": "y", "-": "n"}.get(preset) or (
            yield from prompts.yes_no(
                console,
                f"Do you want {what}?",
                "ynq",
                "n" if preset == "n" else "y",
                "Skip the rest",
            )
        )
        if answer == "y":
            yield from menus.read(console, page)
        elif answer != "n":
            break
    buried = ending.outcome == "died" and console.settings.on("tombstone")
    role = origin.calling
    farewell = f"{role.customs.farewell}, {role.name_for(origin.gender)}."
    remembered = [] if tale.title else _spaced(tale)
    last = [*(_tombstone(view, ending) if buried else []), WindowLine("")]
    last += [
        WindowLine(part, runs_on=n > 0, whole="" if n else text)
        for text in (*remembered, printable(farewell), *summary(view, ending))
        for n, part in enumerate(wrap(text, _WIDTH))
    ]
    # A window this tall takes the whole screen.
    yield from menus.read(console, [*last, *[WindowLine("")] * (22 - len(last))])


def _tell(console: Console, tale: Tale) -> Dialogue[None]:
    """A script has no key to spare for it."""
    if console.pauses:
        yield from menus.read(console, prologue.lines_of(tale))
    console.note_read(list(map(printable, tale.paragraphs)))


def _spaced(tale: Tale) -> list[str]:
    return [printable(" ".join(tale.paragraphs)), ""] * bool(tale.paragraphs)


def _presets(text: str) -> dict[str, str]:
    """For each list: + shows it, - skips it, and y or n asks with that default."""
    if text in ("all", "none"):
        return dict.fromkeys("iavgco", "y" if text == "all" else "-")
    return {letter: how or "+" for how, letter in re.findall(r"([-+yn?#]?)([iavgco])", text)}


def summary(view: View, ending: Ending) -> list[str]:
    status = view.status()
    where = _where(status.place, status.depth)
    helpless = f", while {ending.helpless}" if ending.helpless else ""
    unscored = "" if view.mode == "normal" else f" Games in {view.mode} mode are not scored."
    if scenario := view.records.scenario():
        unscored = f" {scenario} Scenarios are not scored."
    classic = " It was a classic game." * (not view.records.ruleset.additions)
    return [
        printable(f"{status.name} the {status.rank}: {ending.cause}{helpless}, {where}."),
        f"{counted(view.score, 'point')} and {counted(status.gold, 'gold piece')}, "
        f"after {counted(status.turn, 'turn')}, at experience level {status.level}.",
        printable(f"The seed was {view.records.seed()}.{classic}{unscored}"),
    ]


def _where(place: str, depth: int) -> str:
    if not place:
        return f"on dungeon level {depth}"
    return f"on {place}" if place[-1].isdigit() else f"on the {place.removeprefix('The ')}"


def closing_lines(view: View, ending: Ending) -> list[str]:
    return [line for text in summary(view, ending) for line in wrap(text, _WIDTH)]


def _tombstone(view: View, ending: Ending) -> list[WindowLine]:
    status = view.status()
    words = [
        "HERE LIES",
        "",
        *wrap(status.name, _FACE)[:4],
        f"{status.gold} Au",
        "",
        *wrap(ending.cause, _FACE)[:4],
        "",
    ]
    stone = [
        f"    .{'-' * (_FACE - 4)}.",
        f"  .'{' ' * (_FACE - 2)}'.",
        *(f" | {centre(line, _FACE)} |" for line in words),
        f"_|{'_' * (_FACE + 2)}|_",
    ]
    epitaph = ("Here lies", status.name, f"{status.gold} Au", ending.cause)
    return [
        WindowLine("", cells=epitaph, shape="stone"),
        *(WindowLine(f"{'':24}{line}", shape="stone") for line in stone),
    ]
