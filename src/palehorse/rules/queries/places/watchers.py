"""Whether a foe has its eyes on a creature."""

from palehorse.rules.context import Context
from palehorse.rules.queries.places.senses import makes_out, sees
from palehorse.rules.queries.sides import foes_near
from palehorse.rules.queries.traits import is_helpless, is_sightless
from palehorse.state.creature import Creature
from palehorse.state.geometry import WIDTH, adjacent


def is_watched(t: Context, who: Creature) -> bool:
    return any(_watches(t, foe, who) for foe in foes_near(t, who, WIDTH))


def _watches(t: Context, watcher: Creature, who: Creature) -> bool:
    if is_helpless(t, watcher) or is_sightless(t, watcher):
        return False
    if watcher is t.you:
        return sees(t, who)
    plain = bool(t.level.lit[who.spot]) or adjacent(watcher.spot, who.spot)
    return plain and makes_out(t, watcher, who)
