"""Rot, and what a corpse passes on."""

from palehorse.dice import Dice


def rottenness(dice: Dice, age: int) -> int:
    return age // (10 + dice.below(20))


def spoils(dice: Dice) -> bool:
    return dice.one_in(7)


def conveys(dice: Dice, level: int, hardness: int) -> bool:
    return dice.chance(level, hardness)
