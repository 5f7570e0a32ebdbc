"""Putting creatures on squares."""

from palehorse.rules.turn import Manner, Turn
from palehorse.world.creature import Creature
from palehorse.world.geometry import Spot
from palehorse.world.level import Place

_LONGEST_CHAIN = 6
"""Traps can throw a creature onto other traps; this many in a row is enough."""


def arrive(t: Turn, who: Creature, spot: Spot, manner: Manner = "walk") -> None:
    """Move to a free square and meet what is there. It may be dead or elsewhere afterwards."""
    put(t, who, spot)
    settle(t, who, manner)


def put(t: Turn, who: Creature, spot: Spot) -> None:
    """Move to a free square, with no consequences."""
    lift_off(t, who)
    who.spot = spot
    who.trapped = 0
    if who is not t.you:
        t.level.monsters[spot] = who


def lift_off(t: Turn, who: Creature) -> None:
    if who is t.you or who.id == t.hero.held_by:
        t.hero.held_by = 0
    if t.level.monsters.get(who.spot) is who:
        del t.level.monsters[who.spot]


def settle(t: Turn, who: Creature, manner: Manner = "jump") -> None:
    """Meet whatever is on the creature's own square, as when the floor has changed under it."""
    if t.chain >= _LONGEST_CHAIN:
        return
    spot = who.spot
    t.chain += 1
    for reaction in t.reactions.arrived:
        reaction(t, who, manner)
        if who.spot != spot or not is_here(t, who):
            break
    t.chain -= 1


def is_here(t: Turn, who: Creature) -> bool:
    """Whether it is still on this level, neither dead nor on its way to another."""
    return t.journey is None if who is t.you else t.level.monsters.get(who.spot) is who


def swap(t: Turn, mover: Creature, other: Creature, manner: Manner = "walk") -> None:
    start, goal = mover.spot, other.spot
    lift_off(t, other)
    put(t, mover, goal)
    put(t, other, start)
    settle(t, other)
    if is_here(t, mover):
        settle(t, mover, manner)


def send_away(t: Turn, monster: Creature, place: Place) -> None:
    lift_off(t, monster)
    monster.trapped = 0
    t.world.migrants.setdefault(place.key, []).append(monster)
