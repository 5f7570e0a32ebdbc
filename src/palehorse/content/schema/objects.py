"""Object types, their looks, recharging and alchemy."""

from typing import Annotated, Literal

from msgspec import Meta

from palehorse.content.roll import Roll
from palehorse.content.schema.bounds import WEIGHTS, Natural, Signed, Small, may_use
from palehorse.content.schema.effects import Effect, Text, Trigger
from palehorse.content.schema.names import (
    MaterialListName,
    MaterialName,
    ObjectName,
    PoolName,
    RechargeName,
    SpeciesName,
    SpeciesOrClass,
    SpellbookName,
    TrapName,
    names,
)
from palehorse.content.terms import Boost, Category, Colour, Element, Entry, School, Slot
from palehorse.content.traits import Trait

# fmt: off
Tag = Literal[
    "stacks", "known", "bulky", "hard", "unique", "enchantable", "usually-cursed", "curses-itself",
    "shows-material", "paired", "plural", "elven", "lockable", "waterproof", "holding", "lucky",
    "clings-when-cursed", "the-amulet", "false-amulet", "changes-sex", "scares", "keeps", "meat",
    "treat", "not-vegan",
    "fruit", "aids-casting", "worthless", "stone", "grips-ice", "carves", "obvious",
    "magical", "fragile", "circles", "tethered", "wizardly", "converts", "slogan", "slick", "rigid",
    "chills", "tears-space", "haunted", "rubbed", "takes-oil", "candle", "moody", "sealed",
    "unfreezing", "resists-cancellation", "fiction", "necromantic", "assays", "shadowsteel",
    "many-ringed", "kindly", "low-cut", "hatches", "tinned", "pick", "envenomed", "called-stone",
    "rubble", "finger-food", "love-token",
]
ToolUse = Literal[
    "container", "key", "light", "blindfold", "stethoscope", "whistle", "magic-whistle",
    "unicorn-horn", "dig", "set-trap", "tricks", "camera", "mirror", "crystal-ball", "towel",
    "leash", "tinning-kit", "tin-opener", "grease", "figurine", "marker", "instrument", "plenty",
    "bell", "opening-bell", "candelabrum", "hook", "whip", "polearm", "pie", "leaf", "touchstone",
    "saddle",
]
Liquid = Literal["water", "poison", "antidote", "acid", "sleep", "oil", "polymorph"]
Impact = Literal["blind", "acid", "splat", "repel-undead"]
# fmt: on


class Appearance(Entry, frozen=True):
    colour: Colour
    material: MaterialName | None = None
    """A ring or a wand is made of what it looks like."""
    hard: bool = False
    grips_ice: bool = False
    visor: bool = False
    aids_riding: bool = False
    signet: bool = False
    """A ring that can hold doses of sleep. One type always has this look."""
    flimsy: bool = False
    """A wand that the weak can snap."""
    dull: bool = False
    """A book that puts its reader to sleep."""
    occupant: SpeciesName | None = None
    """Who may be in a bottle that looks like this."""


class Weapon(Entry, frozen=True):
    small: Roll
    """Damage against a small monster."""
    large: Roll
    skill: str
    """A new name makes a new skill."""
    use: Literal["melee", "reach", "missile", "ammunition", "launcher"] = "melee"
    to_hit: int = 0
    hands: Literal[1, 2] = 1
    blade: bool = False
    blunt: bool = False
    throwable: bool = False
    """Balanced for throwing as well as for melee."""


class Armor(Entry, frozen=True):
    slot: Slot
    ac: Signed
    """The points that it gives."""
    mc: Annotated[int, Meta(ge=0, le=3)] = 0
    """Magic cancellation."""
    delay: Small = 0
    """Turns to put on."""


class Food(Entry, frozen=True):
    nutrition: Natural
    turns: Small
    """To eat."""
    suits: dict[Trait, Annotated[float, Meta(ge=-100, le=1000)]] = {}
    """Percent more nutrition for an eater with the trait."""


class Spell(Entry, frozen=True):
    school: School
    level: Annotated[int, Meta(ge=1, le=7)]
    delay: Annotated[int, Meta(ge=1, le=100)] | None = None
    """Under NetHack's formulas, study takes this times 1, 1, 2, 3, 5, 6 or 8 by level. By default,
    it is the level."""
    blessed_when_skilled: bool = False
    storms: Element | None = None
    """From Skilled it is aimed at a square, and comes down as a flurry of blasts."""
    also_teaches: SpellbookName | None = None
    at_rank: int = 0
    """The skill from which it does so: 1 is Basic."""


class Light(Entry, frozen=True):
    radius: Annotated[int, Meta(ge=0, le=20)]
    burns_away: bool = False
    endless: bool = False


