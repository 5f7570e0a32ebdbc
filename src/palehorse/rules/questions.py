"""What a rule can ask the player. An answer of None is Escape."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar, cast, get_args

from palehorse.content.terms import Colour
from palehorse.world.geometry import AREA, Direction, Spot

T = TypeVar("T")
Picks = tuple[tuple[int, int], ...]
"""Chosen rows of a menu, each as (index, count); a count of 0 means the whole stack."""
Answer = str | int | Picks | None

HANDS = "-"
_DIRECTIONS = frozenset(get_args(Direction))


@dataclass(frozen=True)
class Question(ABC, Generic[T]):
    prompt: str

    @abstractmethod
    def accepts(self, answer: Answer) -> bool:
        """Whether this is a legal answer other than Escape."""

    def value(self, answer: Answer) -> T | None:
        return cast(T | None, answer)


@dataclass(frozen=True)
class WhichItem(Question[tuple[str, int]]):
    """Answered with an inventory letter, after an optional count: "a", "7a" or "-"."""

    likely: str
    legal: str
    counted: bool = False

    def accepts(self, answer: Answer) -> bool:
        if not isinstance(answer, str) or not answer or answer[-1] not in self.legal:
            return False
        return len(answer) == 1 or (self.counted and answer[:-1].isdecimal())

    def value(self, answer: Answer) -> tuple[str, int] | None:
        return (answer[-1], int(answer[:-1] or 0)) if isinstance(answer, str) else None


@dataclass(frozen=True)
class WhichWay(Question[Direction]):
    prompt: str = "In what direction?"

    def accepts(self, answer: Answer) -> bool:
        return answer in _DIRECTIONS


@dataclass(frozen=True)
class YesNo(Question[str]):
    choices: str = "yn"
    default: str = "n"

    def accepts(self, answer: Answer) -> bool:
        return isinstance(answer, str) and len(answer) == 1 and answer in self.choices


@dataclass(frozen=True)
class Line(Question[str]):
    def accepts(self, answer: Answer) -> bool:
        return isinstance(answer, str)


@dataclass(frozen=True)
class Where(Question[Spot]):
    start: Spot | None = None
    """Where the cursor begins, if not on the hero."""

    def accepts(self, answer: Answer) -> bool:
        return isinstance(answer, int) and 0 <= answer < AREA


class Row(NamedTuple):
    text: str
    heading: str = ""
    letter: str = ""
    """Left empty, the menu assigns one."""
    symbol: str = ""
    """A second key that picks every row which shares it."""
    weight: str = ""
    quotes: str = ""
    """What shops have said that such a thing is worth."""
    colour: Colour = "gray"


@dataclass(frozen=True)
class Menu(Question[Picks]):
    rows: tuple[Row, ...]
    many: bool = False

    def accepts(self, answer: Answer) -> bool:
        if not isinstance(answer, tuple) or (len(answer) > 1 and not self.many):
            return False
        chosen = {index for index, count in answer if 0 <= index < len(self.rows) and count >= 0}
        return len(chosen) == len(answer)
