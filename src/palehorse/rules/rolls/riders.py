"""Death's touch and the Riders' return."""

from typing import Literal

from palehorse.content.roll import Roll
from palehorse.dice import Dice


def touch_outcome(dice: Dice, drains: int, kills: int) -> Literal["nothing", "drain", "kill"]:
    outcomes: tuple[Literal["nothing", "drain", "kill"], ...] = ("nothing", "drain", "kill")
    return dice.weighted(outcomes, (20 - drains - kills, drains, kills))


def life_drained(dice: Dice, damage: int, max_hp: int, level: int) -> int:
    """The more hit points a hero has for their level, the more of the damage is for good."""
    if max_hp >= 25 * level:
        return damage
    loss = dice.between(0, damage // 2)
    if max_hp > 10 * level:
        return loss + damage // 2
    return loss + damage // 4 if max_hp > 5 * level else loss


def revival_delay(dice: Dice, earliest: int, latest: int, one_in: int) -> int:
    delay = earliest
    while delay < latest and not dice.one_in(one_in):
        delay += 1
    return delay


def heavy_damage(dice: Dice, roll: Roll) -> int:
    return roll(dice)


def thinks_of_treachery(dice: Dice) -> bool:
    return dice.one_in(850)


def betrays(dice: Dice, is_beside: bool, tameness: int, abuse: int) -> bool:
    near = is_beside or dice.one_in(3)
    return near and dice.chance(31 - tameness, 22) and dice.chance(abuse + 1, abuse + 2)


def shoves_aside(dice: Dice) -> bool:
    return not dice.one_in(7)


def dwindled(worth: int, kills: int) -> int:
    """What a monster that has risen is still worth, the kills of its kind including this one."""
    halvings = sum(kills > limit for limit in (20, 40, 80, 120, 180, 240))
    return max(1, worth >> halvings)
