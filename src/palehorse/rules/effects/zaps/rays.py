"""Rays: bolts that bounce, from a wand, a spell or a dragon."""

from typing import Final

from palehorse.content.terms import Element
from palehorse.content.terrain import CLEAR, OPEN, Terrain
from palehorse.dice import Dice
from palehorse.rules.ailments import poison, slime
from palehorse.rules.context import Cause, Context
from palehorse.rules.core import attitudes, death, harm, items, knowledge, status
from palehorse.rules.effects.blasts import COLOURS
from palehorse.rules.effects.use import Use
from palehorse.rules.equipment import erosion
from palehorse.rules.events import Flight, Mark
from palehorse.rules.hazards import elements
from palehorse.rules.queries import gear, sorts
from palehorse.rules.queries.attributes import attribute, skill_rank
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.places.sight import in_line_of_sight
from palehorse.rules.queries.stats import conferred
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words.messages import owned, show, tell, tell_seen
from palehorse.rules.queries.words.sights import behold
from palehorse.rules.queries.words.sparkle import sparkle
from palehorse.rules.rolls.combat import WEAPON_SKILL, dexterity_to_hit, ray_hits
from palehorse.rules.terrain import weathering
from palehorse.state import geometry
from palehorse.state.creature import Creature
from palehorse.state.geometry import AREA, WIDTH, Spot, Step

NAMES: Final[dict[Element, str]] = {
    "magic-missile": "magic missile",
    "fire": "bolt of fire",
    "cold": "bolt of cold",
    "shock": "bolt of lightning",
    "sleep": "sleep ray",
    "death": "death ray",
    "poison": "blast of poison gas",
    "acid": "blast of acid",
    "disintegration": "blast of disintegration",
}
REACH: Final = (7, 13)
"""The least and the most."""
_STROKES: Final = {1: "-", WIDTH: "|", WIDTH + 1: "\\", WIDTH - 1: "/"}
_OPPOSITES: Final[dict[Element, Element]] = {"fire": "cold", "cold": "fire"}


def shoot(t: Context, element: Element, dice: int, use: Use, step: Step) -> None:
    if use.source.engulfed and (engulfer := ground.holder(t, use.source)):
        tell(t, f"The {NAMES[element]} rips into {{a}}!", engulfer, use.source)
        strike(t, element, dice, use, engulfer)
        return
    spot, reach = use.source.spot, t.dice.between(*REACH)
    marks: list[Mark] = []
    drawn_at = len(t.events)
    try:
        while reach > 0 and 0 <= spot + step < AREA:
            reach -= 1
            spot += step
            if in_line_of_sight(t, spot) and not has(t, t.you, "blind"):
                marks.append(Mark(spot, _STROKES[abs(step)], COLOURS[element]))
            reach -= weathering.sweep(t, spot, element)
            victim = ground.creature_at(t, spot)
            if victim and not victim.engulfed:
                spent, step = _meet(t, element, dice, use, victim, step)
                reach -= spent
            elif reach > 0 and not _passes(t, spot):
                show(t, spot - step, f"The {NAMES[element]} bounces!")
                reach, step = reach - 1, _bounce(t, spot, step)
    finally:
        t.events.insert(drawn_at, Flight(tuple(marks), trail=True))


def _passes(t: Context, spot: Spot) -> bool:
    return bool(OPEN[t.level.terrain[spot]] or CLEAR[t.level.terrain[spot]])


def _bounce(t: Context, wall: Spot, step: Step) -> Step:
    across, down = geometry.parts(step)
    if not across or not down or t.dice.one_in(20):
        return -step
    glancing = [
        turned
        for turned, beside in ((down - across, wall - across), (across - down, wall - down))
        if _passes(t, beside) and t.level.terrain[beside] != Terrain.CLOSED_DOOR
    ]
    return t.dice.pick(glancing) if glancing else -step


def _meet(
    t: Context, element: Element, dice: int, use: Use, victim: Creature, step: Step
) -> tuple[int, Step]:
    """Returns the range that the meeting cost and the way that the ray goes on."""
    name = NAMES[element]
    if victim.mount and t.dice.one_in(3):
        victim = victim.mount
    if not t.dice.fold(ray_hits, gear.armor_class(t, victim), _aim(t, use)):
        _miss(t, victim, name)
        return 0, step
    t.witness("hit", victim)
    if has(t, victim, "reflection"):
        t.witness("reflected", victim)
        sparkle(t, victim)
        _reflect(t, victim, name)
        return 2, -step
    if element == "death" and has(t, victim, "absorbs-death"):
        t.witness("absorbed", victim)
        _absorb(t, victim)
        return AREA, step
    tell(t, f"The {name} hits {{a}}!", victim)
    strike(t, element, dice, use, victim)
    return 2, step


def _miss(t: Context, victim: Creature, name: str) -> None:
    t.witness("missed", victim)
    t.disturb(victim)
    if victim is t.you:
        behold(t, f"The {name} misses you.", felt="Something whizzes past you.")
    else:
        tell(t, f"The {name} misses {{a}}.", victim)


