"""Dice for play: the same seed and labels give the same rolls on every machine."""

from hashlib import blake2b
from struct import Struct
from typing import Final

from palehorse.dice.base import Dice

_UNPACK: Final = Struct("<16I").unpack


class SeededDice(Dice):
    """BLAKE2 in counter mode.

    Each command gets fresh dice, so starting a stream must be cheap; `random.Random` takes
    longer to seed than most commands take to run, and promises no stable integers.
    """

    def __init__(self, seed: int, *labels: str | int) -> None:
        self._seed, self._labels = seed, labels
        self._stream = ""
        self._blocks = 0
        self._words: list[int] = []

    @property
    def used(self) -> bool:
        return self._blocks > 0

    def below(self, n: int) -> int:
        if n < 1:
            raise ValueError(f"cannot roll below {n}")
        if not self._words:
            self._refill()
        return self._words.pop() * n >> 32

    def _refill(self) -> None:
        self._stream = self._stream or repr((self._seed, *self._labels))
        self._blocks += 1
        block = blake2b(f"({self._stream}, {self._blocks})".encode()).digest()
        self._words = list(_UNPACK(block))
