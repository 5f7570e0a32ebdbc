"""Granting as much of a wish as the rules allow."""

from palehorse.content.effects import does
from palehorse.content.schema.objects import ObjectType
from palehorse.content.terms import CURSED
from palehorse.rules.context import Context
from palehorse.rules.making import changes
from palehorse.rules.making import items as new_items
from palehorse.rules.making.wish_parser import Wish
from palehorse.rules.queries import objects
from palehorse.rules.queries.attributes import luck
from palehorse.state.item import Item


def grant(t: Context, wish: Wish, unlimited: bool) -> Item:
    """`unlimited` is debug mode, where a wish gets just what it says."""
    kind = _kind(t, wish, unlimited)
    item = new_items.make(t, kind.name)
    item.name = wish.name or item.name
    item.material = (unlimited and wish.material) or objects.base_material(t, kind).name
    item.quantity = 1 if wish.artifact else _quantity(t, kind, wish.count, unlimited)
    if wish.blessing is not None:
        item.blessing = wish.blessing if unlimited or luck(t) >= 0 else CURSED
    if wish.artifact and (unlimited or wish.artifact.name not in t.world.artifacts):
        changes.exalt(t, item, wish.artifact)
    if kind.of_species:
        _personalise(t, item, wish, unlimited)
    _enchant(t, item, wish, unlimited)
    _weather(t, item, wish, unlimited)
    _flag(t, item, wish.flags)
    return item


def is_refused(t: Context, wish: Wish) -> bool:
    """Whether a wish for an artifact comes to nothing."""
    artifact, made = wish.artifact, t.world.artifacts
    if artifact is None:
        return False
    own = objects.is_own_prize(t, artifact.name)
    return own or t.dice.below(len({*made, artifact.name})) > 1


def _kind(t: Context, wish: Wish, unlimited: bool) -> ObjectType:
    kind = t.dice.weighted(wish.kinds, [kind.probability + 1 for kind in wish.kinds])
    return t.catalogue.objects[kind.lookalike] if kind.lookalike and not unlimited else kind


def _personalise(t: Context, item: Item, wish: Wish, unlimited: bool) -> None:
    species, kind = t.catalogue.species.get(wish.species), t.kind(item)
    if species and kind.food:
        species = t.catalogue.species[species.corpse_of or species.name]
    if "spinach" in wish.flags:
        new_items.give_species(t, item, None)
    elif species:
        fitting = new_items.can_be_of(t, kind, species) and "unique" not in species.traits
        if fitting or unlimited:
            new_items.give_species(t, item, species)


def _quantity(t: Context, kind: ObjectType, count: int, unlimited: bool) -> int:
    if "stacks" not in kind.tags:
        return 1
    if kind.category == "coin":
        return count if unlimited else min(count, 5000)
    most = 20 if kind.quantity and kind.weapon else 7 if "candle" in kind.tags else 1
    return count if unlimited or count <= most or count < t.dice.die(6) else 1


def _enchant(t: Context, item: Item, wish: Wish, unlimited: bool) -> None:
    kind = t.kind(item)
    if wish.enchantment is not None and "enchantable" in kind.tags:
        asked = wish.enchantment
        if not unlimited and asked > max(t.dice.die(5), item.enchantment):
            asked = 0
        item.enchantment = -asked if not unlimited and asked > 2 and luck(t) < 0 else asked
    if wish.charges is not None and kind.charges:
        item.charges = max(0, wish.charges if unlimited else min(wish.charges, item.charges))
        item.extra.recharged = wish.recharged
    if does(t.catalogue, kind.effect, "wish") and not unlimited:
        item.charges, item.extra.recharged = 0, 1


def _weather(t: Context, item: Item, wish: Wish, unlimited: bool) -> None:
    ways = t.material(item).erodes
    if objects.is_erodible(t.kind(item)):
        item.erosion.proof |= wish.proof and (unlimited or luck(t) >= 0)
        item.erosion.wear = wish.erosion.get("wear", 0) if "rust" in ways or "burn" in ways else 0
        item.erosion.decay = (
            wish.erosion.get("decay", 0) if "corrode" in ways or "rot" in ways else 0
        )


def _flag(t: Context, item: Item, flags: list[str]) -> None:
    kind = t.kind(item)
    item.erosion.greased = "greased" in flags
    item.extra.poisoned = "poisoned" in flags and new_items.is_poisonable(kind)
    item.extra.diluted = "diluted" in flags and kind.category == "potion" and kind.liquid != "water"
    item.extra.historic = "historic" in flags and kind.name == t.staples.statue
    if "lockable" in kind.tags:
        item.box.locked = "locked" in flags or (item.box.locked and "unlocked" not in flags)
        item.box.trapped = "trapped" in flags
    if "empty" in flags:
        item.contents = []
    if "eaten" in flags:
        item.remains.eaten = objects.nutrition(t, item) // 2
    if "wet" in flags and kind.use == "towel":
        item.extra.wetness = t.dice.between(3, 7)
