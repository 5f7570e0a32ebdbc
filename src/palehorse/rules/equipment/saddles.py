"""Coming off a mount."""

from palehorse.rules.context import Cause, Context
from palehorse.rules.core import harm, items, movement, status
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.traits import at_least, has, is_airborne
from palehorse.rules.queries.words.messages import tell
from palehorse.state.creature import Creature
from palehorse.state.geometry import Spot, around


def _dismount(t: Context, rider: Creature) -> bool:
    """The rider steps down beside the mount, which stays in whatever holds it.

    Returns whether there was room.
    """
    here, held = rider.spot, rider.trapped
    mount = movement.unhorse(rider)
    if mount is None:
        return False
    beside = _landing(t, rider)
    if beside is None:
        movement.seat(t, rider, mount)
        return False
    movement.put(t, rider, beside)
    movement.put(t, mount, here)
    mount.trapped = held
    if not ground.is_safe(t, mount, here):
        movement.settle(t, mount, "careful")
    movement.settle(t, rider, "careful")
    return True


def _landing(t: Context, rider: Creature) -> Spot | None:
    """Not on a known trap, if there is any choice."""
    level = t.level
    spots = [
        spot
        for spot in around(rider.spot)
        if ground.is_vacant(t, rider, spot)
        and level.is_in_keep(spot) == level.is_in_keep(rider.spot)
    ]
    clear = [spot for spot in spots if not (spot in level.traps and level.traps[spot].seen)]
    return t.dice.pick(clear or spots) if spots else None


def part(t: Context, rider: Creature) -> None:
    """As `_dismount`, but the mount makes way if it must."""
    if rider.mount and not _dismount(t, rider) and (mount := movement.unhorse(rider)):
        if spot := ground.vacancy_near(t, mount, rider.spot):
            movement.put(t, mount, spot)
        else:
            movement.send_away(t, mount, t.level.place)


def is_willing(t: Context, steed: Creature) -> bool:
    """It needs no saddle, kneels to be mounted, and never lets its rider fall."""
    return steed.pet is not None and has(t, steed, "willing") and has(t, steed, "steed")


def throw(t: Context, rider: Creature) -> None:
    if rider.mount is None or is_willing(t, rider.mount):
        return
    tell(t, "{A} {a:are} thrown from {b}!", rider, rider.mount)
    part(t, rider)
    if not rider.dead and not is_airborne(t, rider):
        status.wound_legs(t, rider, 5, 9)
        harm.bruise(t, rider, t.dice.between(10, 19), Cause("killed in a riding accident"))


def can_ride(t: Context, who: Creature) -> bool:
    sized = at_least(t, who, "small") and not at_least(t, who, "large")
    return sized and (has(t, who, "humanoid") or has(t, who, "many-armed"))


def unsaddle(t: Context, beast: Creature) -> bool:
    """Returns whether it had a saddle to lose."""
    saddle = beast.using("saddle")
    if saddle:
        loose = items.take(t, beast, saddle)
        tell(t, "{A:'s} saddle falls off.", beast)
        items.drop(t, beast.spot, loose)
        if rider := movement.rider_of(t, beast):
            throw(t, rider)
    return saddle is not None
