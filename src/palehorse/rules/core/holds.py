"""The doors for taking hold of a creature, swallowing it and letting it go.

Each holds one at most, and is held by one at most. `ground.holder` and `ground.captive` say who.
"""

from palehorse.rules.context import Context
from palehorse.rules.core import movement
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.words.messages import tell
from palehorse.state.creature import Creature
from palehorse.state.geometry import adjacent


def can_seize(holder: Creature, victim: Creature) -> bool:
    """Not one who is held already, nor its own holder, nor a long worm by the tail."""
    return not victim.held_by and holder.held_by != victim.id and adjacent(holder.spot, victim.spot)


def seize(t: Context, holder: Creature, victim: Creature) -> None:
    let_go(t, holder)
    holder.holding, victim.held_by = victim.id, holder.id


def swallow(t: Context, engulfer: Creature, victim: Creature, doses: int) -> None:
    end_all(t, victim)
    let_go(t, engulfer)
    _take_inside(t, engulfer, victim)
    engulfer.holding, victim.held_by = victim.id, engulfer.id
    victim.engulfed, victim.trapped = doses, 0


def _take_inside(t: Context, engulfer: Creature, victim: Creature) -> None:
    """A monster gives up its square. The hero keeps theirs, since everything is seen from it."""
    if victim is not t.you:
        movement.lift_off(t, victim)
        victim.spot = engulfer.spot
        t.level.swallowed.append(victim)


def free(t: Context, victim: Creature) -> None:
    """From whoever holds it. A swallowed monster comes out on the nearest square there is."""
    inside = victim in t.level.swallowed
    _part(t, victim)
    if not inside:
        return
    if spot := ground.vacancy_near(t, victim, victim.spot):
        movement.put(t, victim, spot)
    else:
        movement.send_away(t, victim, t.level.place)


def let_go(t: Context, holder: Creature) -> None:
    """Of whomever it holds or has swallowed."""
    if victim := ground.captive(t, holder):
        holder.holding = 0  # it may be off the map already, where its captive cannot find it
        free(t, victim)


def relent(t: Context, holder: Creature) -> None:
    """`let_go`, where nothing else would tell that whoever it had swallowed is out."""
    victim = ground.captive(t, holder)
    was_inside = victim is not None and victim.engulfed > 0
    let_go(t, holder)
    if victim and was_inside:
        tell_expelled(t, holder, victim)


def tell_expelled(t: Context, engulfer: Creature, victim: Creature) -> None:
    tell(t, "{A} {a:are} expelled!", victim)
    t.disturbed |= t.you in (engulfer, victim)


def end_all(t: Context, who: Creature) -> None:
    free(t, who)
    let_go(t, who)


def tear_away(t: Context, who: Creature) -> None:
    """It is leaving its place. Only a monster that it has swallowed goes with it."""
    _part(t, who)
    if ground.gripped_by(t, who):
        let_go(t, who)


def _part(t: Context, victim: Creature) -> None:
    if holder := ground.holder(t, victim):
        holder.holding = 0
    victim.held_by = victim.engulfed = 0
    if victim in t.level.swallowed:
        t.level.swallowed.remove(victim)
