"""Magic that is aimed at a square."""

from palehorse.content.terrain import OPEN
from palehorse.rules.context import Context
from palehorse.rules.queries.places.sight import can_see
from palehorse.rules.questions import Where
from palehorse.state.geometry import Spot, squared

_REACH = 32


def within_reach(t: Context, prompt: str) -> Spot | None:
    """A square that the hero picks, if it is near, open and in view."""
    spot = t.ask(Where(prompt))
    if spot is None or squared(spot, t.you.spot) >= _REACH or not OPEN[t.level.terrain[spot]]:
        return None
    return spot if can_see(t, spot) else None
