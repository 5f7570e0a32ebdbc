"""The schema of roles.toml and races.toml."""

from typing import Literal

from palehorse.content.roll import Roll
from palehorse.content.schema.species import Attack
from palehorse.content.terms import (
    Alignment,
    Attribute,
    Category,
    Element,
    Entry,
    Gender,
    Size,
    Slot,
)
from palehorse.content.traits import Trait

Perk = Literal[
    "hungerless-casting", "study-warning", "related-spells", "potent-spells", "wears-the-hat",
    "poor-shot",
]  # fmt: skip
Knack = Literal["nimble", "clever", "mighty"]
RacialPower = Literal[
    "darkness", "breath", "phase", "sense-gold", "warp-to-gold", "make-lava", "throw-lava", "ink"
]


class Growth(Entry, frozen=True):
    start: Roll
    early: Roll
    """Each level up to the role's cutoff."""
    late: Roll


class KitItem(Entry, frozen=True):
    """A named object, one of several, or `count` random ones of a class."""

    kind: str | None = None
    one_of: tuple[str, ...] = ()
    category: Category | None = None
    count: int = 1
    quantity: int = 1
    enchantment: int = 0
    blessed: bool = False
    slot: Slot | None = None
    replaces: str | None = None
    """An object in the role's kit."""


class Rank(Entry, frozen=True):
    level: int
    title: str
    female: str | None = None


class God(Entry, frozen=True):
    name: str
    title: str = ""
    """What a hero whom it crowns is called."""
    crown_gifts: tuple[str, ...] = ()
    """The first that does not exist yet."""
    unholy: bool = False


class Quest(Entry, frozen=True):
    branch: str
    leader: str
    nemesis: str
    level: int
    record: int
    lines: dict[str, tuple[str, ...]]


class Role(Entry, frozen=True):
    name: str
    alignments: tuple[Alignment, ...]
    gods: dict[Alignment, God]
    ranks: tuple[Rank, ...]
    minima: dict[Attribute, int]
    shares: dict[Attribute, int]
    hit_points: Growth
    energy: Growth
    cutoff: int
    kit: tuple[KitItem, ...]
    pet: str
    skills: dict[str, int]
    """Starting ranks: 1 is Basic. Any other skill is Unskilled."""
    skill_caps: dict[str, int]
    """Any other skill is restricted."""
    never_in_kit: tuple[str, ...] = ()
    highest_kit_spell: int = 3
    special_spell: str | None = None
    learns_at: int = 14
    """The level at which the special spell, and the race's, come unasked."""
    casting_aids: dict[str, dict[str, int]] = {}
    """Wielded object, then school, then the change to the casting penalty."""
    intrinsics: dict[Trait, int] = {}
    """The experience level at which each arrives."""
    perks: frozenset[Perk] = frozenset()
    levels_a_point_to_hit: int = 1
    energy_factor: int = 1
    energy_rate: int = 0
    """More points regained in 90 turns."""
    multishot: dict[str, int] = {}
    """By skill."""
    writing_divisor: int = 5
    teleports_at: int = 12
    beginner_below: int = 2000
    stargazing: int = 18
    """The Intelligence that recognises constellations."""
    wand_blast_divisor: int = 1
    """Of the damage from a wand that the hero breaks."""
    quest: Quest | None = None


class Sex(Entry, frozen=True):
    """What differs between a race's women and men."""

    alignments: tuple[Alignment, ...] = ()
    kit: tuple[KitItem, ...] = ()
    energy_rate: int = 0
    skill_caps: dict[str, int] = {}


class Breath(Entry, frozen=True):
    gifts: tuple[Trait, ...]
    gift_level: int = 15
    extra_dice: int = 0
    """From the level before the gifts."""


class Race(Entry, frozen=True):
    name: str
    code: str
    """The three letters that scoreboards know it by."""
    key: str
    """In the menu."""
    summary: str
    traits: frozenset[Trait]
    alignments: tuple[Alignment, ...]
    maxima: dict[Attribute, int]
    """Strength runs on past 18, so 118 is 18/100 and 119 is 19."""
    hit_points: Growth
    energy: Growth
    kin: str | None = None
    """The species whose genocide is the hero's own, and whose flesh is forbidden."""
    attribute_total: int = 75
    descendant_total: int = 65
    knack: Knack | None = None
    first_energy: int | None = None
    """In place of the role's and the race's starting rolls."""
    size: Size = "medium"
    speed: int = 12
    ac: int = 10
    hide: tuple[int, int] | None = None
    """AC improves by (level + the first) // the second."""
    appetite: tuple[int, int] = (1, 1)
    """Nutrition burned, and in how many turns."""
    stomach: int = 1
    attacks: tuple[tuple[int, Attack], ...] = ()
    """After the one with a weapon, each from an experience level."""
    powers: tuple[RacialPower, ...] = ()
    breaths: dict[Element, Breath] = {}
    wears: tuple[Slot, ...] | None = None
    """If not every kind of armor."""
    intrinsics: dict[Trait, int] = {}
    """The experience level at which each arrives."""
    spell: str | None = None
    spell_bonus: int = 0
    """Off the casting penalty for that spell; with none, for all."""
    skills: dict[str, int] = {}
    skill_caps: dict[str, int] = {}
    energy_rate: int = 0
    night_vision: int = 1
    stargazing: int = 0
    """Added to the role's."""
    luck: int = 0
    record: int = 0
    quest_record: int | None = None
    gods: dict[Alignment, God] = {}
    """In place of the role's, for a hero born to that alignment."""
    kit: tuple[KitItem, ...] = ()
    signet_doses: int = 0
    kit_materials: dict[str, str] = {}
    """One material for another."""
    knows: tuple[str, ...] = ()
    """Every type with one of these in its name."""
    sexes: dict[Gender, Sex] = {}
    friendly: tuple[Trait, ...] = ()
    hostile: tuple[Trait, ...] = ()
    """Kinds of monster that are never born peaceful to this race."""

    @property
    def body(self) -> str:
        """Its key among the catalogue's forms."""
        return f"{self.name} hero"

    def sex(self, gender: Gender) -> Sex:
        return self.sexes.get(gender) or Sex()
