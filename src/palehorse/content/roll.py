"""Dice notation as data files write it: `2d6`, `1d6+2d4+1`, `160-169`, `400` or `3x10d8`."""

import re
from typing import Final

from palehorse.dice import Dice

_RANGE: Final = re.compile(r"(\d+)-(\d+)")
_FACTOR: Final = re.compile(r"(?:(\d+)x)?(.*)", re.DOTALL)
_LONGEST: Final = 40
_MOST_DICE: Final = 200
_HIGHEST: Final = 100_000
_TERM: Final = re.compile(r"(?=.)(\d*)(?:d(\d+))?")


class Roll:
    __slots__ = ("bonus", "dice", "factor", "least", "most", "text")

    def __init__(self, text: str) -> None:
        self.text = text
        self.bonus = 0
        self.dice: tuple[tuple[int, int], ...] = ()
        parts = _FACTOR.fullmatch(text.replace(" ", ""))
        if parts is None or len(text) > _LONGEST:
            raise ValueError(f"{text[:_LONGEST]!r}... is too long to be dice")
        self.factor, text = int(parts[1] or 1), parts[2]
        if span := _RANGE.fullmatch(text):
            self._read_range(int(span[1]), int(span[2]))
        else:
            for part in text.split("+"):
                self._read_term(part)
        self.least: int = self._least()
        self.most: int = self._most()
        if self._is_absurd():
            raise ValueError(f"{self.text} is over the limit of {_MOST_DICE} dice and {_HIGHEST:,}")

    def _least(self) -> int:
        return self.factor * (self.bonus + sum(count for count, sides in self.dice if sides))

    def _most(self) -> int:
        return self.factor * (self.bonus + sum(count * sides for count, sides in self.dice))

    def _is_absurd(self) -> bool:
        return sum(count for count, _ in self.dice) > _MOST_DICE or self.most > _HIGHEST

    def _read_range(self, low: int, high: int) -> None:
        if high < low:
            raise ValueError(f"the range {self.text!r} runs backwards")
        self.bonus, self.dice = low - 1, ((1, high - low + 1),)

    def _read_term(self, part: str) -> None:
        term = _TERM.fullmatch(part)
        if term is None:
            raise ValueError(f"{self.text!r} is not dice notation such as 2d6+1 or 10-19")
        if term[2] is None:
            self.bonus += int(term[1])
        else:
            self.dice += ((int(term[1] or 1), int(term[2])),)

    @property
    def count(self) -> int:
        return self.dice[0][0] if self.dice else 0

    @property
    def sides(self) -> int:
        return self.dice[0][1] if self.dice else 0

    def notation(self, plus: int = 0) -> str:
        """Tidied: 1d4+1d4 is 2d4, and 1d6+1 with two more is d6+3."""
        counts: dict[int, int] = {}
        for count, sides in self.dice:
            counts[sides] = counts.get(sides, 0) + count
        dice = "+".join(f"{count if count > 1 else ''}d{sides}" for sides, count in counts.items())
        bonus = self.bonus + plus
        return f"{dice}{bonus:+}" if dice and bonus else dice or str(bonus)

    def __call__(self, dice: Dice) -> int:
        return self.factor * (self.bonus + sum(dice.roll(n, sides) for n, sides in self.dice))

    def __repr__(self) -> str:
        return f"Roll({self.text!r})"
