"""Dealing out movement points, and whose move they make it."""

from typing import Final, Literal

from palehorse.rules.context import Context
from palehorse.rules.queries.stats import stats_of
from palehorse.rules.queries.traits import has, traits_of
from palehorse.state.creature import ACTION, Creature

_EIGHTHS_LOST: Final = (0, 2, 4, 6, 7, 7)
Phase = Literal["hero", "monsters", "time"]


def up_next(you: Creature, monsters_due: bool, hero_just_acted: bool = False) -> Phase:
    """Monsters answer each of the hero's actions, and a turn passes once nobody has a move left."""
    if you.movement >= ACTION and not (hero_just_acted and monsters_due):
        return "hero"
    return "monsters" if monsters_due else "time"


def monster_points(t: Context, who: Creature) -> int:
    mover = who.mount or who
    speed = (mover.stats or stats_of(t, mover)).speed
    if who.mount and has(t, who, "galloping") and t.hero.occupation:
        speed += speed // 2
    odd = speed % ACTION
    return speed - odd + (ACTION if odd and t.dice.chance(odd, ACTION) else 0)


def hero_points(t: Context) -> int:
    if t.you.mount and t.walked:
        return monster_points(t, t.you) or 1
    # Even a mold gets a turn now and then, or the player could only watch.
    points, traits = t.species(t.you).speed or 1, traits_of(t, t.you)
    points += 3 * ("fleet" in traits)
    if "slow" in traits:
        points = (2 * points + 1) // 3
    thirds = 2 if "very-fast" in traits else 1 if "fast" in traits else 0
    if thirds and t.dice.chance(thirds, 3):
        points += ACTION
    return points - points * _EIGHTHS_LOST[t.hero.burden] // 8
