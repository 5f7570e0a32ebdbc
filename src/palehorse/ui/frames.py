"""What was shown, as a recording keeps it."""

from typing import NamedTuple, Protocol

from palehorse.rules.events import Flight
from palehorse.view.symbols import Glyph


class Frame(NamedTuple):
    turn: int
    cells: list[list[Glyph]]
    cursor: tuple[int, int]
    flights: tuple[Flight, ...] = ()


class Reels(Protocol):
    """A recording, in stretches that can each be read alone."""

    turns: list[int]

    def reel(self, number: int) -> list[tuple[float, Frame]]: ...
