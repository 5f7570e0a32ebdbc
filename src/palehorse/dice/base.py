"""What a rule may ask of the dice."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Concatenate, ParamSpec, TypeVar

T = TypeVar("T")
P = ParamSpec("P")


class Dice(ABC):
    """Every roll is built on `below`, but says what it means.

    Dice that enumerate outcomes can then treat `chance(3, 20)` as two branches, not twenty.
    """

    @property
    @abstractmethod
    def used(self) -> bool:
        """Whether anything has been rolled."""

    @abstractmethod
    def below(self, n: int) -> int:
        """Uniform on 0..n-1."""

    def die(self, sides: int) -> int:
        """Uniform on 1..sides."""
        return self.below(sides) + 1

    def between(self, low: int, high: int) -> int:
        """Uniform on low..high, ends included."""
        return low + self.below(high - low + 1)

    def roll(self, count: int, sides: int) -> int:
        """The sum of `count` dice; dice with no sides give 0."""
        return sum(self.die(sides) for _ in range(count)) if sides > 0 else 0

    def chance(self, times: int, out_of: int) -> bool:
        return self.below(out_of) < times

    def one_in(self, n: int) -> bool:
        return self.chance(1, n)

    def pick(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def weighted(self, options: Sequence[T], weights: Sequence[int]) -> T:
        left = self.below(sum(weights))
        for option, weight in zip(options, weights, strict=True):
            left -= weight
            if left < 0:
                return option
        raise ValueError("weights must not be negative")

    def shuffled(self, options: Sequence[T]) -> list[T]:
        deck = list(options)
        for top in range(len(deck) - 1, 0, -1):
            other = self.below(top + 1)
            deck[top], deck[other] = deck[other], deck[top]
        return deck

    def fold(
        self, formula: Callable[Concatenate["Dice", P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run a pure formula as one named roll, which a test can fix by that name."""
        return formula(self, *args, **kwargs)

    def merged(self, roll: Callable[[], T]) -> T:
        """Run a rule that rolls these dice and changes nothing, as one roll."""
        return roll()
