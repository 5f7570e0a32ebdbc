"""Forges: where they are, how long they last, and the odds and prices of work at one."""

from typing import Annotated

from msgspec import Meta

from palehorse.content.roll import Roll
from palehorse.content.schema.bounds import Natural, Percent, Positive, Signed, Small
from palehorse.content.schema.names import BranchName, ObjectName
from palehorse.content.terms import Category, Entry
from palehorse.content.traits import Trait


class Working(Entry, frozen=True):
    """How a material is worked at a forge."""

    difficulty: Percent
    """Taken from the percent chance of success."""
    begun: str
    """Said as the hero sets to work."""
    spoilt: str
    """Said when the stock is spoilt."""
    hammered: bool = True
    """A hammer helps."""
    suits: dict[Trait, Signed] = {}
    """Added to the chance, for a hero with the trait."""
    supplied_at: Natural | None = None
    """A smith's price for each unit of weight. Without one, the customer brings the stock."""


class ForgeSite(Entry, frozen=True):
    """A forge in an ordinary room, on one of some floors."""

    floors: Roll
    branch: BranchName = "dungeon"
    percent: Percent = 100
    """Of games."""


class Forging(Entry, frozen=True):
    """The chance of success is `chance` and all that is added to it, in percent."""

    sites: tuple[ForgeSite, ...] = ()
    heats: Roll = Roll("2")
    """How many times a forge can be used: at least 2, so that there is warning of the last."""
    turns: Annotated[int, Meta(ge=1, le=200)] = 1
    smith_turns: Annotated[int, Meta(ge=2, le=200)] = 2
    """For any job. A town is seldom clear of foes for long."""
    waste: Small = 0
    """The percent of stock that it takes, beyond the weight of the finished piece."""
    batch: Positive = 1
    """The most of a stack that one heat will do."""
    not_stock: tuple[Category, ...] = ()
    """Classes that are never used up, whatever they are made of."""
    chance: Percent = 100
    least: Percent = 0
    most: Percent = 100
    bulk: Positive = 100_000
    """So much of a piece's usual weight adds a turn, and a point of difficulty."""
    dexterity: Small = 0
    """For each point over 10, or under."""
    luck: Small = 0
    """For each point."""
    traits: dict[Trait, Signed] = {}
    hammers: dict[ObjectName, Small] = {}
    """The best that is carried or lies at the forge counts."""
    rank: Small = 0
    """For each rank of skill with that hammer, from Basic."""
    marred: Percent = 0
    """The percent of failures in which the piece is remade, but loses a point of enchantment."""
    ruined: Percent = 0
    """The percent in which it is destroyed. In the rest, only the stock is lost."""
    burned: Percent = 0
    """The percent of failures that also burn the hero."""
    burn: Roll = Roll("1")
    """The damage of that, and of sitting on a forge."""
    fee: Natural = 0
    """What a smith asks for any work."""
    fee_a_point: Natural = 0
    """And for each point of difficulty."""
