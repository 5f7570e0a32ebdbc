"""Whether a monster could get at the hero, as far as the hero can tell."""

from typing import Final

from palehorse.content.terrain import OPEN, Terrain
from palehorse.rules.context import Context
from palehorse.rules.queries import physique
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.traits import has
from palehorse.state.creature import Creature
from palehorse.state.geometry import INSIDE, Spot, adjacent, around

_LONGEST_WAY: Final = 10
"""In steps. Any further round, and it is not near."""


def could_come(t: Context, who: Creature) -> bool:
    seen, edge = {who.spot}, [who.spot]
    for _ in range(_LONGEST_WAY):
        if any(adjacent(spot, t.you.spot) for spot in edge):
            return True
        near = {spot for each in edge for spot in around(each)} - seen
        seen |= near
        edge = [spot for spot in near if INSIDE[spot] and _might_pass(t, who, spot)]
    return False


def _might_pass(t: Context, who: Creature, spot: Spot) -> bool:
    known = t.level.memory.terrain[spot]
    if known == Terrain.UNSEEN:
        return True
    if ground.fits(t, who, spot):
        is_stranded = has(t, who, "aquatic") and t.level.terrain[who.spot] != Terrain.WATER
        return is_stranded or ground.is_safe(t, who, spot)
    if OPEN[t.level.terrain[spot]]:
        return has(t, who, "smashes-boulders")
    if known == Terrain.BARS:
        return has(t, who, "eats-bars")
    if known == Terrain.CLOSED_DOOR and physique.has_hands(t, who):
        forces = has(t, who, "giant") or has(t, who, "unlocks-doors") or has(t, who, "tunnels")
        return forces or spot not in t.level.memory.locked
    return has(t, who, "tunnels")
