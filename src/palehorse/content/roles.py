"""The schema of roles.toml and races.toml."""

from palehorse.content.objects import Tag
from palehorse.content.roll import Roll
from palehorse.content.species import Attack
from palehorse.content.terms import Alignment, Attribute, Category, Entry, Slot
from palehorse.content.traits import Trait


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
    enchantment: int = 0
    slot: Slot | None = None


class Rank(Entry, frozen=True):
    level: int
    title: str
    female: str | None = None


class Role(Entry, frozen=True):
    name: str
    alignments: tuple[Alignment, ...]
    gods: dict[Alignment, str]
    ranks: tuple[Rank, ...]
    minima: dict[Attribute, int]
    shares: dict[Attribute, int]
    hit_points: Growth
    energy: Growth
    cutoff: int
    kit: tuple[KitItem, ...]
    never_in_kit: tuple[str, ...]
    highest_kit_spell: int
    pet: str
    skills: dict[str, int]
    """Starting ranks: 1 is Basic. Any other skill is Unskilled."""
    special_spell: str
    casting_aids: dict[str, dict[str, int]]
    """Wielded object, then school, then the change to the casting penalty."""
    intrinsics: dict[Trait, int]
    """The experience level at which each arrives."""
    teleports_at: int
    wand_blast_divisor: int
    """Of the damage from a wand that the hero breaks."""


class Race(Entry, frozen=True):
    name: str
    form: str
    """The species that it looks like, and whose size and weight it has."""
    traits: frozenset[Trait]
    summary: str
    alignments: tuple[Alignment, ...]
    attribute_total: int
    maxima: dict[Attribute, int]
    """Strength runs on past 18, so 118 is 18/100."""
    hit_points: Growth
    energy: Growth
    attacks: tuple[Attack, ...] = ()
    """After the one with a weapon."""
    intrinsics: dict[Trait, int] = {}
    """The experience level at which each arrives."""
    energy_rate: int = 0
    """More points regained in 90 turns."""
    night_vision: int = 1
    luck: int = 0
    record: int = 0
    nimble: bool = False
    """Dexterity starts no lower than Strength."""
    kit: tuple[KitItem, ...] = ()
    kit_materials: dict[str, str] = {}
    """One material for another."""
    knows: Tag | None = None
    friendly: tuple[Trait, ...] = ()
    hostile: tuple[Trait, ...] = ()
    """Kinds of monster that are never born peaceful to this race."""

    @property
    def body(self) -> str:
        """Its key among the catalogue's forms."""
        return f"{self.name} hero"
