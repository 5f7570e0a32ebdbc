"""Dice for exact odds: a rule is run again for each way that its rolls can fall."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from math import lcm
from typing import Any, Concatenate, Final, ParamSpec, TypeVar

from palehorse.dice.base import Dice
from palehorse.dice.spread import Spread

T = TypeVar("T")
H = TypeVar("H", bound=Hashable)
P = ParamSpec("P")

_DEEPEST: Final = 1000
"""Rolls in one run. A rule that rerolls until it succeeds has a path with no end."""


class TooMuchWork(Exception):
    """The budget has run out."""


@dataclass
class Budget:
    """Counted in runs of a small formula, never in time, so that every machine answers alike."""

    left: int

    def spend(self, work: int) -> None:
        self.left -= work
        if self.left < 0:
            raise TooMuchWork


@dataclass(slots=True)
class _Fork:
    values: Sequence[Any]
    weights: Sequence[int]
    total: int
    taken: int = 0


class ExactDice(Dice):
    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self._path: list[_Fork] = []
        self._depth = 0
        self._folded: dict[Hashable, Spread[Any]] = {}

    @property
    def used(self) -> bool:
        return True

    def explore(self, run: Callable[[], H], cost: int = 1) -> Spread[H]:
        """`run` must roll only these dice, and start from the same state each time."""
        outer, self._path = (self._path, self._depth), []
        tallies: dict[int, Counter[H]] = defaultdict(Counter)
        try:
            while not tallies or self._next_path():
                self.budget.spend(cost + len(self._path) // 16)
                self._depth = 0
                outcome, weight, total = run(), 1, 1
                for fork in self._path:
                    weight, total = weight * fork.weights[fork.taken], total * fork.total
                tallies[total][outcome] += weight
        finally:
            self._path, self._depth = outer
        return _over_one_total(tallies)

    def _next_path(self) -> bool:
        path = self._path
        while path and path[-1].taken + 1 == len(path[-1].values):
            path.pop()
        if path:
            path[-1].taken += 1
        return bool(path)

    def _is_new(self) -> bool:
        if self._depth > _DEEPEST:
            raise TooMuchWork
        return self._depth == len(self._path)

    def _follow(self) -> Any:
        fork = self._path[self._depth]
        self._depth += 1
        return fork.values[fork.taken]

    def below(self, n: int) -> int:
        if self._is_new():
            self._path.append(_Fork(range(n), (1,) * n, n))
        return int(self._follow())

    def weighted(self, options: Sequence[T], weights: Sequence[int]) -> T:
        if self._is_new():
            live = [(option, n) for option, n in zip(options, weights, strict=True) if n]
            self._path.append(_Fork([o for o, _ in live], [n for _, n in live], sum(weights)))
        value: T = self._follow()
        return value

    def chance(self, times: int, out_of: int) -> bool:
        if 0 < times < out_of:
            return self.weighted((True, False), (times, out_of - times))
        return times > 0

    def roll(self, count: int, sides: int) -> int:
        if count < 1 or sides < 1:
            return 0
        if self._is_new():
            self.budget.spend(count * count * sides // 500)
            ways = _ways(count, sides)
            self._path.append(_Fork(range(count, count * sides + 1), ways, sides**count))
        return int(self._follow())

    def merged(self, roll: Callable[[], T]) -> T:
        if self._is_new():
            self._fork_on(self.explore(roll, cost=3))
        value: T = self._follow()
        return value

    def fold(
        self, formula: Callable[Concatenate[Dice, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        if self._is_new():
            key = (formula, args, *kwargs.items())
            if key not in self._folded:
                self._folded[key] = self.explore(lambda: formula(self, *args, **kwargs))
            self._fork_on(self._folded[key])
        value: T = self._follow()
        return value

    def _fork_on(self, spread: Spread[Any]) -> None:
        self._path.append(_Fork(list(spread.weights), list(spread.weights.values()), spread.total))


@lru_cache(maxsize=256)
def _ways(count: int, sides: int) -> list[int]:
    """Of rolling each sum, from the least."""
    ways = [1]
    for _ in range(count):
        running = [*[0] * sides, *accumulate([*ways, *[0] * (sides - 1)])]
        ways = [high - low for low, high in zip(running, running[sides:], strict=False)]
    return ways


def _over_one_total(tallies: dict[int, Counter[H]]) -> Spread[H]:
    total = lcm(*tallies)
    weights: Counter[H] = Counter()
    for own, counts in tallies.items():
        for outcome, n in counts.items():
            weights[outcome] += n * (total // own)
    return Spread(dict(weights), total)
