"""What a creature's equipment adds up to."""

from palehorse.content.terms import ARMOR_SLOTS, TORSO_SLOTS, Slot
from palehorse.rules.context import Context
from palehorse.rules.queries import objects
from palehorse.rules.queries.attributes import boost, race
from palehorse.rules.queries.stats import stats_of
from palehorse.rules.queries.traits import from_gear, has
from palehorse.state.creature import Creature
from palehorse.state.item import Item


def worn_armor(who: Creature) -> list[Item]:
    return [item for item in who.pack if item.slot in ARMOR_SLOTS]


def armor_class(t: Context, who: Creature) -> int:
    ac = t.species(who).ac
    if who.pack:
        for item in stats_of(t, who).armor:
            ac -= objects.armor_points(t, item)
        ac -= boost(t, who, "protection")
    if who is not t.you:
        return ac
    if (hide := race(t).hide) and not t.hero.own_body:
        ac -= (who.level + hide[0]) // hide[1]
    return ac - t.hero.charms.protection - t.hero.faith.protection


def magic_cancellation(t: Context, who: Creature) -> int:
    best = max((objects.cancellation(t, item) for item in worn_armor(who)), default=0)
    if from_gear(t, who, "protection"):
        return min(3, best + 1)
    return max(best, int(who is t.you and t.hero.charms.protection + t.hero.faith.protection > 0))


def outermost(who: Creature) -> Item | None:
    return next(filter(None, map(who.using, TORSO_SLOTS)), None)


def some_armor(t: Context, who: Creature) -> Item | None:
    """A random worn piece, favouring the outer layer of the torso."""
    piece = outermost(who)
    slots: tuple[Slot, ...] = ("helmet", "gloves", "boots", "shield")
    for other in map(who.using, slots):
        if other and (piece is None or t.dice.one_in(4)):
            piece = other
    return piece


def has_hard_helmet(t: Context, who: Creature) -> bool:
    helmet = who.using("helmet")
    return helmet is not None and t.material(helmet).hard


def is_two_handed(t: Context, item: Item | None) -> bool:
    weapon = t.kind(item).weapon if item else None
    return weapon is not None and weapon.hands == 2


def is_welded(t: Context, item: Item | None) -> bool:
    if item is None or item.slot != "weapon" or item.blessing >= 0:
        return False
    kind = t.kind(item)
    return (objects.is_erodible(kind) and kind.armor is None) or kind.use == "tin-opener"


def has_free_hand(t: Context, who: Creature) -> bool:
    weapon, shield = who.using("weapon"), who.using("shield")
    if not is_welded(t, weapon):
        return True
    return not is_two_handed(t, weapon) and not (shield and shield.blessing < 0)


def launches(t: Context, launcher: Item | None, missile: Item) -> bool:
    bow = t.kind(launcher).weapon if launcher else None
    shot = t.kind(missile).weapon
    if bow is None or shot is None:
        return False
    return bow.use == "launcher" and shot.use == "ammunition" and bow.skill == shot.skill


def clings(t: Context, item: Item) -> bool:
    """The hero cannot be rid of it: a welded weapon, or a cursed loadstone."""
    stone = item.blessing < 0 and objects.tagged(t, item, "clings-when-cursed")
    return stone or is_welded(t, item)


def is_native_to(t: Context, archer: Creature, launcher: Item, missile: Item) -> bool:
    """Whether both were made for its people, which is worth one more shot."""
    makers = t.kind(launcher).favours
    # As plain strings, since mypy takes minutes to compare one trait with another.
    matched = str(makers) == str(t.kind(missile).favours)
    return matched and makers is not None and has(t, archer, makers)
