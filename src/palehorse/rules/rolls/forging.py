"""The risk of work at a forge."""

from typing import Final, Literal

from palehorse.content.schema.forging import Forging
from palehorse.dice import Dice

Fate = Literal["remade", "marred", "spoilt", "ruined"]
_FAILURES: Final[tuple[Fate, ...]] = ("marred", "ruined", "spoilt")
_PLAIN_DEXTERITY: Final = 10


def success(rules: Forging, difficulty: int, dexterity: int, luck: int, knack: int) -> int:
    """In percent. `knack` is what the hero's traits, hammer and skill come to."""
    own = rules.dexterity * (dexterity - _PLAIN_DEXTERITY) + rules.luck * luck + knack
    return max(rules.least, min(rules.most, rules.chance + own - difficulty))


def forging_fate(dice: Dice, rules: Forging, percent: int) -> Fate:
    if dice.chance(percent, 100):
        return "remade"
    return dice.weighted(_FAILURES, (rules.marred, rules.ruined, 100 - rules.marred - rules.ruined))


def forging_burn(dice: Dice, rules: Forging) -> int:
    """The damage that goes with a failure."""
    return rules.burn(dice) if dice.chance(rules.burned, 100) else 0
