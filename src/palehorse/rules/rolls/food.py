"""Rot, and what a corpse passes on."""

from typing import Final

from palehorse.dice import Dice


def rottenness(dice: Dice, age: int) -> int:
    return age // (10 + dice.below(20))


def spoils(dice: Dice) -> bool:
    return dice.one_in(7)


def conveys(dice: Dice, level: int, hardness: int) -> bool:
    return dice.chance(level, hardness)


TIN_STYLES: Final = {
    "rotten": 0, "soup": 20, "french fried": 40, "pickled": 40, "homemade": 50, "boiled": 50,
    "smoked": 50, "dried": 55, "deep fried": 60, "szechuan": 70, "broiled": 80, "stir fried": 80,
    "sauteed": 95, "candied": 100, "pureed": 500,
}  # fmt: skip
"""The nutrition of each."""


def strength_gained(dice: Dice, strength: int) -> int:
    """From spinach or a giant. Strength runs on past 18, and 103 is 18/85."""
    if strength < 18:
        return dice.die(6) if dice.one_in(4) else 1
    return dice.die(10) if strength < 103 else 1


def mixture_explodes(dice: Dice) -> bool:
    return dice.one_in(10)
