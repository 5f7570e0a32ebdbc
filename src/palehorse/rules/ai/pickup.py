"""Monsters that collect things."""

from typing import Final

from palehorse.content.groups import COLLECTS
from palehorse.content.terms import Category
from palehorse.content.traits import Trait
from palehorse.rules.ai import supplies
from palehorse.rules.context import Context
from palehorse.rules.core import items, status
from palehorse.rules.queries import gear, load, objects, physique
from palehorse.rules.queries.hatred import will_touch
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.traits import has, has_any
from palehorse.rules.queries.words import item_names
from palehorse.rules.queries.words.messages import tell_seen
from palehorse.state import geometry
from palehorse.state.creature import Creature
from palehorse.state.geometry import WIDTH, Spot, X
from palehorse.state.item import Item

_TASTES: Final[dict[Category, Trait]] = {
    "coin": "likes-gold",
    "gem": "likes-gems",
    **dict.fromkeys(("weapon", "armor", "food"), "collects-gear"),
    **dict.fromkeys(("amulet", "potion", "scroll", "wand", "ring", "spellbook"), "likes-magic"),
}
_FURTHEST_PRIZE: Final = 5


def collects(t: Context, who: Creature) -> bool:
    return has_any(t, who, COLLECTS) and not who.shrine


def can_lift(t: Context, who: Creature, item: Item) -> bool:
    if item.extra.shackled or has(t, who, "cannot-pick-up") or not will_touch(t, who, item):
        return False
    if item.kind == t.staples.boulder:
        strong = has(t, who, "throws-boulders") and "sokoban" not in t.level.flags
        return strong and all(i.kind != t.staples.boulder for i in who.pack)
    if item.kind == t.staples.corpse and not (
        _is_a_weapon(t, who, item) or supplies.knows(t, who, item)
    ):
        return False
    each = objects.weight(t, item) // (item.quantity if has(t, who, "handless") else 1)
    room = load.capacity(t, who) - each
    return room >= 0 and load.carried(t, who) <= room


def _is_a_weapon(t: Context, who: Creature, body: Item) -> bool:
    armed = t.species(who).attack_by("weapon") and objects.is_petrifying(t, body)
    return bool(armed) and not physique.would_be_stoned_by(t, who, body)


def _wants(t: Context, who: Creature, item: Item) -> bool:
    taste = _TASTES.get(t.kind(item).category)
    liked = taste is not None and has(t, who, taste) and item.kind != t.staples.rock
    if not liked and item.kind != t.staples.boulder and not supplies.knows(t, who, item):
        return False
    return not objects.tagged(t, item, "scares") and can_lift(t, who, item)


def prize_nearby(t: Context, who: Creature, reach: int = _FURTHEST_PRIZE) -> Spot | None:
    if "primitive" in t.level.flags:
        return None
    near = piles_within(t, who.spot, min(reach, _FURTHEST_PRIZE))
    for spot in geometry.by_distance(near, who.spot) if len(near) > 1 else near:
        is_tempted = ground.is_vacant(t, who, spot) and _is_tempted(t, who, t.level.piles[spot])
        if is_tempted and not t.level.is_unopened(spot):
            return spot
    return None


def piles_within(t: Context, centre: Spot, reach: int) -> list[Spot]:
    first, last = centre - reach * (WIDTH + 1), centre + reach * (WIDTH + 1)
    left, right = X[centre] - reach, X[centre] + reach
    return [spot for spot in t.level.piles if first <= spot <= last and left <= X[spot] <= right]


def _is_tempted(t: Context, who: Creature, pile: list[Item]) -> bool:
    return any(_wants(t, who, item) and not item.ownership.lot for item in pile)


def pick_up(t: Context, who: Creature) -> bool:
    """Returns whether it took something from its square."""
    item = next((item for item in items.pile_at(t, who.spot) if _wants(t, who, item)), None)
    if item is None or item.ownership.lot or t.level.is_unopened(who.spot):
        return False
    if ground.has_floor(t, who.spot):
        lift(t, who, item)
        return True
    return False


def lift(t: Context, who: Creature, item: Item) -> None:
    lifted = items.lift(t, who.spot, item, int(has(t, who, "handless")))
    if t.world.options.verbose:
        tell_seen(t, "{A} picks up {it}.", who, it=lifted)
    _try_on(t, who, items.give(t, who, lifted))


def _try_on(t: Context, who: Creature, item: Item) -> None:
    slot, armor = physique.place_for(t, who, item), t.kind(item).armor
    if slot is None:
        return
    old = who.using(slot)
    if old and (old.blessing < 0 or objects.armor_points(t, old) >= objects.armor_points(t, item)):
        return
    if slot == "shield" and gear.is_two_handed(t, who.using("weapon")):
        return
    tell_seen(t, "{A} puts on {it}.", who, it=item_names.brief(t, item))
    items.equip(t, who, item, slot)
    status.give(t, who, "occupied", armor.delay if armor else 0)
