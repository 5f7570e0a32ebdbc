"""The warning that a stampede gives."""

from typing import Final

from palehorse.rules.context import Context
from palehorse.rules.queries.places.sight import can_see
from palehorse.state.geometry import Spot, steps_between

_FELT: Final = 2


def in_view(t: Context) -> list[Spot]:
    """Near the hero it is felt through the ground, in the dark or blind."""
    spots = t.level.stampede.spots() if t.level.stampede else []
    return [s for s in spots if steps_between(s, t.you.spot) <= _FELT or can_see(t, s)]
