"""What follows from a change of form, in the order that `reactions` lists."""

from palehorse.content.terms import ARMOR_SLOTS, RING_SLOTS, TORSO_SLOTS
from palehorse.content.terrain import OPEN
from palehorse.content.traits import Trait
from palehorse.rules.ailments import slime
from palehorse.rules.context import Cause, Context
from palehorse.rules.core import death, holds, items, movement, status
from palehorse.rules.equipment import saddles, shackles
from palehorse.rules.queries import physique
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.traits import at_least, has
from palehorse.rules.queries.words import item_names
from palehorse.rules.queries.words.messages import owned, say_of, tell, tell_seen
from palehorse.rules.terrain import arrival
from palehorse.state.creature import Creature
from palehorse.state.item import Item


def shed_gear(t: Context, who: Creature) -> None:
    for slot in (*ARMOR_SLOTS, "offhand", "weapon", "eyes", *RING_SLOTS[2:]):
        item = who.using(slot)
        if item is None or not physique.misfit(t, who, item, slot):
            continue
        if _merges_with(t, who, item):
            say_of(t, item, "You merge with {it}.")
        elif physique.is_in_racial_body(t, who):
            say_of(t, item, "{It} no longer {it:fit}.")
            items.equip(t, who, item, None)
        elif slot in TORSO_SLOTS and physique.bursts_armor(t, who):
            _burst_out_of(t, who, item)
        else:
            tell_seen(t, "{It} {it:fall} to the floor.", who, it=owned(t, who, item))
            items.drop(t, who.spot, items.take(t, who, item))
        if who.dead:
            return


def _merges_with(t: Context, who: Creature, item: Item) -> bool:
    """Only the hero keeps dragon scales on as a dragon."""
    return who is t.you and physique.is_own_hide(t, t.species(who), item)


def _burst_out_of(t: Context, who: Creature, item: Item) -> None:
    name = item_names.brief(t, item, "your" if who is t.you else "its")
    tell_seen(t, "{A} {a:burst} out of {it}!", who, it=name, unseen="You hear something rip.")
    items.take(t, who, item)


def outgrow_ailments(t: Context, who: Creature) -> None:
    cures: dict[Trait, bool] = {
        "stoning": has(t, who, "petrification-resistance"),
        "sliming": slime.is_proof(t, who),
        "ill": has(t, who, "sickness-resistance"),
        "food-poisoned": has(t, who, "sickness-resistance"),
    }
    status.end(t, who, *(ailment for ailment, cured in cures.items() if cured))
    if ground.is_unsolid(t, who) or has(t, who, "phases"):
        who.trapped = 0
        if who is t.you and ground.is_unsolid(t, who):
            shackles.release(t)


def leave_the_saddle(t: Context, who: Creature) -> None:
    if who.mount and not saddles.can_ride(t, who):
        tell(t, "{A} can no longer keep a seat on {b}.", who, who.mount)
        saddles.part(t, who)
    if not has(t, who, "steed"):
        saddles.unsaddle(t, who)
        if rider := movement.rider_of(t, who):
            saddles.throw(t, rider)


def find_footing(t: Context, who: Creature) -> None:
    """The new body may not fly, swim or pass through rock as the old one did."""
    if who.ridden or not movement.is_here(t, who):
        return
    if OPEN[t.level.terrain[who.spot]] or ground.fits(t, who, who.spot):
        arrival.creature_arrives(t, who, "careful")
    elif spot := ground.vacancy_near(t, who, who.spot):
        tell(t, "{A} {a:are} squeezed out into the open.", who)
        movement.arrive(t, who, spot, "careful")
    else:
        death.kill(t, who, Cause("entombed in rock"))


def disagree_with_engulfer(t: Context, who: Creature) -> None:
    engulfer = ground.holder(t, who) if who.engulfed else None
    if engulfer and (at_least(t, who, "huge") or has(t, who, "petrifies")):
        holds.free(t, who)
        tell(t, "{A} very hurriedly {a:let} {b} out.", engulfer, who)