def _aim(t: Context, use: Use) -> int:
    if use.means != "spell" or use.source is not t.you:
        return 0
    return dexterity_to_hit(attribute(t, "dex")) + WEAPON_SKILL[skill_rank(t, "attack")][0]


def _reflect(t: Context, victim: Creature, name: str) -> None:
    if victim is t.you and has(t, victim, "blind"):
        t.say("Something comes at you, and glances off.")
        return
    mirror = next((i for i in victim.pack if "reflection" in conferred(t, i)), None)
    template = f"The {name} reflects off {{it}}!"
    if mirror and tell_seen(t, template, victim, it=owned(t, victim, mirror)):
        knowledge.recognise(t, mirror)
    else:
        tell(t, f"The {name} reflects off {{a}}!", victim)


def _absorb(t: Context, rider: Creature) -> None:
    rider.max_hp = min(t.catalogue.rules.death_ray_cap, rider.max_hp + rider.max_hp // 2)
    rider.hp = rider.max_hp
    tell_seen(t, "{A} drinks in the death ray, and seems the better for it.", rider)


def strike(t: Context, element: Element, dice: int, use: Use, victim: Creature) -> None:
    """What a ray does to one that it has hit."""
    cause = sorts.through(element, use.cause(t, NAMES[element]))
    attitudes.provoke(t, victim, use.source)
    immune = elements.is_immune(t, victim, element)
    if element == "fire":
        slime.burn_away(t, victim)
    if element in ("fire", "cold", "shock", "acid") and not _shields_gear(t, victim, immune):
        _spoil_gear(t, element, victim, use.source)
    if victim.dead:
        return
    if immune:
        t.witness("immune", victim)
        sparkle(t, victim)
        tell(t, "{A} {a:are} unharmed.", victim)
    elif element == "death":
        death.kill(t, victim, cause)
    elif element == "disintegration":
        _disintegrate(t, victim, cause)
    elif element == "sleep":
        if not attitudes.shrugs_off(t, victim, use.power):
            status.put_to_sleep(t, victim, t.duration(dice, use.sleep_die))
    else:
        _wound(t, element, dice, use, victim, cause)


def _shields_gear(t: Context, victim: Creature, immune: bool) -> bool:
    """A monster's resistance covers what it carries, as the hero's does not."""
    return immune and victim is not t.you


def _wound(
    t: Context, element: Element, dice: int, use: Use, victim: Creature, cause: Cause
) -> None:
    """Gas poisons the hero, and only hurts a monster."""
    if victim is not t.you:
        harm.hurt(t, victim, _damage_to_monster(t, element, dice, use, victim), cause)
    elif element == "poison":
        poison.poison(t, victim, "dex", 15, cause)
    else:
        harm.hurt(t, victim, _damage_to_hero(t, dice, use), cause)


def _damage_to_hero(t: Context, dice: int, use: Use) -> int:
    damage, breath = t.dice.roll(dice, 6), use.means == "nature"
    return damage if breath else harm.halved(t, t.you, damage, "half-spell-damage")


def _ray_damage(dice: Dice, element: Element, count: int, tender: bool) -> int:
    """One that resists fire is tender to cold, and the other way round."""
    damage = dice.roll(count, 6)
    return damage + (0 if not tender else 7 if element == "fire" else dice.roll(count, 3))


def _damage_to_monster(t: Context, element: Element, dice: int, use: Use, victim: Creature) -> int:
    tender = element in _OPPOSITES and elements.resists(t, victim, _OPPOSITES[element])
    damage = use.empower(t, t.dice.fold(_ray_damage, element, dice, tender))
    damage *= 2 if use.means == "spell" and gear.doubles_spells(t, use.source) else 1
    return (
        damage // 2
        if use.means != "nature" and attitudes.shrugs_off(t, victim, use.power)
        else damage
    )


def _spoil_gear(t: Context, element: Element, victim: Creature, by: Creature) -> None:
    if element == "acid":
        second = victim.using("offhand")
        for weapon in [victim.using("weapon"), *([second] if second else [])]:
            if t.dice.one_in(3 if second else 6):
                erosion.erode(t, weapon, "corrode", victim)
        if t.dice.one_in(6):
            erosion.erode_armor(t, victim, "corrode")
        return
    if element == "shock":
        status.dazzle(t, victim, t.duration(1, 50))
    if element != "fire" or erosion.erode_armor(t, victim, "burn"):
        elements.ruin_pack(t, victim, element, elements.GLANCING, by)


def _disintegrate(t: Context, victim: Creature, cause: Cause) -> None:
    if has(t, victim, "rider"):
        tell(t, "{A} disintegrates, and is whole again before the dust lands.", victim)
        victim.hp = victim.max_hp
        return
    shield, suit = victim.using("shield"), victim.using("body")
    lost = [shield] if shield else [victim.using("cloak"), suit] if suit else []
    for piece in filter(None, lost):
        tell_seen(t, "{It} {it:disintegrate}!", victim, it=owned(t, victim, piece))
        items.take(t, victim, piece)
    if not lost:
        death.kill(t, victim, cause._replace(remains=False))
