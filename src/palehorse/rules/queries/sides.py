"""Who is on whose side."""

from typing import Final

from palehorse.rules.context import Context
from palehorse.rules.queries.places.sight import has_line
from palehorse.state.creature import Creature
from palehorse.state.geometry import steps_between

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
