"""Objects and spells as data, with nothing in them that the hero has not learned."""

from typing import NamedTuple

from palehorse.content.terms import Category, Slot
from palehorse.rules.context import Context
from palehorse.rules.queries import customs, objects, spells
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import impressions, item_names
from palehorse.state.geometry import Spot
from palehorse.state.hero import KnownSpell
from palehorse.state.item import Item


class Thing(NamedTuple):
    """None, or "", stands for what is not known."""

    name: str
    """Of one of them, such as "oak wand" or "mithril chain mail"."""
    kind: str
    """The true type."""
    look: str
    """What the type is called while it is unknown."""
    category: Category
    quantity: int
    letter: str
    slot: Slot | None
    """Where it is worn or held."""
    material: str
    blessing: int | None
    enchantment: int | None
    charges: int | None
    species: str
    artifact: str
    for_sale: bool


class Spell(NamedTuple):
    name: str
    level: int
    chance: int
    """Percent, of casting it."""
    turns_left: int


def thing(t: Context, item: Item) -> Thing:
    kind, seen = t.kind(item), item.known.seen or objects.tagged(t, item, "known")
    genuine = "false-amulet" not in kind.tags or item.known.enchantment
    counted = item.known.enchantment and kind.charges and not kind.light
    return Thing(
        item_names.type_name(t, item),
        item.kind if seen and genuine and item_names.is_known(t, kind) else "",
        item_names.appearance(t, kind) if seen else "",
        kind.category,
        item.quantity,
        item.letter,
        item.slot,
        item.material if item.known.seen and impressions.shows_its_material(t, item) else "",
        item.blessing if customs.knows_blessing(t, item) else None,
        item.enchantment if item.known.enchantment else None,
        item.charges if counted else None,
        item.species if item.known.contents or "sealed" not in kind.tags else "",
        item.artifact if item.known.seen else "",
        item.ownership.lot > 0,
    )


def lying_at(t: Context, spot: Spot) -> list[Thing]:
    """The whole heap, in the order of the menu that picks it up, or else just its top."""
    memory = t.level.memory
    top, heap = memory.items.get(spot), memory.heaps.get(spot, [])
    if top is None or (spot != t.you.spot and has(t, t.you, "hallucinating")):
        return []
    whole = any(item.id == top.id for item in heap)
    shop = t.level.shop_at(spot) if t.level.shops else None
    ordered = objects.in_pack_order(t, heap[::-1]) if whole else [top]
    selling = shop is not None and shop.visited
    return [thing(t, item)._replace(letter="", for_sale=selling) for item in ordered]


def spell(t: Context, known: KnownSpell) -> Spell:
    book = t.catalogue.objects[known.book]
    assert book.spell is not None
    left = max(0, known.forgotten_at - t.world.turn)
    return Spell(
        spells.spell_name(known.book), book.spell.level, spells.success_chance(t, book), left
    )
