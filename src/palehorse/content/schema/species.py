"""Species, what they are born with, and what they say."""

from collections.abc import Collection
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from palehorse.content.roll import Roll
from palehorse.content.schema.bounds import (
    SOME,
    WEIGHTS,
    WHOLE,
    Lines,
    Natural,
    Signed,
    Small,
    Symbol,
    may_use,
)
from palehorse.content.schema.effects import Effect, GearText, Trigger
from palehorse.content.schema.impacts import Choosy, Sorts
from palehorse.content.schema.names import (
    BranchName,
    GearName,
    MaterialName,
    MonsterSpellName,
    ObjectName,
    SpeciesName,
    VoiceName,
    names,
)
from palehorse.content.terms import Alignment, Colour, Entry, Size
from palehorse.content.traits import Trait

# fmt: off
Method = Literal[
    "weapon", "claw", "bite", "kick", "butt", "touch", "sting", "tentacle", "hug", "engulf",
    "breath", "spit", "gaze", "explode", "death-burst", "cast", "passive", "reach", "shoot", "beam",
]
Harm = Literal[
    "physical", "fire", "cold", "shock", "acid", "magic-missile", "sleep", "disintegration",
    "random-breath", "poison-strength", "poison-dexterity", "poison-constitution", "paralyse",
    "slow", "stun", "confuse", "blind", "hallucinate", "drain-level", "drain-energy", "petrify",
    "slime", "disease", "lycanthropy", "eat-brain", "digest", "stick", "wrap", "teleport", "rust",
    "rot", "corrode", "disenchant", "wound-legs", "steal-gold", "steal-item", "charm-and-steal",
    "steal-amulet", "steal-intrinsic", "seduce", "heal", "mage-spell", "cleric-spell",
    "death-touch", "pestilence", "famine",
]
# fmt: on
CONTACT_METHODS: tuple[Method, ...] = (
    *("weapon", "claw", "bite", "kick", "butt", "touch", "sting", "tentacle", "hug"),
    *("reach", "shoot"),
)
"""These all land as blows do, though the last two land from a distance."""


class Attack(msgspec.Struct, frozen=True, array_like=True, eq=False):
    method: Method
    harm: Harm
    dice: Roll


class Gear(Entry, frozen=True):
    """With the given odds, one of several sets of objects."""

    one_of: tuple[tuple[Annotated[str, names("gear pieces")], ...], ...]
    """Each name is a type, perhaps after a material, or an artifact or a class."""
    weights: tuple[int, ...] = ()
    """One for each set. Without them, all are as likely."""
    odds: tuple[int, int] = (1, 1)
    """So many in so many."""
    odds_if_revived: tuple[int, int] | None = None
    odds_if_settled: dict[BranchName, tuple[int, int]] = {}
    """By branch, for a monster that is there when the level is made."""
    per_levels: Small = 0
    """Instead of once, it is rolled up to once for every so many of the monster's levels."""
    material: MaterialName | None = None
    quantity: Roll | None = None
    enchantment: Roll | None = None
    blessing: int | None = None
    """1 is blessed, 0 uncursed and -1 cursed."""
    shut_in: SpeciesName | None = None
    """A species that is in the box, neither alive nor dead until somebody looks."""


class Rubble(Entry, frozen=True):
    """What a golem falls into: random objects of its material, or failing that its usual ones."""

    count: Roll
    usual: Annotated[dict[ObjectName, int], WEIGHTS]
    """By weight."""
    quantity: Roll | None = None


class Hide(Choosy, frozen=True):
    """How one sort of blow or magic tells on a body."""

    percent: Annotated[int, Meta(ge=0, le=2000)] = 100
    """Of the damage, rounded up."""
    during: Trait | None = None
    """Only while it has this."""
    repeated_within: Small = 0
    """Only if the same material was the last to hurt it, at most so many turns ago."""
    draws: bool = False
    """Such a missile never misses."""
    told: GearText = ""
    """`{a}` is the body's owner, and `{it}` what struck."""


class Stunt(Entry, frozen=True):
    """A move that it winds up for, standing still. A hero in its form uses #monster."""

    label: str
    """In that menu."""
    effect: Effect
    """Its source and its target are both the one who wound up."""
    told: Annotated[str, may_use("a", "A", "[aA]:*")]
    """As it winds up."""
    heard: str
    """In place of that, if it is unseen."""
    turns: Annotated[int, Meta(ge=1, le=20)] = 1
    """That others have to answer in."""
    rest: Annotated[int, Meta(ge=1, le=200)] = 5
    """Turns before it can wind up again."""
    within: Annotated[int, Meta(ge=1, le=7)] = 1
    """A monster begins when a foe is so near."""
    beyond: Small = 0
    """And further than this."""
    aimed: bool = False
    """And lined up with it."""


