"""How much a creature carries, and how much it can."""

from palehorse.rules.queries import objects
from palehorse.rules.queries.attributes import attribute, plain_strength
from palehorse.rules.queries.traits import has
from palehorse.rules.turn import Turn
from palehorse.world.creature import Creature

BURDENS = ("", "Burdened", "Stressed", "Strained", "Overtaxed", "Overloaded")
BURDENED, STRESSED, STRAINED, OVERTAXED, OVERLOADED = range(1, 6)
_MOST = 1000
_HUMAN_WEIGHT = 1450


def carried(t: Turn, who: Creature) -> int:
    return sum(objects.weight(t, item) for item in who.pack)


def capacity(t: Turn, who: Creature) -> int:
    if who is not t.you:
        body = t.species(who).weight
        if has(t, who, "strong"):
            return _MOST * max(body, _HUMAN_WEIGHT) // _HUMAN_WEIGHT
        return max(1, _MOST * body // _HUMAN_WEIGHT // 2)
    if has(t, who, "levitation"):
        return _MOST
    sound = min(_MOST, 25 * (plain_strength(t) + attribute(t, "con")) + 50)
    return sound - 100 * has(t, who, "wounded-legs")


def burden(t: Turn, extra: int = 0) -> int:
    limit = capacity(t, t.you)
    excess = carried(t, t.you) + extra - limit
    return 0 if excess <= 0 else min(OVERLOADED, 2 * excess // limit + 1)
