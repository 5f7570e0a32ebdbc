"""Whether blows, missiles and rays land, and what Strength and skill add."""

from bisect import bisect_left
from typing import Final, Literal

from palehorse.dice import Dice
from palehorse.rules.rolls.basic import half

# Strength runs on past 18: 68 is 18/50, 118 is 18/100.
_STRENGTH_STEPS: Final = (5, 7, 15, 16, 17, 18, 68, 93, 108, 117)
_STRENGTH_TO_HIT: Final = (-2, -1, 0, 0, 1, 1, 1, 2, 2, 2, 3)
_STRENGTH_DAMAGE: Final = (-1, 0, 0, 1, 1, 2, 3, 4, 5, 5, 6)

# By rank, from Unskilled: (to-hit, damage).
WEAPON_SKILL: Final = ((-4, -2), (0, 0), (2, 1), (3, 2))
BARE_HANDED_SKILL: Final = ((1, 0), (1, 1), (2, 1), (2, 2), (3, 2), (3, 3))
MARTIAL_ARTS_SKILL: Final = ((2, 1), (3, 3), (4, 4), (5, 6), (6, 7), (7, 9))
TWO_WEAPON_SKILL: Final = ((-9, -3), (-7, -1), (-5, 0), (-3, 1))


def strength_to_hit(strength: int) -> int:
    return _STRENGTH_TO_HIT[bisect_left(_STRENGTH_STEPS, strength)]


def strength_damage(strength: int) -> int:
    return _STRENGTH_DAMAGE[bisect_left(_STRENGTH_STEPS, strength)]


def dexterity_to_hit(dexterity: int) -> int:
    if dexterity < 8:
        return dexterity // 2 - 4
    return max(0, dexterity - 14)


def rolled_ac(dice: Dice, ac: int) -> int:
    return ac if ac >= 0 else -dice.die(-ac)


def lands(dice: Dice, target: int, sides: int = 20) -> bool:
    """A blow lands if the target number beats the die."""
    return dice.chance(target - 1, sides)


def softened(dice: Dice, damage: int, ac: int) -> int:
    return max(1, damage - dice.die(-ac)) if ac < 0 and damage > 0 else damage


def ray_hits(dice: Dice, ac: int, bonus: int = 0) -> bool:
    roll = dice.below(20)
    if roll == 0:
        return dice.die(10) < ac + bonus
    return 3 - roll < rolled_ac(dice, ac) + bonus


def side_effect_stopped(dice: Dice, cancellation: int) -> bool:
    return dice.chance(3 * cancellation, 10)


def poison_outcome(dice: Dice, one_in: int) -> Literal["death", "weakness", "damage"]:
    roll = dice.below(one_in)
    return "death" if roll == 0 else "weakness" if roll <= 5 else "damage"


def attack_roll(dice: Dice, target: int) -> int:
    """What the d20 showed, given that the blow landed."""
    return dice.die(min(20, max(1, target - 1)))


def shatters(dice: Dice) -> bool:
    return dice.one_in(6)


def sunders(dice: Dice, worse_by: int) -> bool:
    """Whether a struck weapon breaks, given how much more eroded it is than what struck it."""
    return dice.chance(50 + 15 * worse_by, 100)


def staggers(dice: Dice, rank: int) -> bool:
    return dice.chance(rank, 100)


def reels(dice: Dice) -> bool:
    """Whether a martial kick moves its victim."""
    return dice.one_in(3)


def draws_slowly(dice: Dice, dexterity: int) -> bool:
    """Whether taking up a second weapon takes a turn."""
    return dice.chance(20 - dexterity, 20)


def hauls_out(dice: Dice, flair: int) -> bool:
    """Whether a whip that is cast from a pit holds."""
    return dice.chance(flair + 1, flair + 2)


def comes_back(dice: Dice) -> Literal["caught", "fumbled", "lost"]:
    """Of a thrown weapon that should return."""
    return "lost" if dice.one_in(100) else "fumbled" if dice.one_in(100) else "caught"


def starts_stoning(dice: Dice, one_in: int) -> bool:
    return dice.one_in(one_in)


def takes_effect(dice: Dice, times: int, out_of: int) -> bool:
    """Whether a blow's side effect, having got through, works this time."""
    return dice.chance(times, out_of)


def spell_number(dice: Dice, level: int, known: int, lapse_one_in: int) -> int:
    """Which spell of its list a monster tries. Past the end, it draws again from below."""
    number = dice.below(max(1, level))
    while number >= known:
        number = 0 if dice.one_in(lapse_one_in) else dice.below(number)
    return number


def spell_fizzles(dice: Dice, level: int, confused: bool) -> bool:
    return dice.chance(10 if confused else 2, max(1, level))


def withstands_change(dice: Dice, constitution: int) -> bool:
    """Whether an uncontrolled polymorph brings no system shock."""
    return dice.below(20) <= constitution


def comes_out_new(dice: Dice) -> bool:
    """Whether a polymorph makes a new self instead of another form."""
    return dice.one_in(5)


def calls_for_help(dice: Dice, one_in: int) -> bool:
    return dice.one_in(one_in)


def keeps_seat(dice: Dice, horsemanship: int) -> bool:
    return dice.chance(horsemanship, 20)


def through_armor(dice: Dice, damage: int, ac: int, halves: bool) -> int:
    damage = dice.fold(softened, damage, ac)
    return half(damage) if halves else damage
