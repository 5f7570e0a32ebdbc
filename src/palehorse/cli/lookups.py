"""`palehorse item`, `monster` and `hero`: figures for people, or as JSON."""

import json
import re
import shutil
import sys
from collections.abc import Sequence
from itertools import zip_longest

from rich.console import Console
from rich.table import Table

from palehorse.cli.options import BadInput
from palehorse.cli.printing import cell, show
from palehorse.content import catalogue, rulesets
from palehorse.content.rulesets import RulesetFiles
from palehorse.engine.new_game import Setup, for_seed
from palehorse.lookup import comparison, entries, tables
from palehorse.lookup.facts import card

_TERMINAL_COLOURS = {
    "black": "bright_black",
    "brown": "yellow",
    "gray": "white",
    "yellow": "bright_yellow",
    "white": "bright_white",
    "lightcyan": "bright_cyan",
}


def print_table(
    headings: Sequence[str], rows: Sequence[Sequence[object]], styles: Sequence[str] = ()
) -> None:
    """A column with nothing in it is left out, and one of numbers is set to the right."""
    columns = [n for n in range(len(headings)) if any(row[n] not in ("", None) for row in rows)]
    table = Table(box=None, pad_edge=False)
    for n in columns:
        numeric = all(re.fullmatch(r"[-<>]?[0-9.]*%?|None|unaligned", str(row[n])) for row in rows)
        table.add_column(cell(headings[n]), justify="right" if numeric else "left", overflow="fold")
    for row, style in zip_longest(rows, styles, fillvalue=""):
        table.add_row(*(cell(row[n]) for n in columns), style=style)
    room = None if sys.stdout.isatty() else 200
    console = Console(markup=False, emoji=False, highlight=False, width=room)
    with console.capture() as captured:
        console.print(table)
    print("\n".join(line.rstrip() for line in captured.get().splitlines()))


def show_every_item(ruleset: RulesetFiles, as_json: bool) -> None:
    everything = entries.every_type(entries.study(ruleset))
    if as_json:
        print("\n".join(json.dumps(each._asdict()) for each in everything))
    else:
        print_table(tables.TYPES, everything)


def show_item(text: str, ruleset: RulesetFiles, as_json: bool) -> None:
    t = entries.study(ruleset)
    if look := entries.find_look(t, text):
        _show_look(look, entries.hatreds(t, [look.material]), as_json)
        return
    try:
        item = entries.find_item(t, text)
    except entries.NotFound as error:
        raise BadInput(str(error)) from error
    own, is_nominal = entries.figures(t, item), entries.goes_by_look(t, t.kind(item))
    if as_json:
        print(json.dumps(own._asdict() | ({"material_by_look": True} if is_nominal else {})))
        return
    if is_nominal:
        show(f"{own.name}: weight {own.weight}, price {own.price}\n")
        show(tables.MATERIAL_BY_LOOK)
        return
    armor = "" if own.ac is None else f", AC {own.ac}"
    show(f"{own.name}: {own.material}, weight {own.weight}, price {own.price}{armor}\n")
    if artifact := t.artifact(item):
        show("\n".join(entries.powers(artifact)), end="\n\n")
    variants = entries.variants(t, item)
    rows = [
        (f"{'>' if material == own.material else ' '} {material}", *rest)
        for material, *rest in map(tables.variant, variants)
    ]
    colours = [t.catalogue.materials[each.figures.material].colour for each in variants]
    headings = (f"  {tables.VARIANTS[0]}", *tables.VARIANTS[1:])
    print_table(headings, rows, [_TERMINAL_COLOURS.get(colour, colour) for colour in colours])
    if hatreds := entries.hatreds(t, [each.figures.material for each in variants]):
        show("\n" + "\n".join(hatreds))


def _show_look(look: entries.Figures, hatreds: list[str], as_json: bool) -> None:
    if as_json:
        print(json.dumps(look._asdict()))
    else:
        show(f"{look.name}: {look.material}, weight {look.weight}\n")
        show("\n".join([tables.PRICE_BY_TYPE, *hatreds]))


def show_monsters(text: str | None, ruleset: RulesetFiles, as_json: bool) -> None:
    """One species, or with no name all of them."""
    try:
        t = entries.study(ruleset)
        chosen = [entries.find_species(t, text)] if text else list(t.catalogue.species.values())
    except entries.NotFound as error:
        raise BadInput(str(error)) from error
    everyone = [entries.monster_figures(t, species) for species in chosen]
    if as_json:
        print("\n".join(json.dumps(each._asdict()) for each in everyone))
    elif text:
        show(f"{chosen[0].symbol} {chosen[0].name}\n".lstrip())
        show("\n".join(card.page(t, chosen[0])))
        if hatreds := entries.hatreds(t, everyone[0].hates):
            show("\n" + "\n".join(hatreds))
    else:
        print_table(tables.MONSTERS, [tables.monster(each) for each in everyone])


def show_rulesets(given: Sequence[str], as_json: bool) -> None:
    catalogues = [catalogue.load(catalogue.find(name)) for name in given or rulesets.NAMES]
    columns = [comparison.column(content) for content in catalogues]
    if as_json:
        for content, column in zip(catalogues, columns, strict=True):
            print(json.dumps({"name": content.rules.name, **column}))
        return
    short = len(columns) > 3
    names = [c.rules.name.removeprefix("nethack-" * short) for c in catalogues]
    # As many side by side as the window holds, and then the rest below.
    room = shutil.get_terminal_size((200, 0)).columns if sys.stdout.isatty() else 200
    across = max(1, (room - 22) // 12)
    for first in range(0, len(columns), across):
        rows = tables.rulesets(catalogues[first : first + across])
        show("\n" * bool(first), end="")
        print_table(("", *names[first : first + across]), rows)


def show_heroes(first: Setup, count: int, as_json: bool) -> None:
    for n in range(count):
        hero = entries.new_hero(for_seed(first, first.seed + n))
        if as_json:
            print(json.dumps(hero))
            continue
        scores = " ".join(
            f"{name.capitalize()}:{score}" for name, score in hero["attributes"].items()
        )
        show(
            "\n" * bool(n)
            + "Seed {seed}: {alignment} {gender} {race} {role}, with a {pet}".format(**hero)
        )
        show(f"{scores}  HP:{hero['hp']} Pw:{hero['energy']} AC:{hero['ac']} $:{hero['gold']}")
        show("\n".join(f"  {name}" for name in hero["inventory"]))
