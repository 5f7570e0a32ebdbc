"""The rolls that many rules share."""

from palehorse.dice import Dice


def toward_zero(a: int, b: int) -> int:
    """Division that drops the fraction, as NetHack's formulas assume."""
    return a // b if a >= 0 else -(-a // b)


def sign(n: int) -> int:
    return (n > 0) - (n < 0)


def luck_roll(dice: Dice, n: int, luck: int) -> int:
    """0..n-1, pulled down by good Luck and up by bad."""
    roll = dice.below(n)
    pull = sign(luck) * ((abs(luck) + 1) // 3) if n <= 15 else luck
    if pull and not dice.one_in(37 + abs(pull)):
        return min(n - 1, max(0, roll - pull))
    return roll


def tail(dice: Dice, one_in: int, hero_level: int) -> int:
    """1, and one more for each success in a row."""
    length = 1
    while length < max(5, hero_level // 3) and dice.one_in(one_in):
        length += 1
    return length


def spread(dice: Dice, n: int, hero_level: int) -> int:
    """About n, but with a long tail on both sides."""
    scale = (1000 + dice.below(1000)) * tail(dice, 4, hero_level)
    return n * scale // 1000 if dice.one_in(2) else n * 1000 // scale


def resists(dice: Dice, mr: int, level: int, power: int) -> bool:
    return dice.chance(mr, 100 + power - min(50, max(1, level)))


def half(amount: int) -> int:
    return (amount + 1) // 2
