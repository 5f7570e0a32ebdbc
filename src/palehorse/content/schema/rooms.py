"""Themed rooms, lairs and shops."""

from typing import Annotated, Literal

from palehorse.content.roll import Roll
from palehorse.content.schema.bounds import SOME, WEIGHTS, Lines, Natural, Percent, Positive
from palehorse.content.schema.names import BranchName, MonsterChoice, names
from palehorse.content.schema.places import Drawing, Maker, Placement
from palehorse.content.terms import Entry

Ware = Annotated[str, names("objects", "object classes", also=("random", "vegetarian"))]


class ThemedRoom(Drawing, frozen=True):
    """A drawing that is turned, mirrored and set into a generated level. A game has it once."""

    depths: Roll | None = None
    """By default, any."""
    branches: Annotated[tuple[BranchName, ...], SOME] = ("dungeon",)
    makers: Annotated[tuple[Maker, ...], SOME] = ("rooms",)
    """Of the floors that it suits. In any but `rooms` it stands free, with a path round it."""
    frequency: Natural = 10
    """Its weight in the deal; 0 is never."""
    ordinary: bool = False
    """It is furnished and stocked like any room, and may have stairs. Otherwise it holds only
    what it places, and nothing falls or teleports into it by chance."""
    dead_end: bool = False
    """It has one door, so no way leads through it."""
    door: Literal["any", "doorway", "closed", "locked", "secret"] = "any"
    lit: bool | None = None
    """By default, as likely as any room at its depth."""
    turns: bool = True
    """It may be laid on its side, if it fits so."""
    sign: str = ""
    """Burned into the floor outside each door."""
    greeting: str = ""
    """Said when the hero first comes to it."""
    felt: str = ""
    """In its place, to a hero who cannot see."""
    sounds: tuple[str, ...] = ()
    """Heard on its level until then."""
    label: str = ""
    """Its name in the overview."""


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
