"""Weapons and armor, and what each material makes of them."""

from palehorse.content.grammar import counted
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
_SAID_ONCE = {
    "hampers spells": "Metal hampers spells",
    "turns rocks": "A hard one turns falling rocks",
}
"""Above the table, which has no room for them in each row."""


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
    favoured = (
        kind.favours
        and f"With its own launcher or ammunition, {words.people(kind.favours)} shoot once more"
    )
    use = words.glossary().wieldings[arms.use]
    return [
        Fact("Damage", f"{damage}." if damage else ""),
        Fact(
            "Weapon", words.prose([words.commas(figures), use, _partners(t, arms), favoured or ""])
        ),
    ]


def _partners(t: Context, arms: Weapon) -> str:
    """A launcher's ammunition, or the other way round."""
    wanted = {"launcher": "ammunition", "ammunition": "launcher"}.get(arms.use)
    found = [
        "gems and stones" if other.category == "gem" else other.name
        for other in t.catalogue.objects.values()
        if other.weapon and (other.weapon.use, other.weapon.skill) == (wanted, arms.skill)
    ]
    verb = "It shoots" if arms.use == "launcher" else "Launchers"
    return f"{verb}: {', '.join(dict.fromkeys(found))}" if found else ""


def armor(t: Context, item: Item, piece: Armor) -> Fact:
    slot = _SLOTS.get(piece.slot, f"A {piece.slot}")
    cancellation = objects.cancellation(t, item)
    figures = [
        f"{slot}: {counted(objects.armor_points(t, item), 'point')} of AC",
        f"MC {cancellation}" * bool(cancellation),
        f"{words.several(piece.delay, 'turn')} to put on" * bool(piece.delay),
    ]
    safe = "It is safe to enchant at up to +5" * ("elven" in t.kind(item).tags)
    return Fact("Armor", words.prose([words.commas(figures), safe]))


def materials(t: Context, kind: ObjectType) -> list[Fact]:
    if entries.goes_by_look(t, kind):
        return [Fact("Material", "It goes by its look, which is shuffled.")]
    variants = entries.variants(t, new_items.plain(t, kind.name))
    if len(variants) == 1:
        says_enough = kind.category in ("potion", "scroll", "spellbook", "food", "venom")
        own = variants[0]
        return (
            []
            if says_enough
            else [Fact("Material", words.commas([own.figures.material, *own.notes]))]
        )
    rows = [_row(each) for each in variants]
    headings = ("Material", "Odds", "Weight", "Price", "AC" if kind.armor else "Damage", "Notes")
    kept = [n for n in range(len(headings)) if any(row[n] for row in rows)]
    table = Table(
        tuple(headings[n] for n in kept), tuple(tuple(row[n] for n in kept) for row in rows)
    )
    notes = {note for each in variants for note in each.notes}
    if "int" in kind.boosts or "shadowsteel" in kind.tags:
        notes.discard("hampers spells")
    general = words.prose(text for note, text in _SAID_ONCE.items() if note in notes)
    return [Fact("Materials", general, table)]


def _row(variant: entries.Variant) -> tuple[str, ...]:
    _, material, weight, price, ac = variant.figures
    use = variant.damage or ("" if ac is None else str(ac))
    notes = [note for note in variant.notes if note not in _SAID_ONCE]
    return (material, f"{variant.percent or '<1'}%", str(weight), str(price), use, ", ".join(notes))
