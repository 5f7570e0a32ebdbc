"""Groups of traits that rules ask after on every turn. Each is one bit of a stat block."""

from collections.abc import Iterable
from typing import Final

from palehorse.content.traits import Trait

_BITS: Final[dict[Trait, int]] = {}
_GROUPS: Final[list["Group"]] = []


class Group:
    """Make one only in this file, so that no stat block is older than a group."""

    def __init__(self, *traits: Trait) -> None:
        self.traits: frozenset[Trait] = frozenset(traits)
        self.bit = 1 << len(_GROUPS)
        _GROUPS.append(self)
        for trait in traits:
            _BITS[trait] = _BITS.get(trait, 0) | self.bit


def bits_of(traits: Iterable[Trait]) -> int:
    """Of every group that one of them is in."""
    bits = 0
    for trait in traits:
        bits |= _BITS.get(trait, 0)
    return bits


HELPLESS: Final = Group(
    "asleep", "paralysed", "fainted", "occupied", "praying", "gilded", "phasing-out"
)
"""To be "occupied" is to be unable to break off, as when vomiting; "gilded" is lying as gold."""
AIRBORNE: Final = Group("flies", "levitation", "clings", "floats")
EATS: Final = Group("eats-meat", "eats-plants", "eats-metal", "eats-magic", "drinks-blood")
UNAWARE: Final = Group("asleep", "fainted")
ELUSIVE: Final = Group("invisible", "hidden", "aquatic")
"""It may go unseen in plain view."""
COVETOUS: Final = Group(
    "covets-amulet", "covets-bell", "covets-book", "covets-candelabrum", "covets-quest-artifact"
)
COLLECTS: Final = Group("likes-gold", "likes-gems", "collects-gear", "likes-magic")
VOCAL: Final = Group("demon", "unique")
"""It may have something to say unasked."""
QUIRKY: Final = Group(
    *("waiting", "hides", "hides-under-objects", "mind-blast", "blinks", "eats-metal", "devours"),
    *("aquatic", "takes-bribes", "taunts", "quest-leader", *COVETOUS.traits),
    *VOCAL.traits,
    *("winds-up", "forages"),
)
"""`ai/quirks.py` has something for it to do before anything else."""
WITLESS: Final = Group("animal", "mindless")
SHAKEN: Final = Group("fleeing", "confused", "stunned")
AILING: Final = Group("confused", "stunned", "blind")
DAZED: Final = Group("confused", "blind")
CONFINED: Final = Group("rooted", "moves-unseen", "haunts")
"""There are times when it cannot take a step, or places that it will not leave."""
OWN_WAYS: Final = Group("phases", "tunnels", "aquatic", "orthogonal", *CONFINED.traits)
"""It does not go by the squares that are open to any walker."""
RESTLESS: Final = Group(
    *("teleportitis", "searching", "sleepy", "fumbling", "strangled", "slippery"),
    *("clairvoyant", "polymorphitis", "lycanthrope"),
)
"""Something may happen to the hero unbidden."""


SHOWN: Final = Group(
    *("stoning", "sliming", "strangled", "food-poisoned", "ill", "blind", "deaf", "stunned"),
    *("confused", "hallucinating", "levitation", "flies", "riding"),
)
"""The status rows have a word for it."""
