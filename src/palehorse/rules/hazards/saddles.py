"""Coming off a mount."""

from palehorse.rules.core import harm, items, movement, status
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.traits import at_least, has, is_airborne
from palehorse.rules.queries.words.messages import tell
from palehorse.rules.turn import Cause, Turn
from palehorse.world.creature import Creature


def _dismount(t: Turn, rider: Creature) -> bool:
    """The rider steps down beside the mount. Returns whether there was room."""
    here = rider.spot
    mount = movement.unhorse(rider)
    if mount is None:
        return False
    beside = ground.vacancy_near(t, rider, here, within=1)
    if beside is None:
        movement.seat(t, rider, mount)
        return False
    movement.put(t, rider, beside)
    movement.put(t, mount, here)
    movement.settle(t, rider, "careful")
    return True


def part(t: Turn, rider: Creature) -> None:
    """As `dismount`, but the mount makes way if it must."""
    if rider.mount and not _dismount(t, rider) and (mount := movement.unhorse(rider)):
        if spot := ground.vacancy_near(t, mount, rider.spot):
            movement.put(t, mount, spot)
        else:
            movement.send_away(t, mount, t.level.place)


def throw(t: Turn, rider: Creature) -> None:
    if rider.mount is None:
        return
    tell(t, "{A} {a:are} thrown from {b}!", rider, rider.mount)
    part(t, rider)
    if not rider.dead and not is_airborne(t, rider):
        if rider is t.you:
            status.give(t, rider, "wounded-legs", t.dice.between(5, 9))
        harm.bruise(t, rider, t.dice.between(10, 19), Cause("killed in a riding accident"))


def can_ride(t: Turn, who: Creature) -> bool:
    sized = at_least(t, who, "small") and not at_least(t, who, "large")
    return sized and (has(t, who, "humanoid") or has(t, who, "many-armed"))


def unsaddle(t: Turn, beast: Creature) -> bool:
    """Returns whether it had a saddle to lose."""
    saddle = beast.using("saddle")
    if saddle:
        loose = items.take(t, beast, saddle)
        tell(t, "{A:'s} saddle falls off.", beast)
        items.drop(t, beast.spot, loose)
        if rider := movement.rider_of(t, beast):
            throw(t, rider)
    return saddle is not None
