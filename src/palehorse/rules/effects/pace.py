"""Speeding up and slowing down, by whatever means. Each returns whether the hero noticed."""

from palehorse.rules.context import Context
from palehorse.rules.core import attitudes, status
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words.messages import tell_seen
from palehorse.state.creature import Creature


def speed_up(t: Context, who: Creature, turns: int | None) -> bool:
    """Only the hero can be very fast, and only for a while."""
    if who is t.you:
        return status.give(t, who, "very-fast" if turns else "fast", turns)
    if has(t, who, "fast"):
        return False
    attitudes.wake(t, who)
    _step(t, who, faster=True)
    return _shows_pace(t, who) and tell_seen(t, "{A} speeds up.", who)


def slow_down(t: Context, who: Creature) -> bool:
    """The hero only loses what speed they had gained."""
    if who is t.you:
        return status.end(t, who, "very-fast") | status.revoke(t, who, "fast")
    if has(t, who, "slow"):
        return False
    _step(t, who, faster=False)
    return _shows_pace(t, who) and tell_seen(t, "{A} slows down.", who)


def _step(t: Context, monster: Creature, faster: bool) -> None:
    if has(t, monster, "slow" if faster else "fast"):
        status.end(t, monster, "slow" if faster else "fast")
    else:
        status.give(t, monster, "fast" if faster else "slow")


def _shows_pace(t: Context, who: Creature) -> bool:
    still = has(t, who, "asleep") or has(t, who, "paralysed")
    return t.species(who).speed > 0 and not still
