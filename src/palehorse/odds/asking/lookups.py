"""Objects, monsters and rulesets as sheets. A name that is not known raises `entries.NotFound`."""

from collections.abc import Iterable, Sequence

from palehorse.content import catalogue
from palehorse.content.grammar import capital
from palehorse.content.rulesets import RulesetFiles
from palehorse.lookup import entries, tables
from palehorse.lookup.facts import card
from palehorse.odds.asking.sheet import Grid, Sheet
from palehorse.rules.queries.words import lore

_BY_LOOK = "by its look"


def _grid(headings: Sequence[str], rows: Iterable[tables.Row], caption: str = "") -> Grid:
    cells = [["" if value is None else str(value) for value in row] for row in rows]
    return Grid(caption, headings, cells).without_blank_columns()


def _rules(ruleset: RulesetFiles) -> str:
    packs = ", ".join(pack.name for pack in ruleset.packs)
    game = "palehorse" if ruleset.additions else "classic palehorse"
    return f"Rules: {game}, with the Riders of {ruleset.name}." + f" Packs: {packs}." * bool(packs)


def item(ruleset: RulesetFiles, text: str) -> Sheet:
    t, rules = entries.study(ruleset), _rules(ruleset)
    if look := entries.find_look(t, text):
        remarks = [tables.PRICE_BY_TYPE, *entries.hatreds(t, [look.material])]
        return Sheet(look.name, [rules], [_grid(tables.TYPES, [look])], footnotes=remarks)
    found = entries.find_item(t, text)
    own, kind = entries.figures(t, found), t.kind(found)
    count, name = (
        own.name.split(" ", 1) if found.quantity > 1 and not found.artifact else ("", own.name)
    )
    plus = f"{found.enchantment:+}" * bool(found.enchantment)
    own = own._replace(name=" ".join(filter(None, (count, plus, name))))
    if entries.goes_by_look(t, kind):
        grid = _grid(tables.TYPES, [own._replace(material="")])
        return Sheet(own.name, [rules], [grid], footnotes=[tables.MATERIAL_BY_LOOK])
    artifact, variants = t.artifact(found), entries.variants(t, found)
    armor = "" if own.ac is None else f", AC {own.ac}"
    powers = [" ".join(line.split()) for line in entries.powers(artifact)] if artifact else []
    return Sheet(
        own.name,
        [
            rules,
            f"{capital(own.material)}, weight {own.weight}, price {own.price}{armor}.",
            *powers,
        ],
        [_grid(tables.VARIANTS, map(tables.variant, variants))],
        footnotes=entries.hatreds(t, [each.figures.material for each in variants]),
    )


def every_item(ruleset: RulesetFiles) -> Sheet:
    t = entries.study(ruleset)
    rows = [
        each._replace(material=_BY_LOOK) if entries.goes_by_look(t, kind) else each
        for each, kind in zip(entries.every_type(t), t.catalogue.objects.values(), strict=True)
    ]
    heading = "Every type of object, in its base material"
    return Sheet(heading, [_rules(ruleset)], [_grid(tables.TYPES, rows)])


def monster(ruleset: RulesetFiles, text: str) -> Sheet:
    t = entries.study(ruleset)
    species = entries.find_species(t, text)
    facts = {"Symbol": species.symbol.strip()} | card.figures(t, species)
    return Sheet(
        species.name,
        [_rules(ruleset)],
        [_grid(("Figure", "Value"), [(label, fact) for label, fact in facts.items() if fact])],
        footnotes=entries.hatreds(t, lore.hated(t, species)),
    )


def every_monster(ruleset: RulesetFiles) -> Sheet:
    t = entries.study(ruleset)
    rows = (tables.monster(entries.monster_figures(t, s)) for s in t.catalogue.species.values())
    return Sheet("Every monster", [_rules(ruleset)], [_grid(tables.MONSTERS, rows)])


def riders(rulesets: Sequence[RulesetFiles]) -> Sheet:
    catalogues = [catalogue.load(each) for each in rulesets]
    headings = ["Rule", *(content.rules.name for content in catalogues)]
    grid = _grid(headings, (row for row in tables.rulesets(catalogues) if any(row[1:])))
    return Sheet("The Riders, by ruleset", ["A Rider's figures are Death's."], [grid])
