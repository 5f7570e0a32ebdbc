"""The schema of objects/*.toml, appearances.toml and materials.toml."""

from typing import Literal

from palehorse.content.effects import Effect
from palehorse.content.roll import Roll
from palehorse.content.terms import Boost, Category, Colour, Entry, Erosion, School, Slot
from palehorse.content.traits import Trait

# fmt: off
Tag = Literal[
    "stacks", "known", "bulky", "hard", "unique", "enchantable", "usually-cursed", "curses-itself",
    "shows-material", "paired", "plural", "elven", "lockable", "waterproof", "holding", "lucky",
    "clings-when-cursed", "the-amulet", "false-amulet", "changes-sex", "scares", "keeps", "meat",
    "treat", "fruit", "aids-casting", "worthless", "stone", "grips-ice", "carves", "obvious",
]
Use = Literal[
    "container", "key", "light", "blindfold", "stethoscope", "whistle", "magic-whistle",
    "unicorn-horn", "dig", "set-trap",
]
Splash = Literal[
    "heal", "sicken", "confuse", "sleep", "paralyse", "blind", "haste", "vanish", "acid", "water",
]
# fmt: on


class Material(Entry, frozen=True):
    name: str
    adjective: str
    colour: Colour
    density: int
    price: int
    ac: int
    metal: bool = False
    """Metal armor hampers casting and always grants at least one point."""
    hard: bool = False
    """A hard helmet turns falling rocks."""
    organic: bool = False
    erodes: tuple[Erosion, ...] = ()


class Appearance(Entry, frozen=True):
    colour: Colour
    material: str | None = None
    hard: bool = False
    grips_ice: bool = False


class Weapon(Entry, frozen=True):
    small: Roll
    large: Roll
    skill: str
    use: Literal["melee", "missile", "ammunition", "launcher"] = "melee"
    to_hit: int = 0
    hands: int = 1
    blade: bool = False
    throwable: bool = False
    """Balanced for throwing as well as for melee."""


class Armor(Entry, frozen=True):
    slot: Slot
    ac: int
    mc: int = 0
    delay: int = 0


class Food(Entry, frozen=True):
    nutrition: int
    turns: int


class Spell(Entry, frozen=True):
    school: School
    level: int
    blessed_when_skilled: bool = False


class Light(Entry, frozen=True):
    radius: int
    burns_away: bool = False


class Lockpick(Entry, frozen=True):
    """Percent a turn, as (base, per point of Dexterity)."""

    doors: tuple[int, int]
    boxes: tuple[int, int]
    locks: bool = True


class ObjectType(Entry, frozen=True):
    name: str
    category: Category
    weight: int
    cost: int
    material: str
    colour: Colour = "gray"
    probability: int = 0
    """Weight among the random objects of its class; 0 is never."""
    appearance: str | None = None
    shuffled: str | None = None
    """A pool in appearances.toml, dealt afresh each game."""
    materials: str | None = None
    """A list in materials.toml; without one, only the base material occurs."""
    tags: frozenset[Tag] = frozenset()
    confers: tuple[Trait, ...] = ()
    boosts: tuple[Boost, ...] = ()
    """What the enchantment adds to while it is worn."""
    weapon: Weapon | None = None
    armor: Armor | None = None
    food: Food | None = None
    spell: Spell | None = None
    light: Light | None = None
    lockpick: Lockpick | None = None
    effect: Effect | None = None
    aimed: bool = False
    splash: Splash | None = None
    use: Use | None = None
    charges: Roll | None = None
    quantity: Roll | None = None
    holds: Roll | None = None
    """How many objects a new container has in it."""
    sets: str | None = None
    """The trap that applying it makes."""
    engraves: str | None = None
    """What engraving with this wand shows."""
    sink: str | None = None
    """What dropping this ring down a sink shows."""
