"""Attacks that steal."""

from palehorse.content.terms import TORSO_SLOTS, WORN_SLOTS
from palehorse.rules.combat.blow import Blow
from palehorse.rules.core import items, status, tempers
from palehorse.rules.hazards import teleport
from palehorse.rules.queries import gear, item_names, objects
from palehorse.rules.queries.messages import tell
from palehorse.rules.queries.traits import has
from palehorse.rules.turn import Turn
from palehorse.world.creature import Creature
from palehorse.world.item import Item

# From a purse of at least the first figure, a thief takes at least the second.
_LEAST_TAKEN = ((10_000, 5000), (5000, 1000), (1000, 500), (500, 100), (100, 50), (50, 25))


def steal_gold(t: Turn, blow: Blow) -> None:
    thief, victim = blow.attacker, blow.victim
    if victim is t.you:
        blow.deal(t)
    purse = objects.purse(victim)
    if purse is None:
        return
    least = next((least for size, least in _LEAST_TAKEN if purse.quantity >= size), purse.quantity)
    amount = t.dice.between(least, purse.quantity) if victim is t.you else 0
    items.give(t, thief, items.take(t, victim, purse, amount))
    tell(t, "{A:'s} purse is lighter.", victim)
    _get_away(t, thief)


def steal_item(t: Turn, blow: Blow) -> None:
    thief, victim = blow.attacker, blow.victim
    prize = None if has(t, thief, "cancelled") else _prize(t, victim)
    if prize is None:
        tell(t, "{A} {a:find} nothing on {b} worth taking.", thief, victim)
    elif has(t, thief, "animal") and prize.slot and prize.blessing < 0:
        tell(t, "{A} tugs at {it}, and gives up.", thief, victim, it=item_names.brief(t, prize))
    else:
        armor = t.kind(prize).armor if prize.slot in WORN_SLOTS else None
        if armor and armor.delay and victim is t.you:
            tell(t, "{A} smiles, and you find yourself undressing.", thief, victim)
            status.give(t, victim, "occupied", armor.delay)
        loot = items.take(t, victim, prize)
        tell(t, "{A} {a:steal} {it}!", thief, victim, it=item_names.describe(t, loot))
        items.give(t, thief, loot)
    _get_away(t, thief)


def _prize(t: Turn, victim: Creature) -> Item | None:
    things = [item for item in victim.pack if item.kind != objects.GOLD and not item.shackled]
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


def _get_away(t: Turn, thief: Creature) -> None:
    if not has(t, thief, "animal"):
        teleport.teleport(t, thief)
    if thief.pet is None:
        status.give(t, thief, "fleeing")
    tempers.wake(t, thief)
