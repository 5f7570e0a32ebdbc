"""Enumerating a rule if that is affordable, and sampling it if not."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from typing import TypeVar

from palehorse.arguments import fit_fields
from palehorse.dice import Dice, SeededDice
from palehorse.dice.exact import Budget, ExactDice, TooMuchWork
from palehorse.dice.spread import Spread
from palehorse.engine.new_game import LARGEST_SEED
from palehorse.odds.arena import BadQuestion, within

T = TypeVar("T", bound=Hashable)
Trial = Callable[[Dice, Budget], T]
"""One try at a question. It spends what its own steps cost."""

MOST_SAMPLES = 100_000
_FEWEST_SAMPLES = 20


@dataclass(frozen=True)
class Effort:
    budget: int = 100_000
    """The work allowed for an exact answer, and then again for sampling. About a second."""
    samples: int | None = None
    """If it comes to sampling, take just this many."""
    seed: int = 0
    progress: Callable[[float], None] | None = None
    """Told what share of the sampling is done."""

    def __post_init__(self) -> None:
        fit_fields(self, BadQuestion)
        within("seed", self.seed, 0, LARGEST_SEED)
        within("samples", self.samples, _FEWEST_SAMPLES, MOST_SAMPLES)
        within("budget", self.budget, 1, 100_000_000)


USUAL = Effort()


def solve(
    effort: Effort, trial: Trial[T], exactly: Callable[[ExactDice], Spread[T]] | None = None
) -> Spread[T]:
    """`exactly` is a cleverer way to the same spread than following every path of `trial`."""
    dice = ExactDice(Budget(effort.budget))
    try:
        return exactly(dice) if exactly else dice.explore(lambda: trial(dice, dice.budget))
    except TooMuchWork:
        return sample(effort, trial)


def sample(effort: Effort, trial: Trial[T]) -> Spread[T]:
    return Spread.counted(_trials(effort, trial))


def _trials(effort: Effort, trial: Trial[T]) -> Iterator[T]:
    dice, meter = SeededDice(effort.seed, "odds"), Budget(start := 10**15)
    for count in range(1, MOST_SAMPLES + 1):
        meter.spend(1)
        yield trial(dice, meter)
        spent = min((start - meter.left) / effort.budget, count / _FEWEST_SAMPLES)
        done = count / effort.samples if effort.samples else spent
        if effort.progress:
            effort.progress(min(1, done))
        if done >= 1:
            return
