"""Weapons and armor, and what each material makes of them."""

from palehorse.content.schema.objects import Armor, ObjectType, Weapon
from palehorse.lookup import entries
from palehorse.lookup.facts import words
from palehorse.lookup.facts.fact import Fact, Table
from palehorse.rules.context import Context
from palehorse.rules.equipment import qualities
from palehorse.rules.making import items as new_items
from palehorse.rules.queries import objects
from palehorse.state.item import Item

_SLOTS = {"body": "A suit", "gloves": "Gloves", "boots": "Boots"}
_NOTES_FIT = 30


def facts(t: Context, kind: ObjectType) -> list[Fact]:
    item = new_items.plain(t, kind.name)
    if kind.weapon:
        return weapon(t, item, kind.weapon)
    if kind.armor:
        return [armor(t, item, kind.armor)]
    heavy = kind.impact_damage
    return [Fact("Damage", f"{words.dice(heavy)}." if heavy else "")]


def weapon(t: Context, item: Item, arms: Weapon) -> list[Fact]:
    kind = t.kind(item)
    small, _, large = qualities.damage(t, item).partition(" / ")
    damage = small if small == large else f"{small} against the small, {large} against the large"
    figures = [
        f"{arms.to_hit:+} to hit" * bool(arms.to_hit),
        "two-handed" * (arms.hands == 2),
        "balanced for throwing" * arms.throwable,
        f"{arms.skill} skill",
    ]
    favoured = kind.favours and f"With its own launcher or ammunition, {words.people(kind.favours)} shoot once more"
    use = "" if kind.category == "gem" else words.glossary().wieldings[arms.use]
    return [
        Fact("Damage", f"{damage}." if damage else ""),
        Fact("Weapon", words.prose([words.commas(figures), use, _partners(t, arms), favoured or ""])),
    ]


def _partners(t: Context, arms: Weapon) -> str:
    """A launcher's ammunition, or the other way round."""
    wanted = {"launcher": "ammunition", "ammunition": "launcher"}.get(arms.use)
    found = [
        "gems and stones" if other.category == "gem" else other.name
        for other in t.catalogue.objects.values()
        if other.weapon and (other.weapon.use, other.weapon.skill) == (wanted, arms.skill)
    ]
    return f"It goes with: {', '.join(dict.fromkeys(found))}" if found else ""


def armor(t: Context, item: Item, piece: Armor) -> Fact:
    cancellation = objects.cancellation(t, item)
    figures = [
        f"{_SLOTS.get(piece.slot, f'A {piece.slot}')}: AC {objects.armor_points(t, item)}",
        f"MC {cancellation}" * bool(cancellation),
        f"{words.several(piece.delay, 'turn')} to put on" * bool(piece.delay),
    ]
    safe = "It can safely be enchanted from +5" * ("elven" in t.kind(item).tags)
    return Fact("Armor", words.prose([words.commas(figures), safe]))


def materials(t: Context, kind: ObjectType) -> list[Fact]:
    if entries.goes_by_look(t, kind):
        return [Fact("Material", "It goes by its look, which is shuffled.")]
    variants = entries.variants(t, new_items.plain(t, kind.name))
    if len(variants) == 1:
        says_enough = kind.category in ("potion", "scroll", "spellbook", "food", "venom")
        own = variants[0]
        return [] if says_enough else [Fact("Material", words.commas([own.figures.material, *own.notes]))]
    rows = [_row(each) for each in variants]
    headings = ("Material", "Odds", "Weight", "Price", "AC" if kind.armor else "Damage", "Notes")
    kept = [n for n in range(len(headings)) if any(row[n] for row in rows)]
    table = Table(tuple(headings[n] for n in kept), tuple(tuple(row[n] for n in kept) for row in rows))
    return [Fact("Materials", "", table)]


def _row(variant: entries.Variant) -> tuple[str, ...]:
    _, material, weight, price, ac = variant.figures
    use = variant.damage.replace(" ", "") or ("" if ac is None else str(ac))
    notes = list(variant.notes)
    while len(", ".join(notes)) > _NOTES_FIT:
        notes.pop(0 if len(notes) > 2 else -1)
    return (material, f"{variant.percent}%", str(weight), str(price), use, ", ".join(notes))
