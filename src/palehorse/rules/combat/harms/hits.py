"""What each kind of harm does when its blow lands."""

from collections.abc import Callable
from functools import partial
from typing import Final

from palehorse.content.schema.species import Harm
from palehorse.content.terms import Attribute, Element, Erosion
from palehorse.rules.ailments import poison
from palehorse.rules.combat.blow import Blow
from palehorse.rules.combat.harms import afflictions, grips, passives, riders, seduction, theft
from palehorse.rules.context import Context
from palehorse.rules.core import harm, status
from palehorse.rules.effects.pace import slow_down
from palehorse.rules.equipment import erosion
from palehorse.rules.hazards import elements, teleport
from palehorse.rules.queries import objects, physique
from palehorse.rules.queries.attributes import attribute
from palehorse.rules.queries.traits import has, has_blood, is_helpless
from palehorse.rules.queries.words import figments
from palehorse.rules.queries.words.messages import tell
from palehorse.rules.rolls.combat import takes_effect
from palehorse.state.creature import Creature

_ELEMENTS: Final[dict[Element, tuple[str, str]]] = {
    "fire": ("{A} {a:are} on fire!", "The fire does not trouble {a}."),
    "cold": ("{A} {a:are} covered in frost!", "The frost does not trouble {a}."),
    "shock": ("{A} {a:get} zapped!", "The shock does not trouble {a}."),
}
_LONGEST_BLINDNESS: Final = 127
"""Of a monster."""


def _physical(t: Context, blow: Blow) -> None:
    blow.deal(t)


def _elemental(element: Element, t: Context, blow: Blow) -> None:
    victim = blow.victim
    if not blow.gets_through(t):
        return
    felt, shrugged = _ELEMENTS[element]
    tell(t, felt, victim)
    if element == "fire" and has(t, victim, "flammable"):
        blow.damage, blow.remains = victim.hp, False
    if elements.withstands(t, victim, element):
        tell(t, shrugged, victim)
    elif not blow.deal(t):
        return
    elements.ruin_pack(t, victim, element, _odds_on_the_pack(t, blow), blow.attacker)


def _odds_on_the_pack(t: Context, blow: Blow) -> tuple[int, int]:
    """A monster's things are always at risk, and the hero's by the attacker's level."""
    return (blow.attacker.level, 20) if blow.victim is t.you else (1, 1)


def _acid(t: Context, blow: Blow) -> None:
    victim = blow.victim
    if has(t, blow.attacker, "cancelled") or (victim is t.you and not t.dice.one_in(3)):
        return
    if not has(t, victim, "acid-resistance"):
        tell(t, figments.pour(t, "{A} {a:are} covered in acid. It burns!"), victim)
        blow.deal(t)
    if victim is not t.you and not victim.dead:
        passives.corrode_gear(t, victim, victim.using("weapon"))


def _poison(saps: Attribute, t: Context, blow: Blow) -> None:
    if blow.deal(t) and blow.takes_hold(t, 8, 8):
        what = blow.attack.method if blow.attack.method in ("bite", "sting") else "attack"
        tell(t, f"{{A:'s}} {what} was poisoned!", blow.attacker, blow.victim)
        poison.poison(t, blow.victim, saps, 30, blow.cause(t, "poisoned"))


def _freeze(
    knock_out: Callable[[Context, Creature, int], bool], one_in: int, t: Context, blow: Blow
) -> None:
    victim = blow.victim
    awake = not has(t, victim, "paralysed") and not (victim is t.you and is_helpless(t, victim))
    gripped = blow.deal(t) and awake and blow.takes_hold(t, one_in)
    works = gripped and knock_out(t, victim, t.dice.die(10))
    if works and victim is not t.you:
        tell(t, "{A} falls asleep." if blow.attack.harm == "sleep" else "{A} is frozen.", victim)


def _slow(t: Context, blow: Blow) -> None:
    if blow.deal(t) and blow.takes_hold(t, 4):
        slow_down(t, blow.victim)


def _stun(t: Context, blow: Blow) -> None:
    victim, able = blow.victim, not has(t, blow.attacker, "cancelled")
    if able and victim is not t.you:
        tell(t, "{A} staggers.", victim)
        status.give(t, victim, "stunned")
    elif able and t.dice.fold(takes_effect, 1, 4):
        status.give(t, victim, "stunned", blow.damage)
        blow.damage //= 2
    blow.deal(t)


def _blind(t: Context, blow: Blow) -> None:
    victim = blow.victim
    if has(t, victim, "eyeless") or physique.shields_eyes(t, victim):
        return
    if not has(t, victim, "blind"):
        tell(t, "{A} {a:blind} {b}!", blow.attacker, victim)
    room = blow.damage if victim is t.you else _LONGEST_BLINDNESS - victim.timed.get("blind", 0)
    status.give(t, victim, "blind", min(blow.damage, room))


