"""What a rule can ask the player. An answer of None is Escape."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import Generic, Literal, NamedTuple, TypeVar, cast, get_args

from palehorse.content.terms import Colour
from palehorse.state.geometry import AREA, Direction, Spot

T = TypeVar("T")
Picks = tuple[tuple[int, int], ...]
"""Chosen rows of a menu, each as (index, count); a count of 0 means the whole stack."""
Answer = str | int | Picks | None
Topic = Literal["attack", "quit", "die", "pray", "wand-break", "eat", "were-change", "underfoot"]
"""What `paranoid_confirmation` can guard, or the offer of what is here in place of the pack."""

HANDS = "-"
HOW_MANY = "#"
"""Among the choices of a `YesNo`: part of a stack, for which a number is then asked."""
FIXTURE = -1
"""A fountain, sink, pool or door, where a place in a heap would otherwise stand."""
_DIRECTIONS = get_args(Direction)
_COUNT_DIGITS = 9


@dataclass(frozen=True)
class Question(ABC, Generic[T]):
    prompt: str

    @abstractmethod
    def accepts(self, answer: Answer) -> bool:
        """Whether this is a legal answer other than Escape."""

    @property
    @abstractmethod
    def takes(self) -> str:
        """The legal answers, in words."""

    def value(self, answer: Answer) -> T | None:
        return cast("T | None", answer)


@dataclass(frozen=True)
class WhichItem(Question[tuple[str, int]]):
    """Answered with an inventory letter, after an optional count: "a", "7a" or "-"."""

    likely: str
    legal: str
    counted: bool = False

    def accepts(self, answer: Answer) -> bool:
        if not isinstance(answer, str) or not answer or answer[-1] not in self.legal:
            return False
        count = answer[:-1]
        return not count or (self.counted and count.isdecimal() and len(count) <= _COUNT_DIGITS)

    @property
    def takes(self) -> str:
        return f"a letter from {self.legal!r}{', perhaps after a count' * self.counted}"

    def value(self, answer: Answer) -> tuple[str, int] | None:
        return (answer[-1], int(answer[:-1] or 0)) if isinstance(answer, str) else None


@dataclass(frozen=True)
class WhichWay(Question[Direction]):
    prompt: str = "In what direction?"

    def accepts(self, answer: Answer) -> bool:
        return answer in _DIRECTIONS

    @property
    def takes(self) -> str:
        return f"one of {', '.join(_DIRECTIONS)}"


@dataclass(frozen=True)
class YesNo(Question[str]):
    choices: str = "yn"
    default: str = "n"
    topic: Topic | None = None
    offers: int | None = field(default=None, compare=False, repr=False)
    """If it only asks which thing is meant: its place in the heap underfoot, or `FIXTURE`."""

    def accepts(self, answer: Answer) -> bool:
        return isinstance(answer, str) and len(answer) == 1 and answer in self.choices

    @property
    def takes(self) -> str:
        return f"a letter from {self.choices!r}"


@dataclass(frozen=True)
class Line(Question[str]):
    def accepts(self, answer: Answer) -> bool:
        return isinstance(answer, str)

    @property
    def takes(self) -> str:
        return "a string"


@dataclass(frozen=True)
class Where(Question[Spot]):
    start: Spot | None = None
    """Where the cursor begins, if not on the hero."""

    def accepts(self, answer: Answer) -> bool:
        return isinstance(answer, int) and 0 <= answer < AREA

    @property
    def takes(self) -> str:
        return f"a spot from 0 to {AREA - 1}"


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
    cells: tuple[str, ...] = ()
    """The text as a row of a table, for a host that lays out its own columns."""


@dataclass(frozen=True)
class Menu(Question[Picks]):
    rows: tuple[Row, ...]
    many: bool = False
    is_for_looting: bool = field(default=False, compare=False, repr=False)
    """It asks what to do with a container, which `lootabc` and `menustyle` put in other ways."""

    def accepts(self, answer: Answer) -> bool:
        if not isinstance(answer, tuple) or (len(answer) > 1 and not self.many):
            return False
        rows, counts = range(len(self.rows)), range(10**_COUNT_DIGITS)
        chosen = {index for index, count in answer if index in rows and count in counts}
        return len(chosen) == len(answer)

    @property
    def takes(self) -> str:
        picks = "(index, count) tuples" if self.many else "one (index, count) tuple"
        return f"a tuple of {picks}, with an index from 0 to {len(self.rows) - 1}"
