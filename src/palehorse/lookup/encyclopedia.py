"""Pages about a monster, an object or a material, as plain lines and figures."""

from palehorse.content.grammar import capital, listed
from palehorse.content.rulesets import RulesetFiles
from palehorse.content.schema.materials import Material, Shape
from palehorse.content.suggestions import hint
from palehorse.content.terms import Colour
from palehorse.lookup import entries
from palehorse.rules.context import Context
from palehorse.state.item import Item
from palehorse.view.view import View

_SHAPES: dict[Shape, str] = {
    "any": "A weapon",
    "sharp": "A sharp weapon",
    "blade": "A blade",
    "blunt": "A blunt weapon",
}


def item_variants(ruleset: RulesetFiles, text: str) -> list[tuple[entries.Variant, Colour]]:
    """With each material's colour. There are none if the material goes by a shuffled look."""
    t = entries.study(ruleset)
    item = None if entries.find_look(t, text) else entries.find_item(t, text)
    if item is None or entries.goes_by_look(t, t.kind(item)):
        return []
    materials = t.catalogue.materials
    return [(each, materials[each.figures.material].colour) for each in entries.variants(t, item)]


def page(view: View, name: str) -> list[str]:
    t = entries.study(view.records.ruleset)
    for material in t.catalogue.materials.values():
        if name.lower() in (material.name, material.adjective):
            return _material(t, material)
    if name.lower() in ("forge", "cold forge") and (lines := _forge(t)):
        return lines
    if len(monster := view.records.entry(name)) > 1:
        return monster
    try:
        return _object(t, entries.find_item(t, name))
    except entries.NotFound as error:
        content = t.catalogue
        near = hint(name, [*content.species, *content.objects, *content.materials])
        return [str(error) if "could be" in str(error) else f"There is no entry for that.{near}"]


def _forge(t: Context) -> list[str]:
    rules, materials = t.catalogue.forging, t.catalogue.materials.values()
    worked = sorted((each.forging.difficulty, each.name) for each in materials if each.forging)
    lines = [
        "Forge",
        "",
        "Stand on one and use #forge to remake a weapon or armor in another material.",
        f"That uses up things made of it: the new weight, and {rules.waste}% more.",
        "A failure wastes the stock, and may mar the piece, ruin it, or burn you.",
        "Dexterity, Luck and a hammer help. Big pieces are harder.",
        f"A forge has {rules.heats.least} to {rules.heats.most} heats, then goes cold for good.",
        "A smith will do the work without risk, for a price: #chat.",
        "",
        f"From easy to hard: {listed([name for _, name in worked])}.",
    ]
    return lines if worked else []


def _material(t: Context, material: Material) -> list[str]:
    iron, working = t.catalogue.materials["iron"], material.forging
    facts = {
        "It hampers spells, as armor.": material.metal,
        "It may shatter in a fight.": material.brittle,
        "It hurts shades.": material.spectral_damage is not None,
        "As armor, it softens level drain.": material.soaks_drain,
        "As armor, it wards off illness.": material.wards_illness,
        f"It can {listed(list(material.erodes), 'or')}.": material.erodes,
        f"At a forge, its difficulty is {working and working.difficulty}.": working,
        **{
            f"{_SHAPES[shape]} does {plus:+} damage.": plus
            for shape, plus in material.damage.items()
        },
    }
    weight, price = material.density / iron.density, material.price / iron.price
    return [
        capital(material.name),
        "",
        f"Beside iron: {weight:.0%} of the weight, {price:.0%} of the price, and armor "
        f"{material.ac - iron.ac:+}.",
        *(fact for fact, holds in facts.items() if holds),
        *entries.hatreds(t, [material.name]),
    ]


def _object(t: Context, item: Item) -> list[str]:
    kind, own, artifact = t.kind(item), entries.figures(t, item), t.artifact(item)
    facts = [f"{capital(kind.category)}: weight {own.weight}, price {own.price}."]
    if kind.spell:
        facts.append(f"A level {kind.spell.level} {kind.spell.school} spell.")
    if kind.food and kind.food.nutrition:
        facts.append(f"Nutrition {kind.food.nutrition}.")
    if kind.weapon:
        facts.append(f"It uses the {kind.weapon.skill} skill.")
    if kind.confers:
        facts.append(f"It gives {listed([trait.replace('-', ' ') for trait in kind.confers])}.")
    facts += entries.powers(artifact) if artifact else []
    if not (kind.weapon or kind.armor or kind.materials):
        return [capital(own.name), "", *facts]
    rows = [_row(each) for each in entries.variants(t, item)]
    return [capital(own.name), "", *facts, "", "Material    Odds Weight  Price", *rows]


def _row(variant: entries.Variant) -> str:
    _, material, weight, price, ac = variant.figures
    use = variant.damage or ("" if ac is None else f"AC {ac}")
    figures = f"{material:<11}{variant.percent:>4}%{weight:>7}{price:>7}"
    return f"{figures}  {use:<15}{', '.join(variant.notes)}"[:78]
