"""Steps that work on one piece of the target's gear. Artifacts and unique things are spared."""

from typing import Final

from palehorse.content.schema.effects import OnGear, Recast, Seize, Spoil
from palehorse.content.terms import ARMOR_SLOTS, HAND_SLOTS, WORN_SLOTS
from palehorse.rules.ailments import contact, petrification
from palehorse.rules.context import Context
from palehorse.rules.core import alter, items
from palehorse.rules.effects.potions import breakage
from palehorse.rules.effects.use import Use
from palehorse.rules.equipment import erosion
from palehorse.rules.queries import gear, objects, sorts
from palehorse.rules.queries.hatred import hates
from palehorse.rules.queries.words import names
from palehorse.rules.queries.words.messages import fill, is_plain, owned
from palehorse.state.item import Item

_EATEN_AWAY: Final = -3
"""The enchantment at which nothing is left."""
_A_BEAKFUL: Final = 20
"""Of coins."""


def candidates(t: Context, step: OnGear, use: Use) -> list[Item]:
    return [
        item
        for item in use.target.pack
        if _is_among(step, item, use) and (not step.of or sorts.is_of(t, item, step.of))
        if not (item.artifact or objects.is_indestructible(t, item)) and _is_open(t, step, item)
    ]


def _is_among(step: OnGear, item: Item, use: Use) -> bool:
    held, worn = item.slot in HAND_SLOTS, item.slot in ARMOR_SLOTS
    return {
        "weapon": item is use.met if use.met else held,
        "armor": worn,
        "arms": held or worn,
        "loose": not held and item.slot not in WORN_SLOTS and item.slot != "saddle",
        "pack": True,
    }[step.among]


def _is_open(t: Context, step: OnGear, item: Item) -> bool:
    if isinstance(step, Recast):
        legal = objects.legal_materials(t, t.kind(item))
        return item.material != step.into and step.into in legal
    if isinstance(step, Spoil):
        return _can_spoil(t, step, item)
    stuck = gear.clings(t, item) or (item.slot in WORN_SLOTS and item.blessing < 0)
    return not stuck and not item.extra.tether


def _can_spoil(t: Context, step: Spoil, item: Item) -> bool:
    if step.how == "shatter":
        return objects.is_brittle(t, item) and not item.contents
    if step.how == "eat":
        return objects.is_erodible(t.kind(item))
    degree = item.erosion.wear if step.how in ("rust", "burn") else item.erosion.decay
    return erosion.can_erode(t, item, step.how) and degree < erosion.WORST


def _pick(t: Context, step: OnGear, use: Use, count: int | None = None) -> Item | None:
    """Tells of it, unless grease keeps it safe."""
    who, item = use.target, t.dice.pick(candidates(t, step, use))
    by_touch = not (isinstance(step, Spoil) and step.how == "shatter")
    if by_touch and erosion.grease_holds(t, item, who):
        return None
    if step.tells and is_plain(t, who) and not t.rehearsal:
        name = owned(t, who, item, count)
        t.say(fill(step.tells, a=names.noun(t, use.source), b=names.noun(t, who), it=name))
    t.disturb(who)
    return item


def spoil(t: Context, step: Spoil, use: Use) -> bool:
    who, item = use.target, _pick(t, step, use)
    if item is None:
        return False
    if step.how == "shatter":
        breakage.smash(t, items.consume(t, who, item), who.spot, use.source)
    elif step.how == "eat":
        _eat(t, item, use)
    else:
        return erosion.erode(t, item, step.how, who)
    return True


def _eat(t: Context, item: Item, use: Use) -> None:
    who = use.target
    if item.enchantment - 1 > _EATEN_AWAY:
        alter.enchant(t, item, -1)
        return
    if is_plain(t, who):
        t.say(fill("Nothing is left of {it}.", it=owned(t, who, item)))
    items.take(t, who, item)
    petrification.mind_weapon(t, who)


def recast(t: Context, step: Recast, use: Use) -> bool:
    item = _pick(t, step, use)
    if item:
        alter.recast(t, item, step.into)
        if hates(t, use.target, item):
            contact.review(t, use.target)
    return item is not None


def seize(t: Context, step: Seize, use: Use) -> bool:
    thief, victim, item = use.source, use.target, _pick(t, step, use, 1)
    if item is None:
        return False
    loot = items.take(t, victim, item, _A_BEAKFUL if item.kind == t.staples.gold else 1)
    thief.mind.robbed_hero |= victim.attitude == "hero"
    if thief.dead:
        items.drop(t, thief.spot, loot)
    else:
        items.receive(t, thief, loot)
        petrification.touch(t, thief, loot)
    petrification.mind_weapon(t, victim)
    return True
