"""Who is on whose side, and what their being near does to a creature's feet."""

from typing import Final

from palehorse.content.terrain import DOOR_FRAMES, OPEN, Terrain
from palehorse.rules.context import Context
from palehorse.rules.queries.places.senses import makes_out, sees
from palehorse.rules.queries.places.sight import has_line
from palehorse.rules.queries.traits import has, is_helpless, is_sightless
from palehorse.state.creature import Creature
from palehorse.state.geometry import WIDTH, Spot, adjacent, steps_between

_NEAR: Final = 7
_SIDES: Final = {"hero": 1, "tame": 1, "peaceful": 0, "hostile": -1}


def are_allies(a: Creature, b: Creature) -> bool:
    return _SIDES[a.attitude] * _SIDES[b.attitude] > 0


def are_foes(a: Creature, b: Creature) -> bool:
    return _SIDES[a.attitude] * _SIDES[b.attitude] < 0


def foes_near(t: Context, who: Creature, within: int = _NEAR) -> list[Creature]:
    """Those that it has a line to."""
    return [
        other
        for other in [t.you, *t.level.monsters.values()]
        if are_foes(who, other) and steps_between(who.spot, other.spot) <= within
        if not other.engulfed and has_line(t, who.spot, other.spot)
    ]


def is_watched(t: Context, who: Creature) -> bool:
    """By a foe."""
    return any(_watches(t, foe, who) for foe in foes_near(t, who, WIDTH))


def _watches(t: Context, watcher: Creature, who: Creature) -> bool:
    if is_helpless(t, watcher) or is_sightless(t, watcher):
        return False
    if watcher is t.you:
        return sees(t, who)
    plain = bool(t.level.lit[who.spot]) or adjacent(watcher.spot, who.spot)
    return plain and makes_out(t, watcher, who)


def why_pinned(t: Context, who: Creature) -> str:
    """Why it cannot take a step, as the hero would be told, or ""."""
    if has(t, who, "rooted") or (who.mount and has(t, who.mount, "rooted")):
        return "You tug at the roots that hold you."
    shy = has(t, who, "moves-unseen") and not has(t, who, "cancelled")
    return "You can't stir while you are watched." if shy and is_watched(t, who) else ""


def is_narrow(t: Context, spot: Spot) -> bool:
    """Whether one who stood there would bar the way."""
    terrain = t.level.terrain
    if terrain[spot] == Terrain.CORRIDOR or terrain[spot] in DOOR_FRAMES:
        return True
    return any(not OPEN[terrain[spot - n]] and not OPEN[terrain[spot + n]] for n in (1, WIDTH))
