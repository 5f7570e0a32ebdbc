"""What the hero perceived during a step."""

from typing import NamedTuple

from palehorse.content.terms import Colour
from palehorse.state.geometry import Spot


class Message(NamedTuple):
    text: str


class Aside(Message):
    """Only flavour, so it waits until the command is over, and never costs the player a key."""

    __slots__ = ()


class Page(NamedTuple):
    """Several lines to read together."""

    title: str
    lines: tuple[str, ...]


class Mark(NamedTuple):
    spot: Spot
    symbol: str
    colour: Colour
    what: str = ""
    """The tile that stands for it, where that says more than its symbol."""


SPARKLE = "effect sparkle"
"""The tile of a flight that stays on one square, where an attack has been resisted."""


class Flight(NamedTuple):
    """The visible course of a missile, ray or blast."""

    marks: tuple[Mark, ...]
    trail: bool


class Vision(NamedTuple):
    """Things shown on the map for a moment, as by detection."""

    caption: str
    marks: tuple[Mark, ...]


Event = Message | Page | Flight | Vision
