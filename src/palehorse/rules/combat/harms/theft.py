"""Attacks that steal."""

from palehorse.content.terms import TORSO_SLOTS, WORN_SLOTS
from palehorse.content.traits import Trait
from palehorse.rules.ailments import petrification
from palehorse.rules.combat.blow import Blow
from palehorse.rules.context import Context
from palehorse.rules.core import attitudes, items, status
from palehorse.rules.equipment import shackles
from palehorse.rules.hazards import teleport
from palehorse.rules.queries import gear, objects
from palehorse.rules.queries.places.senses import sees
from palehorse.rules.queries.traits import has, is_intelligent
from palehorse.rules.queries.words import item_names
from palehorse.rules.queries.words.messages import feel_or_see, owned, tell
from palehorse.rules.rolls.combat import takes_effect
from palehorse.state.creature import Creature
from palehorse.state.item import Item

# From a purse of at least the first figure, a thief takes at least the second.
_LEAST_TAKEN = ((10_000, 5000), (5000, 1000), (1000, 500), (500, 100), (100, 50), (50, 25))
_MOST_COVETED: tuple[Trait, ...] = (
    *("covets-quest-artifact", "covets-amulet", "covets-bell", "covets-book", "covets-candelabrum"),
)


def steal_gold(t: Context, blow: Blow) -> None:
    thief, victim = blow.attacker, blow.victim
    if victim is t.you:
        blow.deal(t)
    purse = objects.purse(t, victim)
    if purse is None or has(t, thief, "cancelled"):
        return
    least = next((least for size, least in _LEAST_TAKEN if purse.quantity >= size), purse.quantity)
    amount = t.dice.between(least, purse.quantity) if victim is t.you else 0
    feel_or_see(t, victim, "Your purse feels lighter.", "{A} is robbed of some gold.")
    items.receive(t, thief, items.take(t, victim, purse, amount))
    _get_away(t, thief, victim)


def steal_item(t: Context, blow: Blow) -> None:
    thief, victim = blow.attacker, blow.victim
    prize = None if has(t, thief, "cancelled") else _prize(t, victim)
    if prize is None:
        tell(t, "{A} {a:find} nothing on {b} worth taking.", thief, victim)
    elif has(t, thief, "animal") and _is_fastened(t, prize):
        tell(t, "{A} {a:tug} at {it}, and {a:give} up.", thief, victim, it=owned(t, victim, prize))
    else:
        _undress(t, thief, victim, prize)
        _take(t, thief, victim, prize)
    _get_away(t, thief, victim)


def _undress(t: Context, thief: Creature, victim: Creature, prize: Item) -> None:
    """Armor takes the hero time to get out of. Monsters never spend any on it."""
    armor = t.kind(prize).armor if prize.slot in WORN_SLOTS else None
    if armor and armor.delay and victim is t.you:
        charms = "charms you, and you find yourself" if is_intelligent(t, thief) else "has you"
        tell(t, f"{{A}} {charms} undressing.", thief, victim)
        status.give(t, victim, "occupied", armor.delay)


def _is_fastened(t: Context, item: Item) -> bool:
    """Too well for an animal's fingers."""
    armor = t.kind(item).armor
    if item.extra.shackled:
        return True
    if item.slot not in ("weapon", *WORN_SLOTS):
        return False
    return item.blessing < 0 or (armor is not None and armor.delay > 0 and t.dice.chance(9, 10))


def _take(t: Context, thief: Creature, victim: Creature, prize: Item) -> None:
    if prize.extra.shackled:
        shackles.release(t)
    loot = items.take(t, victim, prize)
    known = t.you in (thief, victim) or sees(t, thief)
    name = item_names.describe(t, loot) if known else "something"
    tell(t, _how_it_is_told(t, victim), thief, victim, it=name)
    items.receive(t, thief, loot)
    petrification.touch(t, thief, loot)
    if not victim.dead:
        petrification.mind_weapon(t, victim)


def _how_it_is_told(t: Context, victim: Creature) -> str:
    """Players set an alarm on "stole", so that is kept for their own loss."""
    return "{A} stole {it}!" if victim is t.you else "{A} {a:steal} {it} from {b}!"


def steal_amulet(t: Context, blow: Blow) -> None:
    victim = blow.victim
    if not blow.deal(t) or not t.dice.fold(takes_effect, 1, 20):
        return
    treasures = {objects.coveted_as(t, item): item for item in victim.pack}
    if prize := next((treasures[each] for each in _MOST_COVETED if each in treasures), None):
        _take(t, blow.attacker, victim, prize)
        teleport.teleport(t, blow.attacker)


def _prize(t: Context, victim: Creature) -> Item | None:
    things = [item for item in victim.pack if item.kind != t.staples.gold]
    if not things:
        return None
    prize = t.dice.weighted(things, [5 if item.slot in WORN_SLOTS else 1 for item in things])
    if prize.slot in TORSO_SLOTS:
        return gear.outermost(victim)
    if prize.slot in ("left-ring", "right-ring", "gloves"):
        return (
            (prize.slot != "gloves" and victim.using("gloves")) or victim.using("weapon") or prize
        )
    return prize


def _get_away(t: Context, thief: Creature, victim: Creature) -> None:
    if thief is t.you or thief.dead:
        return
    thief.mind.robbed_hero |= victim is t.you
    if thief.pet is None:
        status.give(t, thief, "fleeing")
    attitudes.wake(t, thief)
    if not has(t, thief, "animal"):
        teleport.teleport(t, thief)