def _drain_level(t: Context, blow: Blow) -> None:
    victim = blow.victim
    if not _bites_deep(t, blow):
        return
    drained = t.dice.roll(2, 6)
    blood = min(drained, victim.hp) if has_blood(t.species(victim)) else 0
    if poison.drain_level(t, victim, drained, blow.cause(t, "drained of life")):
        _drink(t, blow, blood)


def _bites_deep(t: Context, blow: Blow) -> bool:
    """Whether it drains. What a monster loses with a level takes the place of the damage."""
    if blow.victim is t.you:
        return blow.deal(t) and blow.takes_hold(t, 3)
    drains = not has(t, blow.victim, "drain-resistance") and blow.takes_hold(t, 3, 3)
    if not drains:
        blow.deal(t)
    return drains


def _drink(t: Context, blow: Blow, blood: int) -> None:
    if blow.attacker is t.you and blow.attack.method == "bite" and t.hero.nutrition <= 1420:
        t.hero.feed(6 * blood)


def _teleport(t: Context, blow: Blow) -> None:
    blow.damage = min(blow.damage, blow.victim.hp - 1)
    if blow.deal(t) and blow.gets_through(t):
        tell(t, "{A:'s} position becomes uncertain!", blow.victim)
        teleport.teleport(t, blow.victim)


def _erode(way: Erosion, t: Context, blow: Blow) -> None:
    victim = blow.victim
    if has(t, blow.attacker, "cancelled"):
        blow.deal(t)
    elif way != "corrode" and erosion.is_made_to(t, victim, way):
        tell(t, f"{{A}} {{a:{way}}} to pieces!", victim)
        harm.finish(t, victim, blow.cause(t))
    else:
        erosion.erode_armor(t, victim, way)
        if victim is t.you or blow.attacker is t.you:
            blow.deal(t)


def _wound_legs(t: Context, blow: Blow) -> None:
    victim, boots = blow.victim, blow.victim.using("boots")
    if has(t, blow.attacker, "cancelled"):
        tell(t, "{A} only {a:brush} against {b}.", blow.attacker, victim)
    elif boots and t.dice.chance(2 if objects.tagged(t, boots, "low-cut") else 4, 5):
        tell(t, "It only scratches {a:'s} boot.", victim)
    else:
        if status.wound_legs(t, victim, 1, 60 - attribute(t, "dex")):
            t.say("It finds your leg!")
        blow.deal(t)


def _plague(t: Context, blow: Blow) -> None:
    """The second in a round stuns instead."""
    (_stun if blow.follow_up else afflictions.disease)(t, blow)


def _apocalyptic(touch: Callable[[Context, Blow], None], t: Context, blow: Blow) -> None:
    (_stun if riders.stuns(t, blow) else touch)(t, blow)


HITS: Final[dict[Harm, Callable[[Context, Blow], None]]] = {
    "physical": _physical,
    "fire": partial(_elemental, "fire"),
    "cold": partial(_elemental, "cold"),
    "shock": partial(_elemental, "shock"),
    "acid": _acid,
    "poison-strength": partial(_poison, "str"),
    "poison-dexterity": partial(_poison, "dex"),
    "poison-constitution": partial(_poison, "con"),
    "sleep": partial(_freeze, status.put_to_sleep, 5),
    "paralyse": partial(_freeze, status.paralyse, 3),
    "slow": _slow,
    "stun": _stun,
    "blind": _blind,
    "drain-level": _drain_level,
    "confuse": afflictions.confuse,
    "drain-energy": afflictions.drain_energy,
    "petrify": afflictions.petrify,
    "slime": afflictions.beslime,
    "disease": _plague,
    "lycanthropy": afflictions.infect,
    "eat-brain": afflictions.eat_brain,
    "disenchant": afflictions.disenchant,
    "steal-intrinsic": afflictions.steal_intrinsic,
    "heal": seduction.heal,
    "seduce": seduction.seduce,
    "stick": grips.stick,
    "wrap": grips.wrap,
    "teleport": _teleport,
    "rust": partial(_erode, "rust"),
    "rot": partial(_erode, "rot"),
    "corrode": partial(_erode, "corrode"),
    "wound-legs": _wound_legs,
    "steal-gold": theft.steal_gold,
    "steal-item": theft.steal_item,
    "charm-and-steal": theft.steal_item,
    "steal-amulet": theft.steal_amulet,
    "death-touch": partial(_apocalyptic, riders.deadly_touch),
    "pestilence": partial(_apocalyptic, riders.pestilence),
    "famine": partial(_apocalyptic, riders.famine),
}