class Instrument(Entry, frozen=True):
    sound: Literal["flute", "harp", "horn", "bugle", "drum"]
    magic: Literal["lullaby", "charm", "flame", "frost", "earthquake"] | None = None


class TopUp(Entry, frozen=True):
    gain: Roll
    cap: int
    round_up: tuple[int, ...] = ()
    """The total is raised to the first of these that it is under."""
    gain_above_ten: Roll | None = None


class Recharge(Entry, frozen=True):
    blessed: TopUp
    uncursed: TopUp
    once: bool = False


class Mixture(Entry, frozen=True):
    """One of `these` with one of `those`, in either order."""

    these: tuple[ObjectName, ...]
    those: tuple[ObjectName, ...]
    gives: Annotated[dict[Annotated[str, names("objects", also=("chance",))], int], WEIGHTS]
    """By weight; "chance" is whatever an unlisted mixture would give."""


class Alchemy(Entry, frozen=True):
    mixtures: tuple[Mixture, ...]
    catalysts: dict[ObjectName, dict[ObjectName, ObjectName]]
    """What is dipped, then the potion, then what the potion becomes."""
    cancelled: dict[ObjectName, ObjectName]
    """Any other magical potion becomes water."""


class Lockpick(Entry, frozen=True):
    """Percent a turn, as (base, per point of Dexterity)."""

    doors: tuple[int, int]
    boxes: tuple[int, int]
    locks: bool = True


class ObjectType(Entry, frozen=True):
    name: str
    category: Category
    weight: Natural
    cost: Natural
    material: MaterialName
    colour: Colour = "gray"
    probability: Natural = 0
    """Weight among the random objects of its class; 0 is never."""
    appearance: str | None = None
    """Its name until it is identified, if that is not `shuffled`."""
    felt: str | None = None
    """Its name before it has been seen, where its appearance would take eyes."""
    shuffled: PoolName | None = None
    """A pool of looks, dealt afresh each game. It needs a look for each type."""
    materials: MaterialListName | None = None
    """Without one, only the base material occurs."""
    tags: frozenset[Tag] = frozenset()
    confers: tuple[Trait, ...] = ()
    """While it is worn."""
    boosts: tuple[Boost, ...] = ()
    """What the enchantment adds to while it is worn."""
    weapon: Weapon | None = None
    armor: Armor | None = None
    food: Food | None = None
    spell: Spell | None = None
    light: Light | None = None
    lockpick: Lockpick | None = None
    effect: Effect = ()
    """When it is drunk, read, zapped, cast or eaten."""
    triggers: tuple[Trigger, ...] = ()
    """While it is worn or wielded."""
    aimed: bool = False
    """Using it asks for a direction."""
    splash: Effect = ()
    """On whoever a potion breaks over. It angers them, unless the potion is tagged `kindly`."""
    lost_on: dict[Trait, Text] = {}
    """Thrown at a `{b}` with one of these traits, it does nothing at all, and this is said."""
    vapour: Effect = ()
    """On a hero who smells it."""
    liquid: Liquid | None = None
    """What a potion is to the things that are dipped in it."""
    impact: Impact | None = None
    """What it does to whatever it hits, in place of damage."""
    impact_damage: Roll | None = None
    """For something heavy that is not a weapon."""
    use: ToolUse | None = None
    """What applying it does."""
    instrument: Instrument | None = None
    recharge: RechargeName | None = None
    """What charging adds to a tool."""
    ink: Small = 0
    """What a scroll costs to write, before a marker's luck."""
    of_species: Annotated[str, may_use("species", "one")] | None = None
    """Its name when it is of a species: {species} is "newt" and {one} is "a newt"."""
    favours: Trait | None = None
    """Of a launcher and its ammunition: who shoots once more with the two together."""
    treat_for: tuple[SpeciesOrClass, ...] = ()
    """Pets to which this food is a treat, though it is not to others."""
    tames: tuple[SpeciesOrClass, ...] = ()
    """Wild monsters that this food tames when it is thrown to them."""
    flesh_of: SpeciesName | None = None
    """Eating it is eating that species."""
    hardens_into: ObjectName | None = None
    """What enchanting makes of it."""
    softens_into: ObjectName | None = None
    """What it becomes on the floor."""
    lookalike: ObjectName | None = None
    """What a wish for it yields."""
    from_depth: int = 0
    """It is not made at random above this."""
    charges: Roll | None = None
    quantity: Roll | None = None
    holds: Roll | None = None
    """How many objects a new container has in it."""
    sets: TrapName | None = None
    """The trap that applying it makes."""
    engraves: Annotated[str, may_use("surface")] | None = None
    """What engraving with this wand shows."""
    sink: Annotated[str, may_use("*/*", "flies")] | None = None
    """What dropping this ring down a sink shows. `{up/down}` goes by its enchantment."""
    sink_needs_eyes: bool = False
