"""Whom an attacker cannot get at."""

from palehorse.content.terrain import Terrain
from palehorse.rules.context import Context
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.traits import has
from palehorse.state.creature import Creature


def is_sheltered(t: Context, victim: Creature, attacker: Creature) -> bool:
    """Only a swimmer can attack a hero who is under water."""
    if victim is not t.you or t.level.terrain[victim.spot] != Terrain.WATER or t.you.engulfed:
        return False
    dry = victim.mount or ground.is_above_the_surface(t, victim) or ground.walks_on_water(t, victim)
    return not dry and not has(t, attacker, "swims")
