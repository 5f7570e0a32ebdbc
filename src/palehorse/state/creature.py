"""The one record for hero and monster alike."""

from functools import cached_property
from typing import Literal

from palehorse.content.terms import Alignment, Slot
from palehorse.content.traits import Trait
from palehorse.state.geometry import Spot
from palehorse.state.item import Item
from palehorse.state.record import Record

Attitude = Literal["hero", "tame", "peaceful", "hostile"]
ACTION = 12
"""The movement points that one action costs."""


class Pet(Record):
    tameness: int
    hungry_at: int
    fetch: int
    starving: bool = False
    last_dropped: int = 0
    abuse: int = 0
    loyal: bool = False
    last_heap: int = 0
    """The stack that it last fetched from."""
    heeds_until: int = 0
    """Having heard the hero, it comes straight to them before this turn."""


class Derived:
    """What the rules have worked out about a creature since it last changed. Never saved."""

    def __init__(self) -> None:
        self.traits: frozenset[Trait] = frozenset()
        self.from_gear: set[Trait] = set()
        self.armor: list[Item] = []
        self.boosters: list[Item] = []
        """What it wears whose enchantment adds to something other than armor."""
        self.glow = 0
        self.warned_of: Trait | None = None
        self.leads = False
        """It holds a leash that is in use."""
        self.fades = False
        """It carries shadowsteel."""
        self.settled = False


class Creature(Record, dict=True):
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
    pack: list[Item] = []
    intrinsics: list[Trait] = []
    timed: dict[Trait, int] = {}
    """Turns left of each passing trait."""
    trapped: int = 0
    """Struggles left before it is free of the trap or the lava that it stands in."""

    cooldown: int = 0
    guess: Spot = 0
    """Where it believes the hero is."""
    trail: list[Spot] = []
    """Its latest squares, newest last."""
    known_traps: list[str] = []
    kill_merit: int = 0
    """What killing it does to the hero's alignment record, fixed at its birth."""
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
    tail: list[Spot] = []
    """Nearest first."""
    mount: "Creature | None" = None
    """It shares its rider's square, and is not among the level's monsters."""
    ridden: bool = False
    revived: bool = False
    cloned: bool = False
    summoned: bool = False

    @cached_property
    def derived(self) -> Derived:
        return Derived()

    def changed(self) -> None:
        """Call after any change to its form, traits, attributes or pack."""
        self.derived.traits = frozenset()
        self.derived.settled = False

    def using(self, slot: Slot) -> Item | None:
        for item in self.pack:
            if item.slot == slot:
                return item
        return None
