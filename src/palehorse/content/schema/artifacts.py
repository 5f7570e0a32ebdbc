"""Artifacts."""

from typing import Annotated, Literal

from msgspec import Meta

from palehorse.content.schema.bounds import Natural, Positive, Small, Symbol
from palehorse.content.schema.effects import Trigger
from palehorse.content.schema.names import AnyRoleName, MaterialName, ObjectName, names
from palehorse.content.terms import Alignment, Entry, School
from palehorse.content.traits import Trait

# fmt: off
Quirk = Literal[
    "quest", "self-willed", "never-random", "nameable", "bane", "hurts-all", "speaks", "lucky",
    "beheads", "bisects", "cleaves", "bloodthirsty", "hard-to-throw", "aids-searching",
    "finds-traps", "from-fountains", "galls-demons",
]
Invocation = Literal[
    "healing", "enlightenment", "energy", "arrows", "untrap", "charging", "level-teleport",
    "branch-portal", "open-page", "outrun",
]
# fmt: on
RITES = ("oozes", "demon", "devil", "health", "combat")


class Foes(Entry, frozen=True):
    """Whoever has the trait, is of the class, or is not of the artifact's alignment."""

    trait: Trait | None = None
    symbol: Symbol | None = None
    other_alignments: bool = False


class Artifact(Entry, frozen=True):
    name: str
    base: ObjectName
    material: MaterialName
    alignment: Alignment
    cost: Natural
    role: AnyRoleName | None = None
    """Whose it is."""
    people: Trait | None = None
    """Whose work it is. No god gives it to a race that they are hostile to."""
    to_hit: Small = 0
    """The sides of a die, as `damage` is."""
    damage: Small = 0
    """The sides of a die that it adds."""
    doubles: bool = False
    """It doubles the damage instead."""
    harm: Literal["physical", "fire", "cold", "shock", "drain-level", "magic"] = "physical"
    foes: Foes | None = None
    """Its bonuses count against these alone. Without it, against all who do not resist its harm."""
    in_use: tuple[Trait, ...] = ()
    """Conferred while it is wielded or worn."""
    carried: tuple[Trait, ...] = ()
    """Conferred while it is anywhere in the pack."""
    triggers: tuple[Trigger, ...] = ()
    """While it is wielded or worn."""
    warns_of: Trait | None = None
    glow: Annotated[int, Meta(ge=0, le=20)] = 0
    """The radius of its light while it is wielded."""
    invoked: Invocation | None = None
    rests: Positive = 100
    """About how many turns it ignores the hero for after that."""
    toggles: Trait | None = None
    """What invoking it turns on and off."""
    casting_aid: dict[School, int] = {}
    """In place of the role's figures for its base object."""
    passages: tuple[Annotated[str, names("spellbooks", also=RITES)], ...] = ()
    """What study can find in it: a spellbook's name, or a rite."""
    quirks: frozenset[Quirk] = frozenset()
