"""What is shown when the game is over."""

from textwrap import wrap

from palehorse.engine.view import View
from palehorse.rules.queries.grammar import counted, printable
from palehorse.ui import menus, prompts
from palehorse.ui.console import Console, Dialogue
from palehorse.world.world import Ending

_FACE = 22


def disclose(console: Console, view: View, ending: Ending) -> Dialogue[None]:
    records = view.records
    offers = {
        "Do you want your possessions identified?": menus.row_lines(records.possessions()),
        "Do you want to see your attributes?": menus.text_lines("", records.character()),
        "Do you want an account of creatures vanquished?": menus.text_lines("", records.kills()),
        "Do you want to see the dungeon overview?": menus.text_lines("", records.overview()),
    }
    for prompt, lines in offers.items():
        answer = (yield from prompts.yes_no(console, prompt, "ynq")) if lines else "n"
        if answer == "y":
            yield from menus.read(console, lines)
        elif answer != "n":
            break
    stone = _tombstone(view, ending) if ending.outcome == "died" else []
    page = [*stone, "", *summary(view, ending)]
    # A window this tall takes the whole screen.
    yield from menus.read(console, menus.text_lines("", [*page, *[""] * (22 - len(page))]))


def summary(view: View, ending: Ending) -> list[str]:
    status = view.status()
    where = f"on the {status.place}" if status.place else f"on dungeon level {status.depth}"
    helpless = f", while {ending.helpless}" if ending.helpless else ""
    unscored = "" if view.mode == "normal" else f" Games in {view.mode} mode are not scored."
    if scenario := view.records.scenario():
        unscored = f" {scenario} Scenarios are not scored."
    return [
        printable(f"{status.name} the {status.rank}: {ending.cause}{helpless}, {where}."),
        f"{counted(view.records.score(), 'point')} and {counted(status.gold, 'gold piece')}, "
        f"after {counted(status.turn, 'turn')}, at experience level {status.level}.",
        printable(f"The seed was {view.records.seed()}.{unscored}"),
    ]


def _tombstone(view: View, ending: Ending) -> list[str]:
    status = view.status()
    words = [
        "HERE LIES",
        "",
        status.name[:_FACE],
        f"{status.gold} Au",
        "",
        *wrap(ending.cause, _FACE)[:4],
        "",
    ]
    stone = [
        f"    .{'-' * (_FACE - 4)}.",
        f"  .'{' ' * (_FACE - 2)}'.",
        *(f" | {line:^{_FACE}} |" for line in words),
        f"_|{'_' * (_FACE + 2)}|_",
    ]
    return ["", *(f"{'':24}{line}" for line in stone)]
