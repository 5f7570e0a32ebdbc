"""When a monster winds up for its stunt."""

from palehorse.content.schema.species import Stunt
from palehorse.rules.context import Context
from palehorse.rules.effects import stunts
from palehorse.rules.queries import sides
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.places.senses import makes_out
from palehorse.rules.queries.traits import has
from palehorse.rules.terrain import engravings
from palehorse.state import geometry
from palehorse.state.creature import Creature
from palehorse.state.geometry import step_toward, steps_between


def wind_up(t: Context, who: Creature) -> bool:
    """Returns whether it did."""
    stunt = t.species(who).stunt
    if stunt is None or not stunts.is_ready(t, who) or has(t, who, "fleeing"):
        return False
    for foe in sides.foes_near(t, who, stunt.within):
        if _is_a_mark(t, who, foe, stunt) and not (who.pet and _risks_a_friend(t, who, foe, stunt)):
            stunts.wind_up(t, who, stunt, step_toward(who.spot, foe.spot))
            return True
    return False


def _is_a_mark(t: Context, who: Creature, foe: Creature, stunt: Stunt) -> bool:
    if steps_between(who.spot, foe.spot) < stunt.beyond + 1 or not makes_out(t, who, foe):
        return False
    if engravings.wards_off(t, who, foe.spot) or has(t, foe, "invulnerable"):
        return False
    if not stunt.aimed:
        return True
    free = not who.trapped and ground.clear_shot(t, who.spot, foe.spot)
    return free and ground.everyone_in(t, geometry.line(who.spot, foe.spot)) == [foe]


def _risks_a_friend(t: Context, who: Creature, foe: Creature, stunt: Stunt) -> bool:
    way = step_toward(who.spot, foe.spot)
    lane = [who.spot + way * n for n in range(1, stunt.within + 2)]
    near = ground.everyone_in(t, lane if stunt.aimed else geometry.block(who.spot, stunt.within))
    return any(other is not who and not sides.are_foes(who, other) for other in near)
