"""How likely each outcome is."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from math import lcm
from typing import Generic, TypeVar

from palehorse.dice.base import Dice

T = TypeVar("T", bound=Hashable)
U = TypeVar("U", bound=Hashable)


@dataclass(frozen=True)
class Spread(Generic[T]):
    """Whole numbers over one total, which add far faster than fractions."""

    weights: dict[T, int]
    total: int
    exact: bool = True
    """Otherwise the weights are counts, out of so many trials."""

    @staticmethod
    def certain(outcome: U) -> "Spread[U]":
        return Spread({outcome: 1}, 1)

    @staticmethod
    def counted(trials: Iterable[U]) -> "Spread[U]":
        counts = Counter(trials)
        return Spread(dict(counts), counts.total(), exact=False)

    def draw(self, dice: Dice) -> T:
        shift = max(0, self.total.bit_length() - 30)  # seeded dice have 32 bits
        return dice.weighted(list(self.weights), [n >> shift for n in self.weights.values()])

    def chance(self, holds: Callable[[T], object]) -> Fraction:
        return Fraction(sum(n for outcome, n in self.weights.items() if holds(outcome)), self.total)

    def mean(self, measure: Callable[[T], int]) -> Fraction:
        return Fraction(sum(n * measure(each) for each, n in self.weights.items()), self.total)

    def map(self, measure: Callable[[T], U]) -> "Spread[U]":
        weights: Counter[U] = Counter()
        for outcome, n in self.weights.items():
            weights[measure(outcome)] += n
        return Spread(dict(weights), self.total, self.exact)

    def then(self, step: "Callable[[T], Spread[U]]") -> "Spread[U]":
        """What comes of taking one more step from each outcome. Equal results merge."""
        steps = [(n, step(outcome)) for outcome, n in self.weights.items()]
        scale = lcm(*{after.total for _, after in steps})
        weights: dict[U, int] = {}
        for n, after in steps:
            share = n * (scale // after.total)
            for outcome, m in after.weights.items():
                weights[outcome] = weights.get(outcome, 0) + share * m
        return Spread(weights, self.total * scale)
