"""How much a weapon or a fist does."""

from palehorse.rules.ailments import contact
from palehorse.rules.combat.to_hit import skill_bonus
from palehorse.rules.context import Context
from palehorse.rules.core import training
from palehorse.rules.queries import artifacts, gear, objects
from palehorse.rules.queries.attributes import attribute, boost, role, skill_rank
from palehorse.rules.queries.traits import at_least, has, is_unholy
from palehorse.rules.rolls.combat import strength_damage
from palehorse.state.creature import Creature
from palehorse.state.item import Item


def weapon_damage(t: Context, item: Item, victim: Creature, bashing: bool = False) -> int:
    """Its dice, enchantment, material, blessing and erosion: the same in anyone's hands.

    `bashing` is hitting with something that is meant to be used another way.
    """
    material = t.material(item)
    damage = t.dice.die(2) if bashing else _proper_use(t, item, victim)
    if has(t, victim, "thick-skinned") and material.soft and not bashing:
        damage = 0
    if has(t, victim, "spectral"):
        damage = damage + (material.spectral_damage or 0) if _reaches_shade(t, item, victim) else 0
    damage += t.dice.merged(lambda: _bane(t, item, victim))
    return max(1, damage - objects.erosion(item)) if damage else 0


def _proper_use(t: Context, item: Item, victim: Creature) -> int:
    kind = t.kind(item)
    if kind.weapon:
        dice = kind.weapon.large if at_least(t, victim, "large") else kind.weapon.small
        return max(0, dice(t.dice) + item.enchantment + objects.weapon_modifier(t, item))
    if kind.impact_damage:
        return kind.impact_damage(t.dice) + t.dice.roll(item.extra.extra_weight // 160, 4)
    wetness = item.extra.wetness if kind.use == "towel" else 0
    return min(6, t.dice.die(max(1, objects.weight(t, item) // 100 + wetness)))


def _bane(t: Context, item: Item, victim: Creature) -> int:
    """What its blessing and its material add against this victim."""
    touches = t.dice.die(3) if objects.tagged(t, item, "many-ringed") else 1
    extra = sum(contact.searing(t, victim, item.material) for _ in range(touches))
    extra += _blessed(t, item, victim)
    artifact = t.artifact(item)
    # A doubling artifact is about to double this too.
    halved = extra and artifact and artifact.doubles and artifacts.tells_on(t, artifact, victim)
    return (extra + 1) // 2 if halved else extra


def _blessed(t: Context, item: Item, victim: Creature) -> int:
    return t.dice.die(4) if item.blessing > 0 and is_unholy(t, victim) else 0


def _reaches_shade(t: Context, item: Item, shade: Creature) -> bool:
    artifact = t.artifact(item)
    slayer = artifact is not None and artifacts.is_foe(t, artifact, shade)
    return slayer or t.material(item).spectral_damage is not None


def passes_through(t: Context, touching: list[Item], victim: Creature) -> bool:
    """Whether a blow with these things in contact can do a shade no harm at all."""
    return has(t, victim, "spectral") and not any(
        item.blessing > 0 or _reaches_shade(t, item, victim) for item in touching
    )


def with_artifact(t: Context, item: Item | None, victim: Creature, damage: int) -> int:
    artifact = t.artifact(item)
    if artifact is None or not (artifact.doubles or artifact.damage):
        return damage
    if "hurts-all" not in artifact.quirks and not artifacts.tells_on(t, artifact, victim):
        return damage
    return damage + (t.dice.die(artifact.damage) if artifact.damage else max(1, damage))


def bare(
    t: Context, who: Creature, touching: list[Item], victim: Creature, base: int
) -> tuple[int, str]:
    """An unarmed blow's damage, and the hated material that it brought to bear, if any."""
    materials = [item.material for item in touching]
    if (body := t.species(who).made_of) and not touching:
        materials.append(body)
    if has(t, victim, "spectral"):
        reach = [t.material(item).spectral_damage for item in touching]
        base = max((base + extra for extra in reach if extra is not None), default=0)
    extra, material = contact.worst(t, victim, materials)
    blessed = max((_blessed(t, item, victim) for item in touching if t.kind(item).armor), default=0)
    return base + extra + blessed, material


def hero_melee(t: Context, weapon: Item, victim: Creature, at_reach: bool) -> tuple[int, bool]:
    """The damage, and whether the blow was a solid one. A rider has room for a polearm."""
    arms = t.kind(weapon).weapon
    couched = arms is not None and arms.use == "reach" and t.you.mount is not None
    proper = arms is not None and (arms.use == "melee" or at_reach or couched)
    bashing = arms is not None and not proper
    base = t.dice.merged(lambda: weapon_damage(t, weapon, victim, bashing))
    solid = proper and base > 1
    skill = exert(t, weapon) if solid else 0
    if solid and is_backstab(t, weapon, victim):
        base += t.dice.die(t.you.level)
    return with_hero_bonuses(t, with_artifact(t, weapon, victim, base), skill), solid


def has_finesse(t: Context, weapon: Item, victim: Creature) -> bool:
    """Whether the hero can place a blow: not with two weapons, in a sweep or at their holder."""
    you = t.you
    busy = you.held_by == victim.id or you.using("offhand") is not None
    return not busy and not artifacts.has_quirk(t, weapon, "cleaves")


def is_backstab(t: Context, weapon: Item, victim: Creature) -> bool:
    able = role(t).fighting.backstabs and not t.hero.own_body
    return able and has(t, victim, "fleeing") and has_finesse(t, weapon, victim)


def exert(t: Context, weapon: Item | None) -> int:
    """A hit that is good enough for skill to count also trains it. Returns what skill adds."""
    arms = t.kind(weapon).weapon if weapon else None
    paired = weapon is not None and gear.is_one_of_two(t.you, weapon)
    riding = max(0, skill_rank(t, "riding") - 1) if t.you.mount and not paired else 0
    bonus = skill_bonus(t, weapon)[1] + riding
    training.practise(t, "two weapons" if paired else arms.skill if arms else "bare hands")
    return bonus


def with_hero_bonuses(t: Context, base: int, skill: int = 0, strength: bool = True) -> int:
    damage = base
    if base > 0:
        damage += boost(t, t.you, "damage")
        damage += strength_damage(attribute(t, "str")) if strength else 0
    return max(1, damage + skill)
