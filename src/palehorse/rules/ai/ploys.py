"""When a monster makes its stunt, and what draws it from a fight."""

from typing import Final

from palehorse.content.schema.species import Stunt
from palehorse.rules.ai import grazing, moves, pickup
from palehorse.rules.context import Context
from palehorse.rules.core import items
from palehorse.rules.effects import stunts
from palehorse.rules.queries import objects, physique, sides, sorts
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.places.senses import makes_out
from palehorse.rules.queries.places.sight import has_line
from palehorse.rules.queries.traits import has
from palehorse.rules.terrain import engravings
from palehorse.state import geometry
from palehorse.state.creature import Creature
from palehorse.state.geometry import Spot, squared, step_toward, steps_between
from palehorse.state.item import Item

_SCENT: Final = 5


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


def forage(t: Context, who: Creature) -> bool:
    """It goes to what it seeks, and eats it or hovers there. Returns whether it was busy so."""
    if who.pet or who.trapped or has(t, who, "fleeing") or has(t, who, "confused"):
        return False
    if prize := _prize_on(t, who, who.spot):
        if physique.is_fodder(t, who, prize):
            grazing.eat(t, who, prize, 1)
        return True
    near = geometry.by_distance(pickup.piles_within(t, who.spot, _SCENT), who.spot)
    for goal in near:
        if _prize_on(t, who, goal) and _can_get_to(t, who, goal):
            spots = moves.options(t, who)
            closer = [spot for spot in spots if squared(spot, goal) < squared(who.spot, goal)]
            if closer:
                moves.take_step(t, who, moves.nearest(closer, goal))
            return bool(closer)
    return False


def _can_get_to(t: Context, who: Creature, spot: Spot) -> bool:
    return ground.is_vacant(t, who, spot) and has_line(t, who.spot, spot)


def _prize_on(t: Context, who: Creature, spot: Spot) -> Item | None:
    species = t.species(who)
    for item in items.pile_at(t, spot) if ground.has_floor(t, spot) else ():
        fare = physique.is_fodder(t, who, item) and not objects.is_petrifying(t, item)
        if (fare or sorts.is_of(t, item, species.seeks)) and not item.ownership.lot:
            return None if t.level.is_unopened(spot) else item
    return None
