"""What the hero is in the middle of. Each is plain data, so it survives a save."""

from typing import Literal

from palehorse.state.geometry import Direction, Spot, Step
from palehorse.state.record import Record


class Repeating(Record, tag="repeating"):
    verb: Literal["search", "wait", "move"]
    left: int
    direction: Direction | None = None


class Running(Record, tag="running"):
    step: Step
    stops: Literal["obstacles", "notable", "forks"]
    picks_nothing_up: bool = False


class Travelling(Record, tag="travelling"):
    goal: Spot
    exploring: bool = False
    path: list[Spot] = []
    """The squares still to go, nearest last."""


class Eating(Record, tag="eating"):
    item: int
    began_satiated: bool
    warned: bool = False
    share: float = 100
    """The percent of its nutrition that this eater gets."""
    left: int = 0
    """Turns to go, once it has begun."""


class Studying(Record, tag="studying"):
    item: int
    left: int


class Perusing(Record, tag="perusing"):
    """An artifact book: one passage, or with none the search for another."""

    item: int
    left: int
    passage: str = ""


class Dressing(Record, tag="dressing"):
    item: int
    on: bool
    left: int
    then: list[int] = []
    """What to take off next."""


class Unlocking(Record, tag="unlocking"):
    spot: Spot
    percent: int
    box: int = 0
    forcing: bool = False
    finds_traps: bool = False
    """The key does."""
    tries: int = 0


class Digging(Record, tag="digging"):
    spot: Spot
    effort: int = 0


class SettingTrap(Record, tag="setting-trap"):
    item: int
    left: int


class OpeningTin(Record, tag="opening-tin"):
    item: int
    left: int


class Forging(Record, tag="forging"):
    item: int
    number: int
    material: str
    stock: list[tuple[int, int]]
    """The id of each thing to be used up, and how many of it."""
    left: int
    smith: int = 0
    """The id of whoever is doing it for the hero."""


Occupation = (
    Repeating
    | Running
    | Travelling
    | Eating
    | Studying
    | Perusing
    | Dressing
    | Unlocking
    | Digging
    | SettingTrap
    | OpeningTin
    | Forging
)
