"""Spell success, cost and study."""

from math import isqrt

from palehorse.dice import Dice


def success_percent(
    wits: int, level: int, spell_level: int, rank: int, penalty: int, divisor: int = 1
) -> int:
    """`divisor` is what a heavy shield cuts the chance by."""
    difficulty = 4 * (spell_level - 1) - 6 * rank - level // 3 - 1
    chance = 11 * wits // 2
    if difficulty > 0:
        chance -= isqrt(900 * difficulty + 2000)
    else:
        chance += min(20, 15 * -difficulty // spell_level)
    chance = min(120, max(0, chance)) // divisor
    penalty = min(20, penalty)
    return min(100, max(0, chance * (20 - penalty) // 15 - penalty))


def cast_succeeds(dice: Dice, percent: int) -> bool:
    return dice.chance(percent, 100)


def casting_hunger(spell_level: int, intelligence: int) -> int:
    if intelligence >= 17:
        return 0
    return 10 * spell_level // {15: 2, 16: 4}.get(intelligence, 1)


def reading_ability(intelligence: int, level: int, spell_level: int, blessing: int) -> int:
    return 4 + intelligence + level // 2 - 2 * spell_level + 10 * blessing


def study_succeeds(dice: Dice, ability: int) -> bool:
    return dice.chance(ability, 20)


def with_intelligence(damage: int, intelligence: int, level: int) -> int:
    if intelligence <= 9:
        return max(1, damage - 3)
    if intelligence <= 13 or level < 5:
        return damage
    if intelligence <= 18:
        return damage + 1
    return damage + (3 if intelligence >= 25 and level >= 14 else 2)


def ink_needed(base: int) -> int:
    """The least that a marker must hold. Writing spends from this to just under twice it."""
    return base * 4 // 5 // 2


def writes_unknown(dice: Dice, target: int, luck: int) -> bool:
    roll = dice.below(100)
    if luck and not dice.one_in(50 - luck):
        roll = min(99, max(0, roll - luck))
    return roll < target


def wrests(dice: Dice) -> bool:
    """Whether an empty wand gives one last zap."""
    return dice.one_in(121)


def backfires(dice: Dice) -> bool:
    """Whether a cursed wand explodes."""
    return dice.one_in(100)


def finds_a_passage(dice: Dice, intelligence: int, found: int) -> bool:
    return dice.die(10) + intelligence - found > 15
