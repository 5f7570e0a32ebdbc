"""Pushing through a crowd, on or beside a beast that clears the way."""

from palehorse.content.terrain import OPEN
from palehorse.rules.ailments import petrification
from palehorse.rules.context import Context
from palehorse.rules.core import attitudes, movement
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.traits import has, is_helpless
from palehorse.rules.queries.words.messages import tell
from palehorse.rules.rolls.combat import takes_effect
from palehorse.state.creature import Creature
from palehorse.state.geometry import adjacent, steps_between

_AT_HEEL = 3


def _pusher(t: Context) -> Creature | None:
    """The hero, their steed, or a pet that is close by."""
    pets = [who for who in ground.everyone(t) if who.pet]
    near = [who for who in pets if steps_between(who.spot, t.you.spot) <= _AT_HEEL]
    able = (who for who in (t.you, *near) if has(t, who, "shoulders") and not is_helpless(t, who))
    return next(able, None)


def is_possible(t: Context, other: Creature) -> bool:
    """Nothing moves a Rider."""
    you, spot = t.you, other.spot
    if has(t, other, "rider") or has(t, other, "displaces") or other.pet or other.tail:
        return False
    if any(who.trapped or who.holding or ground.is_held(who) for who in (you, other)):
        return False
    if not (adjacent(you.spot, spot) and OPEN[t.level.terrain[spot]] and _pusher(t)):
        return False
    has_room = all(
        ground.fits(t, who, to) and ground.is_safe(t, who, to)
        for who, to in ((you, spot), (other, you.spot))
    )
    return has_room and not ground.diagonal_bar(t, you, you.spot, spot - you.spot)


def shoulder_past(t: Context, other: Creature) -> None:
    pusher = _pusher(t) or t.you
    attitudes.wake(t, other)
    if not t.dice.fold(takes_effect, 3, 4):
        tell(t, "{A} will not give way.", other, t.you)
        return
    tell(t, "{A} {a:shoulder} {b} aside.", pusher, other)
    if not petrification.lay_hands_on(t, pusher, other, "shoving"):
        t.walked = True
        movement.swap(t, t.you, other, "careful")