class Species(Entry, frozen=True):
    name: str
    symbol: Symbol
    """Also its class."""
    colour: Colour
    level: Small
    speed: Small
    ac: Signed
    mr: Small
    """Percent."""
    alignment: Signed
    """Above 0 is lawful, and below is chaotic."""
    difficulty: Small
    """It is born at random where this suits the depth and the hero's level."""
    weight: Natural
    nutrition: Natural
    size: Size
    frequency: Small = 0
    """Weight in random generation; 0 is never."""
    births: int = 120
    """After so many, it is no longer born at random."""
    group: Literal["small", "large"] | None = None
    """It is born with others of its kind."""
    attacks: Annotated[tuple[Attack, ...], Meta(max_length=10)] = ()
    """Such as `[["bite", "physical", "1d4"]]`."""
    traits: frozenset[Trait] = frozenset()
    conveys: tuple[Trait | Literal["strength"], ...] = ()
    """What eating it may give."""
    when_eaten: Effect = ()
    spells: tuple[MonsterSpellName, ...] = ()
    """What its `cast` attack picks from, in place of the list for that attack's harm."""
    triggers: tuple[Trigger, ...] = ()
    hide: tuple[Hide, ...] = ()
    """The first line that fits applies."""
    stunt: Annotated[Stunt, WHOLE] | None = None
    """It needs the trait `winds-up`. Given whole."""
    eats: Sorts = ()
    """What it can eat, food or not. With the trait `forages`, it leaves a fight for that."""
    seeks: Sorts = ()
    """What else it goes to, if it `forages`."""
    retinue: Annotated[tuple[SpeciesName, ...], Meta(max_length=10)] = ()
    """Who come with it, when it is born at random."""
    note: str = ""
    """How to fight it, in a sentence or two, for far look and its entry."""
    grows_into: SpeciesName | None = None
    corpse_of: SpeciesName | None = None
    """The undead leave an old corpse of what they once were."""
    hit_points: Roll | None = None
    """In place of one d8 a level."""
    experience_bonus: Natural = 0
    gear: GearName | None = None
    """What it is born with."""
    holding: Annotated[tuple[ObjectName, ...], Meta(max_length=20)] = ()
    """What it is always born with, besides that."""
    rides: SpeciesName = ""
    armored_to: int | None = None
    """It is issued army armor until its AC is this low."""
    remains: tuple[Gear, ...] = ()
    """What it leaves at its death."""
    night_vision: Annotated[int, Meta(ge=0, le=20)] = 1
    made_of: MaterialName | None = None
    rubble: Annotated[Rubble, WHOLE] | None = None
    """Given whole: it does not merge with the one under it."""
    hatches_as: SpeciesName | None = None
    """If it lays eggs, and they are not of its own species."""
    voice: VoiceName | None = None
    shifts: Literal["animal", "nasty", "adventurer", "vampire"] | None = None
    """The kind of shape that a shapeshifter favours."""
    shapes: Annotated[dict[SpeciesName, int], WEIGHTS, WHOLE] = {}
    """By weight, if it is limited to a few. Given whole."""
    other_shape: SpeciesName | None = None
    """Of a lycanthrope."""
    pack: tuple[SpeciesName, ...] = ()
    """What a lycanthrope calls up, the commonest first."""
    part_of: SpeciesName | None = None
    """It is only how a part of that species looks."""

    @property
    def noun(self) -> str:
        """Its name in a sentence, where a werewolf is a werewolf in either shape."""
        return self.name.partition(" (")[0]

    @property
    def side(self) -> Alignment:
        if "unaligned" in self.traits:
            return "unaligned"
        return "lawful" if self.alignment > 0 else "chaotic" if self.alignment else "neutral"

    def is_among(self, kinds: Collection[str]) -> bool:
        """Of species' names and class symbols."""
        return self.name in kinds or self.symbol in kinds

    def attack_by(self, method: Method) -> Attack | None:
        for attack in self.attacks:
            if attack.method == method:
                return attack
        return None

    def deals(self, *harms: Harm) -> bool:
        return any(attack.harm in harms for attack in self.attacks)


class Supply(Entry, frozen=True):
    item: ObjectName
    weight: Natural = 10
    from_difficulty: int = 0
    below_difficulty: int = 100


class Bestiary(Entry, frozen=True):
    """Each list of supplies is in the order in which a monster would use them."""

    nasties: Annotated[tuple[SpeciesName, ...], SOME]
    """What is summoned against the hero."""
    offence: tuple[Supply, ...]
    defence: tuple[Supply, ...]
    advantage: tuple[Supply, ...]


class Voice(Entry, frozen=True):
    hostile: Lines
    """A line in quotation marks is speech; any other follows the monster's name."""
    peaceful: tuple[str, ...] = ()
    """Failing these, the hostile ones."""
    tame: tuple[str, ...] = ()
    """Failing these, the peaceful ones. So with `hungry`."""
    hungry: tuple[str, ...] = ()
    aside: str = ""
    """One time in ten, in place of any of those."""
