"""Lairs and shops."""

from typing import Annotated

from palehorse.content.schema.bounds import WEIGHTS, Lines, Percent, Positive
from palehorse.content.schema.names import MonsterChoice, names
from palehorse.content.schema.places import Placement
from palehorse.content.terms import Entry

Ware = Annotated[str, names("objects", "object classes", also=("random", "vegetarian"))]


class Intruder(Entry, frozen=True):
    """Who may take an ordinary tenant's place, deep down."""

    monster: MonsterChoice
    instead_of: str
    percent: Percent
    beyond: int
    """Only if a roll below the level's difficulty is more than this."""


class Lair(Entry, frozen=True):
    """A room with a sleeper on every square. The first that comes up is a level's only one."""

    name: str
    from_depth: int
    one_in: Positive
    tenants: Annotated[dict[MonsterChoice, int], WEIGHTS] = {}
    """By weight: species, class symbols or "random"."""
    intruders: tuple[Intruder, ...] = ()
    uniform: bool = False
    """One roll serves for the whole room."""
    graded: dict[MonsterChoice, int] = {}
    """In place of `tenants`: the least roll, higher when deeper, that brings each."""
    rulers: dict[MonsterChoice, int] = {}
    """For the middle square, by the least roll of a die with a side for each level of depth."""
    throne: bool = False
    gold: bool = False
    graves: Percent = 0
    """The percent of squares."""
    each: tuple[Placement, ...] = ()
    """Tried on every tenant's square."""
    greeting: str = ""
    sounds: tuple[str, ...] = ()


class Trade(Entry, frozen=True):
    name: str
    title: str
    percent: Percent
    """Its weight among shops."""
    stock: Annotated[dict[Ware, int], WEIGHTS]
    """By weight."""
    keepers: Lines
    """Their names."""
    largest: int | None = None
    """A shop of more squares than this is a general store instead."""
