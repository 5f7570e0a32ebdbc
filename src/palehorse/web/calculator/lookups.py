"""The entries for an item, a monster and a ruleset, as the command line has them."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from palehorse.content import catalogue, rulesets
from palehorse.content.rulesets import RulesetFiles
from palehorse.lookup.tables import item_variants
from palehorse.odds.asking import lookups, values
from palehorse.odds.asking.fields import CLASSIC, Field
from palehorse.odds.asking.given import Library
from palehorse.odds.asking.report import Progress, flagged, quoted
from palehorse.odds.asking.sheet import Sheet
from palehorse.odds.refusals import BadQuestion, blaming
from palehorse.web.calculator.offers import ALL
from palehorse.web.calculator.plots import Bar, Bars
from palehorse.web.calculator.tabs import RIDERS, TABS, Question


class Entry(NamedTuple):
    sheet: Sheet
    bars: Sequence[Bars] = ()
    remarks: Sequence[str] = ()


def entries(question: Question, library: Library, progress: Progress) -> list[Entry]:
    """One for each name in a list, under each ruleset in a list."""
    names = _listed(RIDERS, question)
    with blaming(RIDERS.name):
        chosen = list(map(library.ruleset, rulesets.NAMES if names == [ALL] else names))
    subject = TABS[question.about].looks_up[0]
    if subject is RIDERS:
        return [_riders(chosen, library)]
    with blaming(CLASSIC.name):
        asked = product(chosen, _editions(question))
        chosen = list(dict.fromkeys(catalogue.find(each, classic=on) for each, on in asked))
    pairs, found = list(product(_listed(subject, question), chosen)), []
    for text, ruleset in pairs:
        words = [quoted(text), flagged(RIDERS.name, ruleset.name) * (ruleset.name != RIDERS.usual)]
        words += ["--classic"] * (not ruleset.additions)
        with blaming(subject.name):
            sheet, bars, _ = (_item if question.about == "item" else _monster)(ruleset, text)
        found.append(Entry(replace(sheet, command=_command(question.about, words, library)), bars))
        progress(len(found) / len(pairs))
    return found


def _editions(question: Question) -> list[bool]:
    """Whether each is classic."""
    return [bool(value) for value in _values(CLASSIC, question, "no")]


def _listed(field: Field, question: Question) -> list[str]:
    return [str(value or field.usual) for value in _values(field, question, field.usual)]


def _values(field: Field, question: Question, usual: str) -> list[values.Value]:
    text, *more = dict(question.typed).get(field.name, [usual])
    if more:
        raise BadQuestion("must be given once. For several, put commas between.", field.name)
    return values.read(field, text)


def _command(name: str, words: list[str], library: Library) -> str:
    packs = (flagged("pack", folder) for folder in library.folders)
    return " ".join(filter(None, ("palehorse", name, *words, *packs)))


def _item(ruleset: RulesetFiles, text: str) -> Entry:
    sheet, variants = lookups.item(ruleset, text), item_variants(ruleset, text)

    def chart(title: str, amounts: list[int], unit: str = "") -> Bars:
        bars = [
            Bar(each.figures.material, n / (max(amounts) or 1), f"{n}{unit}", colour)
            for (each, colour), n in zip(variants, amounts, strict=True)
        ]
        return Bars(title, bars)

    charts = [
        chart("How often it is made of each", [each.percent for each, _ in variants], "%"),
        chart("Weight", [each.figures.weight for each, _ in variants]),
    ]
    return Entry(sheet, charts if len(variants) > 1 else ())


def _monster(ruleset: RulesetFiles, text: str) -> Entry:
    return Entry(lookups.monster(ruleset, text))


def _riders(chosen: list[RulesetFiles], library: Library) -> Entry:
    # The command takes no packs, and without them its figures could differ.
    command = "" if library.folders else _command("riders", [c.name for c in chosen], library)
    summaries = [f"{each.name}: {catalogue.load(each).rules.summary}" for each in chosen]
    return Entry(replace(lookups.riders(chosen), command=command), remarks=summaries)
