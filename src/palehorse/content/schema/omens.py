"""Omens: the shadow that a level may lie under, and the herald who holds it there."""

from typing import Annotated, Literal

from msgspec import Meta

from palehorse.content.roll import Roll
from palehorse.content.schema.bounds import SOME, Natural, Percent, Positive, may_use
from palehorse.content.schema.effects import Effect, Trigger
from palehorse.content.schema.names import BranchName, SpeciesName, names
from palehorse.content.schema.places import Placement
from palehorse.content.terms import Colour, Entry
from palehorse.content.traits import Trait

SHALLOWEST = 3
"""No omen lies above this depth."""
Figured = Annotated[str, may_use("amount")]


class Chance(Entry, frozen=True):
    """One more floor that a game may deal an omen to."""

    depths: Roll
    percent: Percent = 100
    """Of games."""


class Herald(Entry, frozen=True):
    monster: SpeciesName
    from_depth: Natural = 0
    amount: Positive = 1
    """What the omen's `terms` come to for this one."""


class Terms(Entry, frozen=True):
    """How a herald can be faced without a kill."""

    when: Literal["paid", "healed", "filled"]
    """It carries food of `amount` nutrition; the `amount` of hit points that it was born without
    are made good; or the pit beside its post is filled, by a boulder or by `amount` weight of the
    hero's corpses."""
    told: str
    """When they are met."""
    short: Figured = ""
    """When they come nearer to it, with the `{amount}` that is still wanting."""


class Omen(Entry, frozen=True):
    """A rule that governs everybody on one generated level, until its herald is faced."""

    name: str
    title: str
    """As in "This level lies under Famine's shadow"."""
    word: Annotated[str, Meta(min_length=1, max_length=12)]
    """On the status line."""
    rule: str
    """In plain words. It is told on every arrival."""
    heralds: Annotated[tuple[Herald, ...], SOME]
    """The last whose depth has been reached, or else the first."""
    chances: Annotated[tuple[Chance, ...], Meta(max_length=20)] = ()
    branches: Annotated[tuple[BranchName, ...], SOME] = ("dungeon",)
    colour: Colour | None = None
    """Of its level's walls."""
    traits: tuple[Trait, ...] = ()
    """Lent to everybody on the level."""
    triggers: tuple[Trigger, ...] = ()
    """Likewise. Cancellation does not stop them."""
    place: tuple[Placement, ...] = ()
    """Its marks are the herald's `post`, one square `beside` that, and the rest `near` it."""
    terms: Terms | None = None
    hint: str = ""
    """On stairs that lead to it, until the hero has been there."""
    arrival: str = ""
    """On the first, before the rule."""
    advice: Figured = ""
    """On each, after the rule, with the herald's `{amount}`."""
    sounds: tuple[str, ...] = ()
    sight: str = ""
    """When the hero first sees the herald."""
    slain: str = ""
    """When it is killed."""
    verdict: str = ""
    """After that, or after the terms are met."""
    feat: Annotated[str, names("feats")] | None = None
    """What either achieves."""
    reward: Effect = ()
    """For either. Its source and target are the hero."""

    def herald_at(self, depth: int) -> Herald:
        reached = [each for each in self.heralds if each.from_depth <= depth]
        return reached[-1] if reached else self.heralds[0]
