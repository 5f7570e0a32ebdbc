"""Target numbers. A blow lands if its target number beats a d20."""

from typing import Final

from palehorse.content.terms import SIZE_RANK
from palehorse.rules.context import Context
from palehorse.rules.queries import artifacts, gear, objects
from palehorse.rules.queries.attributes import attribute, boost, luck, role, skill_rank
from palehorse.rules.queries.places.senses import sees_hero
from palehorse.rules.queries.traits import has, is_helpless, is_unholy
from palehorse.rules.rolls import combat
from palehorse.state.creature import Creature
from palehorse.state.geometry import steps_between
from palehorse.state.item import Item

_SPEAR_PREY: Final = "XDJNH"
_CANNOT_MISS: Final = 100
_MESSY: Final = ("blind", "splat")
"""Venom, pies and eggs are as likely to hit from far off as from near."""
_SIZE_BONUS: Final = (-2, -1, 0, 1, 2, 5)


def skill_bonus(t: Context, weapon: Item | None) -> tuple[int, int]:
    """To hit, and to damage."""
    if weapon is None:
        martial = role(t).fighting.martial_arts
        row = combat.MARTIAL_ARTS_SKILL if martial else combat.BARE_HANDED_SKILL
        return row[skill_rank(t, "bare hands")]
    if t.kind(weapon).weapon is None:
        return 0, 0
    paired = gear.is_one_of_two(t.you, weapon)
    return (combat.TWO_WEAPON_SKILL if paired else combat.WEAPON_SKILL)[rank_with(t, weapon)]


def rank_with(t: Context, weapon: Item) -> int:
    """The hero's, which for one of two weapons is no better than their skill with two."""
    arms = t.kind(weapon).weapon
    rank = skill_rank(t, arms.skill) if arms else 0
    return min(rank, skill_rank(t, "two weapons")) if gear.is_one_of_two(t.you, weapon) else rank


def weapon_bonus(t: Context, weapon: Item | None, victim: Creature) -> int:
    arms = t.kind(weapon).weapon if weapon else None
    if weapon is None or arms is None:
        return 0
    bonus = weapon.enchantment + arms.to_hit
    bonus += 2 * (weapon.blessing > 0 and is_unholy(t, victim)) + _artifact_bonus(t, weapon, victim)
    return bonus + 2 * (arms.skill == "spear" and t.species(victim).symbol in _SPEAR_PREY)


def _artifact_bonus(t: Context, weapon: Item, victim: Creature) -> int:
    artifact = t.artifact(weapon)
    keen = artifact and artifact.to_hit and artifacts.tells_on(t, artifact, victim)
    return t.dice.die(artifact.to_hit) if artifact and keen else 0


def _hero_base(t: Context, victim: Creature) -> int:
    """What the hero's melee and missiles share."""
    level = (
        t.species(t.you).level if t.hero.own_body else t.you.level // role(t).levels_a_point_to_hit
    )
    target = luck(t) + level + gear.armor_class(t, victim) + boost(t, t.you, "accuracy")
    target += _CANNOT_MISS * bool(t.you.engulfed)
    target += combat.dexterity_to_hit(attribute(t, "dex"))
    return target + 2 * has(t, victim, "asleep") + 4 * has(t, victim, "paralysed")


def hero_melee(t: Context, victim: Creature, weapon: Item | None) -> int:
    you = t.you
    target = 1 + _hero_base(t, victim) + combat.strength_to_hit(attribute(t, "str"))
    target += weapon_bonus(t, weapon, victim) + skill_bonus(t, weapon)[0] + (you.level < 3)
    target += 2 * has(t, victim, "stunned") + 2 * has(t, victim, "fleeing")
    target += has(t, you, "elf") and has(t, victim, "orc")
    target += discipline(t) - (_from_the_saddle(t) if you.mount else 0)
    return target - 3 * bool(you.trapped) - max(0, 2 * t.hero.burden - 1)


def discipline(t: Context) -> int:
    """What one who was trained to fight unarmored gains by it, or loses in a suit."""
    you = t.you
    if not role(t).fighting.fights_unarmored or t.hero.own_body:
        return 0
    if you.using("body"):
        return -20
    return 0 if you.using("weapon") or you.using("shield") else you.level // 3 + 2


def _from_the_saddle(t: Context) -> int:
    return max(0, 2 - skill_rank(t, "riding")) + 2 * bool(t.you.using("offhand"))


def for_the_round(t: Context, attacker: Creature, victim: Creature) -> int:
    """The hero's number is worked out afresh for each blow."""
    return 0 if attacker is t.you else monster_melee(t, attacker, victim)


def monster_melee(t: Context, attacker: Creature, victim: Creature) -> int:
    """Rolled once a round, before any weapon's bonus."""
    if attacker.engulfed:
        return _CANNOT_MISS
    ac = gear.armor_class(t, victim)
    if victim is not t.you:
        return ac + attacker.level + 4 * (is_helpless(t, victim) or has(t, victim, "confused"))
    target = 10 + attacker.level + t.dice.fold(combat.rolled_ac, ac) + 4 * is_helpless(t, victim)
    return max(1, target - 2 * (not sees_hero(t, attacker)) - 2 * bool(attacker.trapped))


def missile(t: Context, thrower: Creature, item: Item, victim: Creature) -> int:
    nearness = max(3 - steps_between(thrower.spot, victim.spot), -4)
    if thrower is not t.you and victim is t.you and t.kind(item).impact in _MESSY:
        return gear.armor_class(t, victim) + 8
    if thrower is not t.you:
        base = 8 if victim is t.you else 5
        return gear.armor_class(t, victim) + base + item.enchantment + nearness
    # The hero's missiles hit on a tie, which cancels the formula's -1.
    target = _hero_base(t, victim) + nearness + _SIZE_BONUS[SIZE_RANK[t.species(victim).size]]
    target += 4 * (t.species(victim).speed == 0)
    return target + weapon_bonus(t, item, victim) + _throwing_bonus(t, item, victim)


def _throwing_bonus(t: Context, item: Item, victim: Creature) -> int:
    arms, launcher = t.kind(item).weapon, t.you.using("weapon")
    if arms is None:
        return 0
    if launcher and gear.launches(t, launcher, item):
        bonus = launcher.enchantment - objects.erosion(launcher) + skill_bonus(t, launcher)[0]
        clumsy = arms.skill == "bow" and has(t, t.you, "giant-strength")
        bonus += gear.archery(t, launcher)
        return bonus + _artifact_bonus(t, launcher, victim) - 2 * clumsy
    if objects.tagged(t, item, "circles"):
        return skill_bonus(t, item)[0] + 4
    if arms.use == "ammunition":
        return -4
    return skill_bonus(t, item)[0] + (2 if arms.use == "missile" or arms.throwable else -2)
