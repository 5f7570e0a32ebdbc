"""A shield that is held against missiles, for its bearer and for those beside it."""

from palehorse.rules.context import Context
from palehorse.rules.core import attitudes
from palehorse.rules.queries import sides
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.traits import has, is_helpless, is_sightless
from palehorse.rules.queries.words.messages import tell
from palehorse.rules.queries.words.sights import missile
from palehorse.state import geometry
from palehorse.state.creature import Creature
from palehorse.state.item import Item


def blocks(t: Context, thrower: Creature, item: Item, victim: Creature) -> bool:
    """Returns whether the missile was stopped. Nothing stops a boulder."""
    for guard in [victim, *ground.everyone_in(t, geometry.around(victim.spot))]:
        covers = guard is victim or sides.are_allies(guard, victim)
        if covers and _is_ready(t, guard, thrower) and item.kind != t.staples.boulder:
            t.witness("missed", victim)
            tell(t, "{A} {a:block} {it} with a shield.", guard, it=missile(t, item, guard, thrower))
            attitudes.provoke(t, victim, thrower)
            t.disturb(victim)
            return True
    return False


def _is_ready(t: Context, guard: Creature, thrower: Creature) -> bool:
    if not has(t, guard, "blocks-missiles") or guard.using("shield") is None:
        return False
    return not (is_helpless(t, guard) or is_sightless(t, guard) or sides.are_allies(guard, thrower))
