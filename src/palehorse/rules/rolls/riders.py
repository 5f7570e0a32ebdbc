"""Death's touch and the Riders' return."""

from typing import Literal, NamedTuple

from palehorse.content.roll import Roll
from palehorse.content.schema.rulesets import DeathTouch
from palehorse.dice import Dice
from palehorse.rules.rolls.basic import half
from palehorse.rules.rolls.combat import through_armor


class Victim(NamedTuple):
    """All that a touch of death depends on, of the hero."""

    level: int
    max_hp: int
    ac: int
    halves: bool
    shielded: bool
    resistant: bool
    body_level: int
    own_max_hp: int | None
    """What waits for a hero who is polymorphed."""


class Touch(NamedTuple):
    outcome: Literal["shielded", "nothing", "drain", "heavy", "kill"]
    damage: int = 0
    loss: int = 0
    """Of maximum hit points."""


def deadly_touch(dice: Dice, rule: DeathTouch, blow: int | Roll, victim: Victim) -> Touch:
    """The calculator leaves the blow unrolled, so that equal sums merge."""
    if victim.shielded:
        return Touch("shielded", dice.fold(_weight_of, blow, victim, rule.shield_halves))
    outcome = dice.fold(touch_outcome, rule.drains, rule.kills)
    if outcome == "nothing":
        return Touch("nothing")
    if outcome == "kill" and not victim.resistant:
        return worst_touch(dice, rule, victim)
    damage = loss = dice.fold(_weight_of, blow, victim, False)
    if victim.own_max_hp is None:
        loss = dice.fold(life_drained, damage, victim.max_hp, victim.level)
    floor = max(1, min(victim.level, victim.body_level, victim.max_hp))
    return Touch("drain", damage, min(loss, victim.max_hp - floor))


def _weight_of(dice: Dice, blow: int | Roll, victim: Victim, halved: bool) -> int:
    damage = blow if isinstance(blow, int) else blow(dice)
    return dice.fold(through_armor, half(damage) if halved else damage, victim.ac, victim.halves)


def worst_touch(dice: Dice, rule: DeathTouch, victim: Victim) -> Touch:
    """By hand or by spell."""
    most = victim.own_max_hp or victim.max_hp
    damage = dice.fold(heavy_damage, rule.heavy) if rule.worst == "heavy" else None
    if damage is None or damage // 2 >= most:
        return Touch("kill")
    floor = min(most, max(victim.level, 3)) if rule.heavy_floor else 1
    return Touch("heavy", damage, min(damage // 2, most - floor))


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
