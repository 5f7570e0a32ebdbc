"""The schema of rooms.toml: lairs and shops."""

from palehorse.content.schema.places import Placement
from palehorse.content.terms import Entry


class Intruder(Entry, frozen=True):
    """Who may take an ordinary tenant's place, deep down."""

    monster: str
    instead_of: str
    percent: int
    beyond: int
    """Only if a roll below the level's difficulty is more than this."""


class Lair(Entry, frozen=True):
    """A room with a sleeper on every square. The first that comes up is a level's only one."""

    name: str
    from_depth: int
    one_in: int
    tenants: dict[str, int] = {}
    """By weight: species, class symbols or "random"."""
    intruders: tuple[Intruder, ...] = ()
    uniform: bool = False
    """One roll serves for the whole room."""
    graded: dict[str, int] = {}
    """In place of `tenants`: the least roll, higher when deeper, that brings each."""
    rulers: dict[str, int] = {}
    """For the middle square, by the least roll of a die with a side for each level of depth."""
    throne: bool = False
    gold: bool = False
    graves: int = 0
    """The percent of squares."""
    each: tuple[Placement, ...] = ()
    """Tried on every tenant's square."""
    greeting: str = ""
    sounds: tuple[str, ...] = ()


class Trade(Entry, frozen=True):
    name: str
    title: str
    percent: int
    stock: dict[str, int]
    """By weight: objects, classes, "random" or "vegetarian"."""
    keepers: tuple[str, ...]
    largest: int | None = None
    """A shop of more squares than this is a general store instead."""
