"""The schema of monsters.toml."""

from typing import Literal

import msgspec

from palehorse.content.effects import Effect
from palehorse.content.roll import Roll
from palehorse.content.terms import Colour, Entry, Size
from palehorse.content.traits import Trait

# fmt: off
Method = Literal[
    "weapon", "claw", "bite", "kick", "butt", "touch", "sting", "hug", "breath", "gaze", "explode",
    "death-burst", "cast", "passive",
]
Harm = Literal[
    "physical", "fire", "cold", "shock", "acid", "magic-missile", "sleep", "disintegration",
    "poison-strength", "poison-dexterity", "poison-constitution", "paralyse", "slow", "stun",
    "confuse", "blind", "hallucinate", "drain-level", "stick", "teleport", "rust", "wound-legs",
    "steal-gold", "steal-item", "death-touch", "pestilence", "famine", "cleric-spell", "wrap",
    "rot", "corrode",
]
# fmt: on


class Attack(msgspec.Struct, frozen=True, array_like=True, eq=False):
    method: Method
    harm: Harm
    dice: Roll


class Gear(Entry, frozen=True):
    """With the given odds, one of several sets of objects."""

    one_of: tuple[tuple[str, ...], ...]
    odds: tuple[int, int] = (1, 1)
    material: str | None = None
    quantity: Roll | None = None


class Rubble(Entry, frozen=True):
    """What a golem falls into: random objects of its material, or failing that its usual ones."""

    count: Roll
    usual: dict[str, int]
    """By weight."""
    quantity: Roll | None = None


class Species(Entry, frozen=True):
    name: str
    symbol: str
    colour: Colour
    level: int
    speed: int
    ac: int
    mr: int
    alignment: int
    difficulty: int
    weight: int
    nutrition: int
    size: Size
    frequency: int = 0
    """Weight in random generation; 0 is never."""
    group: Literal["small", "large"] | None = None
    attacks: tuple[Attack, ...] = ()
    traits: frozenset[Trait] = frozenset()
    conveys: tuple[Trait | Literal["strength"], ...] = ()
    when_eaten: tuple[Effect, ...] = ()
    grows_into: str | None = None
    corpse_of: str | None = None
    """The undead leave an old corpse of what they once were."""
    hit_points: Roll | None = None
    """In place of one d8 a level."""
    experience_bonus: int = 0
    gear: str | None = None
    """A kit in gear.toml."""
    remains: tuple[Gear, ...] = ()
    night_vision: int = 1
    made_of: str | None = None
    rubble: Rubble | None = None
    hatches_as: str | None = None
    """If it lays eggs, and they are not of its own species."""
    sound: str | None = None
