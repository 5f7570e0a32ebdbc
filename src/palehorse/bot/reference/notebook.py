"""What the bot remembers from one move to the next."""

from collections import Counter
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from palehorse.content.schema.species import Species
from palehorse.state.geometry import HEIGHT, WIDTH, Spot
from palehorse.state.place import Place

Grid = NDArray[np.float64]


def _everywhere() -> Grid:
    return np.ones((HEIGHT, WIDTH))


@dataclass
class Page:
    """The notes on one level."""

    landmark: str = ""
    turns: int = 0
    """Spent here."""
    leads_to: dict[Spot, Place] = field(default_factory=dict)
    snags: Counter[Spot] = field(default_factory=Counter)
    """How often a step onto each square has got nowhere."""
    detours: Counter[Spot] = field(default_factory=Counter)
    """How many moves have been spent on going to each square for what lies there."""
    locked: set[Spot] = field(default_factory=set)
    too_hard: set[Spot] = field(default_factory=set)
    barred: set[Spot] = field(default_factory=set)
    """Where a shopkeeper stands to keep the hero out."""
    shunned: set[Spot] = field(default_factory=set)
    """The ways into vaults, which are not worth their risk."""
    shut_shop: bool = False
    looked_over: dict[Spot, int] = field(default_factory=dict)
    """For each heap that has been gone through, a hash of what was left."""
    deaths: dict[Spot, tuple[str, int]] = field(default_factory=dict)
    """What was last seen to go from each square, and when."""
    secrets: Grid = field(default_factory=_everywhere)
    """The chance that a secret door on each square would have been missed so far."""
    heat: Grid = field(default_factory=_everywhere)
    """The same, for the portal."""
    passed: Grid = field(default_factory=_everywhere)
    """The turn on which the hero was last near each square."""
    explored: int = 0
    """How many squares were unknown when it was last found that none could be reached."""
    baulked_at: int = -999
    """When the game's own exploring last stopped short of something."""
    has_no_portal: bool = False
    stalked_at: int = -999
    """When one of the covetous, who go to the stairs to mend, was last beside the hero."""
    vanished: Species | None = None
    """One of the covetous that has turned invisible, and is taken to be whatever is unseen."""
    holds_fast: bool = False
    """It allows no teleporting."""


@dataclass
class Notebook:
    pages: dict[Place, Page] = field(default_factory=dict)
    deaths: int = 0
    prayed: int = -650
    first_weapon: str | None = None
    """The type that the hero began with in hand; "" for none."""
    paused: dict[object, int] = field(default_factory=dict)
    """The turn from which each plan may be tried again."""
    wands: dict[str, str] = field(default_factory=dict)
    """By look: "attack", "tool" or "other"."""
    empty: set[str] = field(default_factory=set)
    """The letters of the wands that have run out."""
    guesses: dict[str, str] = field(default_factory=dict)
    """What each look must be, since it came of a wish."""
    futile: set[tuple[str, str, str]] = field(default_factory=set)
    """A species, "fight" or "fire", and the weapon that was found to do it no harm."""
    robbed: tuple[Place, int] | None = None
    studied: set[str] = field(default_factory=set)
    wished: Counter[str] = field(default_factory=Counter)
    last_wish: str = ""
    unlucky_until: int = 0
    """Wishes fail while Luck is low, and it mends with time."""
    wishes_since_charge: int = 0
    horn_mishaps: int = 0
    recharged: set[str] = field(default_factory=set)
    shelter: Spot | None = None
    """Where Elbereth is known to be whole."""
    unread: bool = False
    """It has just been written, and may have a slip in it."""
    struck_at: int = 0
    """When the hero last dealt or took a blow."""
    calm_at: int = 0
    """When nothing hostile was last beside the hero."""
    too_wide_until: int = 0
    portal_level: Place | None = None
    """Where the leader's call was heard."""
    can_enhance: bool = False
    permitted: bool = False
    refused_until: int = 0
    in_tower: bool = False
    held: set[str] = field(default_factory=set)
    """The relics that have ever been in the pack."""
    lost: dict[str, tuple[Place, int]] = field(default_factory=dict)
    """Where and when each was last heard of, while it is out of the pack."""
    thief: str = ""
    """The last word of the name of whoever has them, if that is known."""
    amulet: str = ""
    """The letter of the first Amulet, which is the likeliest to be real."""
    bereft: tuple[Place, int] | None = None
    """Where and when an Amulet was stolen, until one is picked up."""
    tainted: set[str] = field(default_factory=set)
    """The relics that may have been cursed."""
    bell_is_spent: bool = False
    invoked: bool = False
    wiped_out: set[str] = field(default_factory=set)
    blessings: dict[tuple[str, str], int] = field(default_factory=dict)
    """By letter and look, of each scroll that was wished for."""
    wraiths_at: int = -999
    spoiled_rites: int = 0
    wishing_wands: set[str] = field(default_factory=set)
    """The letters of those in the pack."""
    has_castle_wand: bool = False
    thought_cursed: set[str] = field(default_factory=set)
    """The letters of such horns and picks."""
    feverish: bool = False
    hasted: bool = False
    hasted_until: int = 0
    is_digging: bool = False
    """The last stroke of the pick left its square unfinished, or the next may need it too."""
    wits: int = 0
    """The highest that Intelligence has been."""
    rang_at: int = -99
    candles_fitted: int = 0
    lit: bool = False
    altars: list[Spot] = field(default_factory=list)
    """The high altars that may still be the right one."""

    def page(self, place: Place) -> Page:
        if place not in self.pages:
            self.pages[place] = Page()
        return self.pages[place]
