"""`item`, `monster` and `riders` as wikitext or Markdown."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from palehorse.cli.formats import Markup
from palehorse.cli.options import DEFAULT, BadInput, content
from palehorse.content import rulesets
from palehorse.content.rulesets import RulesetFiles
from palehorse.lookup.entries import NotFound
from palehorse.odds.asking import lookups
from palehorse.odds.asking.report import flagged, quoted
from palehorse.odds.asking.sheet import Sheet

_ONE_AND_ALL: dict[
    str, tuple[Callable[[RulesetFiles, str], Sheet], Callable[[RulesetFiles], Sheet]]
] = {
    "item": (lookups.item, lookups.every_item),
    "monster": (lookups.monster, lookups.every_monster),
}


def entry(
    markup: Markup, command: str, text: str, riders: str, packs: tuple[str, ...], classic: bool
) -> None:
    """With no text, all of them."""
    (one, every), ruleset = _ONE_AND_ALL[command], content(riders, packs, classic)
    try:
        sheet = one(ruleset, text) if text else every(ruleset)
    except NotFound as error:
        raise BadInput(str(error)) from error
    markup.paste(replace(sheet, command=command_line(command, text, riders, packs, classic)))


def command_line(command: str, text: str, riders: str, packs: Sequence[str], classic: bool) -> str:
    words = ["palehorse", command, quoted(text) if text else "--all"]
    words += [flagged("riders", riders)] * (riders != DEFAULT) + ["--classic"] * classic
    return " ".join([*words, *(flagged("pack", folder) for folder in packs)])


def riders(markup: Markup, names: Sequence[str]) -> None:
    sheet = lookups.riders([content(name, ()) for name in names or rulesets.NAMES])
    paths = (f"./{name}" if name.startswith("-") else name for name in names)
    markup.paste(replace(sheet, command=" ".join(["palehorse", "riders", *map(quoted, paths)])))
