"""What keeps a creature from taking a step, though nobody holds it."""

from palehorse.rules.context import Context
from palehorse.rules.queries.places.watchers import is_watched
from palehorse.rules.queries.traits import has
from palehorse.state.creature import Creature


def why_pinned(t: Context, who: Creature) -> str:
    """Why it cannot take a step, as the hero would be told, or ""."""
    if has(t, who, "rooted") or (who.mount and has(t, who.mount, "rooted")):
        return "You tug at the roots that hold you."
    shy = has(t, who, "moves-unseen") and not has(t, who, "cancelled")
    return "You can't stir while you are watched." if shy and is_watched(t, who) else ""
