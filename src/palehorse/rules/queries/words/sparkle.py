"""The glitter on one who resists an attack."""

from typing import Final

from palehorse.rules.context import Context
from palehorse.rules.events import SPARKLE, Flight, Mark
from palehorse.rules.queries.places.sight import can_see
from palehorse.state.creature import Creature

_SYMBOLS: Final = "0#@#0#*" * 2


def sparkle(t: Context, who: Creature, has_resisted: bool = True) -> bool:
    """Returns `has_resisted`, so that it can stand round the test."""
    if has_resisted and t.world.options.sparkle and not t.rehearsal:
        spot = t.you.spot if who is t.you.mount else who.spot
        glitter = Flight(tuple(Mark(spot, each, "lightblue", SPARKLE) for each in _SYMBOLS), False)
        if can_see(t, spot) and glitter not in t.events[-3:]:
            t.events.append(glitter)
    return has_resisted
