"""The one record for hero and monster alike."""

from dataclasses import dataclass, field
from typing import Final, Literal

from palehorse.content.terms import Alignment, Slot
from palehorse.content.traits import Trait
from palehorse.state.geometry import Spot
from palehorse.state.item import Item
from palehorse.state.record import Record
from palehorse.state.stats import Stats

Attitude = Literal["hero", "tame", "peaceful", "hostile"]
ACTION: Final = 12
"""The movement points that one action costs."""


class Pet(Record):
    tameness: int
    hungry_at: int
    fetch: int
    starving: bool = False
    abuse: int = 0
    loyal: bool = False
    last_heap: int = 0
    """The stack that it last took one from. It does not move a heap coin by coin."""
    heeds_until: int = 0
    """Having heard the hero, it comes straight to them before this turn."""


@dataclass(eq=False, slots=True)
class Mind:
    """What a monster is after, and what it remembers."""

    target: int = 0
    """The id of the creature that it has chosen to fight, if that is not the hero."""
    guess: Spot = 0
    """Where it believes its foe is."""
    trail: list[Spot] = field(default_factory=list)
    """Its latest squares, newest last."""
    known_traps: list[str] = field(default_factory=list)
    robbed_hero: bool = False
    """It is no shame to strike it as it runs."""
    aim: int = 0
    """While it winds up, the way that it faces."""
    haunt: Spot = 0
    """The middle of the ground that it keeps to."""


class Origin(Record):
    """How it came to be here, which decides what killing it is worth."""

    kill_merit: int = 0
    """What that does to the hero's alignment record, fixed at its birth."""
    revived: bool = False
    cloned: bool = False
    summoned: bool = False


@dataclass(eq=False, slots=True)
class Creature:
    id: int
    form: str
    attitude: Attitude
    level: int
    hp: int
    max_hp: int
    spot: Spot = 0
    movement: int = 0
    name: str = ""
    dead: bool = False
    pack: list[Item] = field(default_factory=list)
    intrinsics: list[Trait] = field(default_factory=list)
    timed: dict[Trait, int] = field(default_factory=dict)
    """Turns left of each passing trait."""
    cooldowns: dict[str, int] = field(default_factory=dict)
    """Turns until it can use each ability again."""
    trapped: int = 0
    """Struggles left before it is free of the trap or the lava that it stands in."""
    held_by: int = 0
    """The id of whoever has hold of it."""
    holding: int = 0
    """The id of whomever it has hold of, or has swallowed. Only `core.holds` changes these."""
    engulfed: int = 0
    """If it is inside its holder, the attacks that are left before that is done with it."""
    mind: Mind = field(default_factory=Mind)
    origin: Origin = field(default_factory=Origin)
    pet: Pet | None = None
    god: Alignment | None = None
    shrine: Spot = 0
    """The altar that a priest tends."""
    true_form: str = ""
    """Of a shapeshifter, whatever shape it is in."""
    disguise: Item | None = None
    """The object that a hidden mimic passes for."""
    facade: int = 0
    """Or the terrain."""
    length: int = 0
    """The segments that a long worm has. Those that are not in its `tail` are coiled under it."""
    tail: list[Spot] = field(default_factory=list)
    """Nearest first."""
    mount: "Creature | None" = None
    """It shares its rider's square, and is not among the level's monsters."""
    ridden: bool = False
    stats: Stats | None = None
    """None once it is out of date. Rules ask `stats_of`."""

    def using(self, slot: Slot) -> Item | None:
        for item in self.pack:
            if item.slot == slot:
                return item
        return None
