"""The headings and rows of the look-ups, for a terminal or a wiki."""

from collections.abc import Sequence

from palehorse.content.catalogue import Catalogue
from palehorse.content.rulesets import RulesetFiles
from palehorse.content.terms import Colour
from palehorse.lookup import comparison, entries
from palehorse.lookup.entries import MonsterFigures, Variant

Row = tuple[str | int | None, ...]

TYPES = ("Name", "Material", "Weight", "Price", "AC")
VARIANTS = ("Material", "Odds", "Weight", "Price", "AC", "MC", "Small / large", "Notes")
MONSTERS = ("Name", "Level", "Speed", "AC", "MR", "Align", "Difficulty", "Xp", "Hates")
MATERIAL_BY_LOOK = "What it is made of goes by its look, which is shuffled."
PRICE_BY_TYPE = "Its price goes by its type, which is shuffled."


def variant(each: Variant) -> Row:
    _, material, *figures = each.figures
    rest = (each.cancellation or "", each.damage, ", ".join(each.notes))
    return (str(material), f"{each.percent}%", *figures, *rest)


def monster(each: MonsterFigures) -> Row:
    return (*each[:8], ", ".join(each.hates))


def rulesets(catalogues: Sequence[Catalogue]) -> list[Row]:
    """A column for each."""
    columns = [comparison.column(content) for content in catalogues]
    return [(label, *(each[key] for each in columns)) for key, label in comparison.LABELS.items()]


def item_variants(ruleset: RulesetFiles, text: str) -> list[tuple[Variant, Colour]]:
    """With each material's colour. There are none if the material goes by a shuffled look."""
    t = entries.study(ruleset)
    item = None if entries.find_look(t, text) else entries.find_item(t, text)
    if item is None or entries.goes_by_look(t, t.kind(item)):
        return []
    materials = t.catalogue.materials
    return [(each, materials[each.figures.material].colour) for each in entries.variants(t, item)]
