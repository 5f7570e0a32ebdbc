"""How much a weapon or a fist does."""

from palehorse.rules.combat.aim import skill_bonus
from palehorse.rules.queries import objects
from palehorse.rules.queries.attributes import attribute, boost
from palehorse.rules.queries.traits import at_least, has, is_unholy
from palehorse.rules.rolls.combat import strength_damage
from palehorse.rules.turn import Turn
from palehorse.world.creature import Creature
from palehorse.world.item import Item

_SOFT = ("liquid", "wax", "vegetable", "flesh", "paper", "cloth", "leather")


def weapon_damage(t: Turn, item: Item, victim: Creature) -> int:
    """Its dice, enchantment, blessing and erosion: the same in anyone's hands."""
    arms = t.kind(item).weapon
    if arms is None:
        return _improvised(t, item)
    dice = arms.large if at_least(t, victim, "large") else arms.small
    damage = max(0, dice(t.dice) + item.enchantment)
    if has(t, victim, "thick-skinned") and item.material in _SOFT:
        damage = 0
    if item.blessing > 0 and is_unholy(t, victim):
        damage += t.dice.die(4)
    return max(1, damage - objects.erosion(item)) if damage else 0


def _improvised(t: Turn, item: Item) -> int:
    if item.kind == "boulder":
        return t.dice.die(20)
    return min(6, t.dice.die(max(1, objects.weight(t, item) // 100)))


def hero_melee(t: Turn, weapon: Item | None, victim: Creature) -> int:
    arms = t.kind(weapon).weapon if weapon else None
    if weapon is None or (arms and arms.use != "melee"):
        base = t.dice.die(2)
    else:
        base = weapon_damage(t, weapon, victim)
    skilled = weapon is None or (arms is not None and arms.use == "melee")
    return with_hero_bonuses(t, base, skill_bonus(t, weapon)[1] if skilled else 0)


def with_hero_bonuses(t: Turn, base: int, skill: int, strength: bool = True) -> int:
    damage = base
    if base > 0:
        damage += boost(t, t.you, "damage")
        damage += strength_damage(attribute(t, "str")) if strength else 0
    return max(1, damage + (skill if base > 1 else 0))
