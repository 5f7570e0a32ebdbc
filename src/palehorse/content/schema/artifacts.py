"""The schema of artifacts.toml."""

from typing import Literal

from palehorse.content.terms import Alignment, Entry
from palehorse.content.traits import Trait

# fmt: off
Quirk = Literal[
    "quest", "self-willed", "never-random", "nameable", "bane", "hurts-all", "speaks", "lucky",
    "beheads", "bisects", "cleaves", "bloodthirsty", "hard-to-throw", "aids-searching",
    "finds-traps", "from-fountains", "galls-demons",
]
Invocation = Literal[
    "healing", "enlightenment", "energy", "arrows", "untrap", "charging", "level-teleport",
    "branch-portal", "open-page",
]
# fmt: on


class Foes(Entry, frozen=True):
    """Whoever has the trait, is of the class, or is not of the artifact's alignment."""

    trait: Trait | None = None
    symbol: str | None = None
    other_alignments: bool = False


class Artifact(Entry, frozen=True):
    name: str
    base: str
    material: str
    alignment: Alignment
    cost: int
    role: str | None = None
    to_hit: int = 0
    """The sides of a die, as `damage` is."""
    damage: int = 0
    doubles: bool = False
    harm: Literal["physical", "fire", "cold", "shock", "drain-level", "magic"] = "physical"
    foes: Foes | None = None
    """Its bonuses count against these alone. Without it, against all who do not resist its harm."""
    in_use: tuple[Trait, ...] = ()
    """Conferred while it is wielded or worn."""
    carried: tuple[Trait, ...] = ()
    warns_of: Trait | None = None
    glow: int = 0
    """The radius of its light while it is wielded."""
    invoked: Invocation | None = None
    toggles: Trait | None = None
    """What invoking it turns on and off."""
    casting_aid: dict[str, int] = {}
    """In place of the role's figures for its base object."""
    passages: tuple[str, ...] = ()
    """What study can find in it: a spellbook's name, or a rite."""
    quirks: frozenset[Quirk] = frozenset()
