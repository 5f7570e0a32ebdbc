"""Monsters that collect things."""

from palehorse.content.terms import Category
from palehorse.content.traits import Trait
from palehorse.rules.core import items
from palehorse.rules.queries import ground, item_names, load, objects
from palehorse.rules.queries.hatred import will_touch
from palehorse.rules.queries.messages import tell
from palehorse.rules.queries.traits import has, traits_of
from palehorse.rules.turn import Turn
from palehorse.world.creature import Creature
from palehorse.world.geometry import Spot, squared, steps_between
from palehorse.world.item import Item

_TASTES: dict[Category, Trait] = {
    "coin": "likes-gold",
    "gem": "likes-gems",
    **dict.fromkeys(("weapon", "armor", "food"), "collects-gear"),
    **dict.fromkeys(("amulet", "potion", "scroll", "wand", "ring", "spellbook"), "likes-magic"),
}
_COLLECTORS = frozenset(_TASTES.values())


def collects(t: Turn, who: Creature) -> bool:
    return not _COLLECTORS.isdisjoint(traits_of(t, who)) and not who.shrine


def can_lift(t: Turn, who: Creature, item: Item) -> bool:
    each = objects.weight(t, item) // (item.quantity if has(t, who, "handless") else 1)
    if item.shackled or not will_touch(t, who, item):
        return False
    return item.kind != objects.CORPSE and load.carried(t, who) + each <= load.capacity(t, who)


def _wants(t: Turn, who: Creature, item: Item) -> bool:
    taste = _TASTES.get(t.kind(item).category)
    if taste is None or not has(t, who, taste) or item.kind == "rock":
        return False
    return not objects.tagged(t, item, "scares") and can_lift(t, who, item)


def prize_nearby(t: Turn, who: Creature) -> Spot | None:
    here = who.spot
    spots = [
        spot
        for spot, pile in t.level.piles.items()
        if steps_between(spot, here) <= 5
        and ground.is_vacant(t, who, spot)
        and any(_wants(t, who, item) for item in pile)
    ]
    return min(spots, key=lambda spot: squared(spot, here), default=None)


def pick_up(t: Turn, who: Creature) -> bool:
    """Returns whether it took something from its square."""
    item = next((item for item in items.pile_at(t, who.spot) if _wants(t, who, item)), None)
    if item and ground.has_floor(t, who.spot):
        lift(t, who, item)
        return True
    return False


def lift(t: Turn, who: Creature, item: Item) -> None:
    lifted = items.lift(t, who.spot, item, int(has(t, who, "handless")))
    tell(t, "{A} picks up {it}.", who, it=item_names.describe(t, lifted))
    items.give(t, who, lifted)
