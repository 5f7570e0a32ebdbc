"""The effects that potions, scrolls, wands, spells and corpses share.

An effect with figures is a record; one without is just its name.
"""

from typing import Literal

from palehorse.content.roll import Roll
from palehorse.content.terms import ByBlessing, Element, Entry
from palehorse.content.traits import Trait


class Heal(Entry, frozen=True, tag="heal", tag_field="kind"):
    amount: ByBlessing[Roll]
    growth: ByBlessing[int] = (0, 0, 0)
    """Maximum hit points gained when the healing overflows."""
    cures: ByBlessing[tuple[Trait, ...]] = ((), (), ())
    restores_level: bool = False
    """If blessed."""


class Grant(Entry, frozen=True, tag="grant", tag_field="kind"):
    """A trait for a while, wanted or not."""

    trait: Trait
    turns: ByBlessing[Roll]
    lasts_if_blessed: bool = False


class Cure(Entry, frozen=True, tag="cure", tag_field="kind"):
    traits: tuple[Trait, ...]


class Ray(Entry, frozen=True, tag="ray", tag_field="kind"):
    element: Element
    dice: int = 0
    """0 for a spell, whose dice follow the caster's level."""


# fmt: off
SelfEffect = Literal[
    "gain-ability", "restore-ability", "gain-level", "gain-energy", "enlightenment", "booze",
    "juice", "see-invisible", "sickness", "acid", "water", "detect-monsters", "detect-objects",
    "detect-gold", "detect-food", "detect-unseen", "magic-mapping", "clairvoyance", "identify",
    "enchant-weapon", "enchant-armor", "destroy-armor", "remove-curse", "charging",
    "confuse-monster", "scare-monster", "create-monster", "create-familiar", "taming", "light",
    "teleport", "fire", "earth", "wish", "protection", "spark", "toggle-speed",
    "royal-jelly", "tripe", "aggravation", "oil", "genocide", "amnesia", "punishment",
    "stinking-cloud", "jump", "fortune", "apple", "steady", "polymorph-self", "wolfsbane",
    "full-health", "fade", "brain-food", "lose-intrinsic", "slime", "darkness", "fire-storm",
    "blizzard",
]
BeamEffect = Literal[
    "striking", "slow", "haste", "make-invisible", "teleport-away", "opening", "locking", "probing",
    "turn-undead", "drain-life", "digging", "fireball", "nothing", "cancellation", "stone-to-flesh",
    "polymorph",
]
# fmt: on
Effect = Literal[SelfEffect, BeamEffect] | Heal | Grant | Cure | Ray
