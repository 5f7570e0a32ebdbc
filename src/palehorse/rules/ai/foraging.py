"""A monster that leaves a fight for what it eats or seeks."""

from typing import Final

from palehorse.rules.ai import grazing, moves, pickup
from palehorse.rules.context import Context
from palehorse.rules.core import items
from palehorse.rules.queries import objects, physique, sorts
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.places.sight import has_line
from palehorse.rules.queries.traits import has
from palehorse.state import geometry
from palehorse.state.creature import Creature
from palehorse.state.geometry import Spot, squared
from palehorse.state.item import Item

_SCENT: Final = 5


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
