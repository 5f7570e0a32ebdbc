"""A monster's choice of weapon."""

from palehorse.rules.context import Context
from palehorse.rules.core import items
from palehorse.rules.queries import gear, objects, physique
from palehorse.rules.queries.hatred import will_touch
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import item_names
from palehorse.rules.queries.words.messages import tell_seen
from palehorse.state.creature import Creature
from palehorse.state.item import Item


def _punch(t: Context, item: Item) -> int:
    arms = t.kind(item).weapon
    return arms.small.most + item.enchantment + 10 * bool(item.artifact) if arms else 0


def _usable(t: Context, who: Creature, use: str) -> Item | None:
    can_heft = has(t, who, "strong") and not who.using("shield")
    usable = [
        item
        for item in who.pack
        if (arms := t.kind(item).weapon) and arms.use == use and (arms.hands == 1 or can_heft)
        if will_touch(t, who, item)
    ]
    return max(usable, key=lambda item: _punch(t, item), default=None)


def best_melee_weapon(t: Context, who: Creature) -> Item | None:
    corpses = [item for item in who.pack if item.kind == t.staples.corpse]
    safe = [body for body in corpses if not physique.would_be_stoned_by(t, who, body)]
    return next((b for b in safe if objects.is_petrifying(t, b)), None) or _usable(t, who, "melee")


def best_polearm(t: Context, who: Creature) -> Item | None:
    return _usable(t, who, "reach")


def _is_worth_throwing(t: Context, who: Creature, food: Item) -> bool:
    """An egg that stones, or for some a pie."""
    kind = t.kind(food)
    pie = kind.use == "pie" and has(t, who, "throws-pies")
    return pie or (kind.impact is not None and objects.is_petrifying(t, food))


def best_missile(t: Context, who: Creature) -> tuple[Item, Item | None] | None:
    """Something to throw or shoot, with its launcher if it needs one."""
    if mess := next((item for item in who.pack if _is_worth_throwing(t, who, item)), None):
        return mess, None
    for item in who.pack:
        arms = t.kind(item).weapon
        if item.kind == t.staples.boulder:
            return item, None
        if arms is None or gear.is_welded(t, item) or not will_touch(t, who, item):
            continue
        if arms.use == "missile" or (arms.throwable and (item.quantity > 1 or not item.slot)):
            return item, None
        bows = [bow for bow in who.pack if gear.launches(t, bow, item) and will_touch(t, who, bow)]
        if launcher := next(iter(bows), None):
            return item, launcher
    return None


def ready(t: Context, who: Creature, weapon: Item | None) -> bool:
    """Take up a weapon. Returns whether that used the monster's action."""
    held = who.using("weapon")
    if weapon is None or weapon is held or gear.is_welded(t, held):
        return False
    items.equip(t, who, weapon, "weapon")
    weapon.known.seen |= tell_seen(
        t, "{A} wields {it}!", who, it=item_names.brief(t, _as_seen(weapon), "a", 1)
    )
    return True


def _as_seen(weapon: Item) -> Item:
    return weapon.as_seen()
