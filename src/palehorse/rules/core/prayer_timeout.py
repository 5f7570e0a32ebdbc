"""The prayer timeout: what sets it afresh, and what adds to it."""

from typing import NamedTuple

from palehorse.dice import Dice
from palehorse.rules.context import Context
from palehorse.rules.queries.traits import has
from palehorse.rules.rolls.basic import spread
from palehorse.state.reckoning import Occasion, Reckoning


class Term(NamedTuple):
    """NetHack's rnz(about), rolled once and counted so many times."""

    about: int
    times: int = 1


def eminence(t: Context) -> int:
    """One for a crown, one for the Wizard of Yendor's grudge, and one for being out of favour."""
    return t.hero.faith.crowned + bool(t.world.harassed_at) + has(t, t.you, "disfavoured")


def terms(after: Occasion, eminence: int, artifacts: int) -> list[Term]:
    if after == "prayer":
        return [Term(350), *[Term(1000, eminence)] * bool(eminence)]
    return [Term(300 + 50 * artifacts if after == "gift" else 300)]


def restart(t: Context, after: Occasion, artifacts: int = 0) -> None:
    """`artifacts` existed before the gift, if that is what it comes after."""
    level, standing = t.you.level, eminence(t)
    rolls = [n * spread(t.dice, about, level) for about, n in terms(after, standing, artifacts)]
    t.hero.faith.prayer_timeout = sum(rolls)
    t.world.reckoning = Reckoning(after, t.world.turn, level, standing)


def price_of_a_wish(dice: Dice) -> int:
    return dice.between(50, 149)


def charge_for_a_wish(t: Context) -> None:
    t.hero.faith.prayer_timeout += price_of_a_wish(t.dice)
    t.world.reckoning.wishes.append(t.world.turn)
