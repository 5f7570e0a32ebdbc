"""Dealing out rumours."""

from palehorse.content.terms import BLESSED, UNCURSED
from palehorse.rules.context import Context
from palehorse.rules.core import training


def learn(t: Context, blessing: int) -> str:
    """A blessed source tells the truth, a cursed one lies, and an uncursed one may do either."""
    if blessing == BLESSED or (blessing == UNCURSED and t.dice.one_in(2)):
        training.exercise(t, "wis")
        return t.dice.pick(t.catalogue.writings.rumours)
    training.abuse(t, "wis")
    return t.dice.pick(t.catalogue.writings.false_rumours)
