"""The schema of monsters/*.toml, gear.toml, bestiary.toml and voices.toml."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from palehorse.content.roll import Roll
from palehorse.content.schema.effects import Effect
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
Figure = Annotated[int, Meta(ge=0, le=200)]
Signed = Annotated[int, Meta(ge=-128, le=128)]
Amount = Annotated[int, Meta(ge=0, le=100_000)]


class Attack(msgspec.Struct, frozen=True, array_like=True, eq=False):
    method: Method
    harm: Harm
    dice: Roll


class Gear(Entry, frozen=True):
    """With the given odds, one of several sets of objects."""

    one_of: tuple[tuple[str, ...], ...]
    weights: tuple[int, ...] = ()
    odds: tuple[int, int] = (1, 1)
    odds_if_revived: tuple[int, int] | None = None
    odds_if_settled: dict[str, tuple[int, int]] = {}
    """By branch, for a monster that is there when the level is made."""
    per_levels: Figure = 0
    """Instead of once, it is rolled up to once for every so many of the monster's levels."""
    material: str | None = None
    quantity: Roll | None = None
    enchantment: Roll | None = None
    blessing: int | None = None
    shut_in: str | None = None
    """A species that is in the box, neither alive nor dead until somebody looks."""


class Rubble(Entry, frozen=True):
    """What a golem falls into: random objects of its material, or failing that its usual ones."""

    count: Roll
    usual: dict[str, int]
    """By weight."""
    quantity: Roll | None = None


class Species(Entry, frozen=True):
    name: str
    symbol: Annotated[str, Meta(min_length=1, max_length=1)]
    colour: Colour
    level: Figure
    speed: Figure
    ac: Signed
    mr: Figure
    alignment: Signed
    difficulty: Figure
    weight: Amount
    nutrition: Amount
    size: Size
    frequency: Figure = 0
    """Weight in random generation; 0 is never."""
    births: int = 120
    """After so many, it is no longer born at random."""
    group: Literal["small", "large"] | None = None
    attacks: Annotated[tuple[Attack, ...], Meta(max_length=10)] = ()
    traits: frozenset[Trait] = frozenset()
    conveys: tuple[Trait | Literal["strength"], ...] = ()
    when_eaten: tuple[Effect, ...] = ()
    grows_into: str | None = None
    corpse_of: str | None = None
    """The undead leave an old corpse of what they once were."""
    hit_points: Roll | None = None
    """In place of one d8 a level."""
    experience_bonus: Amount = 0
    gear: str | None = None
    """A kit in gear.toml."""
    holding: Annotated[tuple[str, ...], Meta(max_length=20)] = ()
    """What it is always born with, besides that."""
    rides: str = ""
    armored_to: int | None = None
    """It is issued army armor until its AC is this low."""
    remains: tuple[Gear, ...] = ()
    night_vision: Annotated[int, Meta(ge=0, le=20)] = 1
    made_of: str | None = None
    rubble: Rubble | None = None
    hatches_as: str | None = None
    """If it lays eggs, and they are not of its own species."""
    voice: str | None = None
    shifts: Literal["animal", "nasty", "adventurer", "vampire"] | None = None
    """The kind of shape that a shapeshifter favours."""
    shapes: dict[str, int] = {}
    """By weight, if it is limited to a few."""
    other_shape: str | None = None
    """Of a lycanthrope."""
    pack: tuple[str, ...] = ()
    """What a lycanthrope calls up, the commonest first."""
    part_of: str | None = None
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

    def attack_by(self, method: Method) -> Attack | None:
        return next((attack for attack in self.attacks if attack.method == method), None)

    def deals(self, *harms: Harm) -> bool:
        return any(attack.harm in harms for attack in self.attacks)


class Supply(Entry, frozen=True):
    item: str
    weight: int = 10
    from_difficulty: int = 0
    below_difficulty: int = 100


class Bestiary(Entry, frozen=True):
    """Each list of supplies is in the order in which a monster would use them."""

    nasties: tuple[str, ...]
    offence: tuple[Supply, ...]
    defence: tuple[Supply, ...]
    advantage: tuple[Supply, ...]


class Voice(Entry, frozen=True):
    hostile: tuple[str, ...]
    peaceful: tuple[str, ...] = ()
    tame: tuple[str, ...] = ()
    hungry: tuple[str, ...] = ()
    aside: str = ""
    """One time in ten, in place of any of those."""
