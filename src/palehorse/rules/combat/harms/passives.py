"""What a defender's body does to whoever attacks it."""

from collections.abc import Callable
from functools import partial
from typing import Final, NamedTuple

from palehorse.content.schema.species import Harm, Method, Species
from palehorse.content.terms import Element, Erosion, Slot
from palehorse.rules.ailments import petrification, slime
from palehorse.rules.combat.harms import afflictions, gazes
from palehorse.rules.context import Context
from palehorse.rules.core import forms, harm, movement, status
from palehorse.rules.equipment import erosion
from palehorse.rules.hazards import elements
from palehorse.rules.making import monsters
from palehorse.rules.queries import physique, sorts, vitals
from palehorse.rules.queries.attributes import attribute
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import figments, names
from palehorse.rules.queries.words.messages import tell, tell_seen
from palehorse.rules.rolls.combat import takes_effect
from palehorse.state.creature import Creature
from palehorse.state.item import Item


class Recoil(NamedTuple):
    defender: Creature
    attacker: Creature
    amount: int
    weapon: Item | None
    method: Method


_CHILLS: Final[dict[Element, tuple[str, str]]] = {
    "fire": ("{A} {a:are} suddenly very hot!", "{A} {a:are} pleasantly warm."),
    "cold": ("{A} {a:are} suddenly very cold!", "{A} {a:are} a little cool."),
    "shock": ("{A} {a:are} jolted!", "{A} {a:tingle}."),
    "magic-missile": ("A hail of missiles answers {a}!", "A hail of missiles bounces off {a}."),
}
_LONGEST_FREEZE: Final = 127


def answer(
    t: Context,
    defender: Creature,
    attacker: Creature,
    hit: bool,
    weapon: Item | None,
    method: Method = "weapon",
    body: Species | None = None,
) -> None:
    """`body` is the one that the blow met, if the blow may have ended it."""
    body = body or t.species(defender)
    if hit and body is t.species(defender):
        _burst_open(t, defender, attacker)
    passive = body.attack_by("passive")
    if passive is None or not movement.is_here(t, attacker):
        return
    count = passive.dice.count or vitals.bodily_level(t, defender) + 1
    recoil = Recoil(defender, attacker, t.dice.roll(count, passive.dice.sides), weapon, method)
    if passive.harm == "magic-missile":
        _sting(passive.harm, t, recoil)
    if hit and passive.harm in ON_CONTACT:
        ON_CONTACT[passive.harm](t, recoil)
    able = not (defender.dead or attacker.dead or has(t, defender, "cancelled"))
    able &= body is t.species(defender)
    if able and passive.harm in WHILE_ALIVE and t.dice.fold(takes_effect, 2, 3):
        WHILE_ALIVE[passive.harm](t, recoil)


def _burst_open(t: Context, defender: Creature, attacker: Creature) -> None:
    """A hero in a form that bursts needs only to be hit, and harms only the hitter."""
    burst = t.species(defender).attack_by("death-burst") if defender is t.you else None
    if burst and movement.is_here(t, attacker) and t.dice.fold(takes_effect, 2, 3):
        t.alert("You explode!")
        forms.revert(t)
        harm.bruise(t, attacker, burst.dice(t.dice), names.by(t, t.you, "explosion"))


def _touching(recoil: Recoil) -> Item | None:
    """The weapon, or the gloves or boots that stood in for one."""
    slot: Slot = "boots" if recoil.method == "kick" else "gloves"
    covered = physique.is_covered_for(recoil.attacker, recoil.method)
    return recoil.weapon or (recoil.attacker.using(slot) if covered else None)


def _erode(way: Erosion, one_in: int, t: Context, recoil: Recoil) -> None:
    if not has(t, recoil.defender, "cancelled") and t.dice.one_in(one_in):
        erosion.erode(t, _touching(recoil), way, recoil.attacker)


def _disenchant(t: Context, recoil: Recoil) -> None:
    if not has(t, recoil.defender, "cancelled"):
        afflictions.dull(t, recoil.attacker, _touching(recoil))


def corrode_gear(t: Context, owner: Creature, weapon: Item | None, armor: bool = True) -> None:
    if t.dice.one_in(6):
        erosion.erode(t, weapon, "corrode", owner)
    if armor and t.dice.one_in(30):
        erosion.erode_armor(t, owner, "corrode")


def _splash(t: Context, recoil: Recoil) -> None:
    attacker, splashed = recoil.attacker, t.dice.one_in(2)
    corrode_gear(t, attacker, _touching(recoil), armor=splashed or attacker is not t.you)
    if splashed:
        tell(t, figments.pour(t, "{A} {a:are} splashed with acid!"), attacker)
        if not has(t, attacker, "acid-resistance"):
            harm.hurt(t, attacker, recoil.amount, names.by(t, recoil.defender))


def _petrify(t: Context, recoil: Recoil) -> None:
    if not recoil.weapon and not physique.is_covered_for(recoil.attacker, recoil.method):
        cause = names.by(t, recoil.defender, verb="petrified")
        petrification.petrify(t, recoil.attacker, cause)


def _sting(element: Element, t: Context, recoil: Recoil) -> None:
    felt, shrugged = _CHILLS[element]
    resisted = elements.withstands(t, recoil.attacker, element)
    tell(t, shrugged if resisted else felt, recoil.attacker)
    if element == "fire":
        slime.burn_away(t, recoil.attacker)
    if not resisted:
        cause = sorts.through(element, names.by(t, recoil.defender))
        harm.hurt(t, recoil.attacker, recoil.amount, cause)
        if element == "cold":
            _feed_on_warmth(t, recoil.defender, recoil.amount // 2)


def _feed_on_warmth(t: Context, mold: Creature, gain: int) -> None:
    mold.hp += gain
    mold.max_hp = max(mold.max_hp, mold.hp)
    if mold.max_hp > 8 * (vitals.bodily_level(t, mold) + 1) and (bud := monsters.divide(t, mold)):
        tell(t, "{A} {a:divide} in the warmth!", mold)
        bud.max_hp = mold.max_hp = max(mold.hp, mold.max_hp // 2)


def _stun(t: Context, recoil: Recoil) -> None:
    if not has(t, recoil.attacker, "stunned"):
        status.give(t, recoil.attacker, "stunned", recoil.amount)


def _transfix(t: Context, recoil: Recoil) -> None:
    eye, attacker, turns = recoil.defender, recoil.attacker, recoil.amount
    if not has(t, eye, "eyeless"):
        if not gazes.eyes_meet(t, eye, attacker):
            return
        if has(t, attacker, "reflection"):
            tell_seen(t, "{A:'s} gaze is reflected.", eye)
            return
        if _is_spellbound(t, attacker):
            turns = _LONGEST_FREEZE
    if not has(t, attacker, "free-action"):
        by = "{b}" if has(t, eye, "eyeless") else "{b:'s} gaze"
        tell(t, f"{{A}} {{a:are}} frozen by {by}!", attacker, eye)
    status.paralyse(t, attacker, _capped(t, attacker, turns))


def _is_spellbound(t: Context, who: Creature) -> bool:
    return who is t.you and attribute(t, "wis") <= 12 and t.dice.one_in(4)


def _capped(t: Context, who: Creature, turns: int) -> int:
    """Only a monster's paralysis has a limit."""
    return turns if who is t.you else min(turns, _LONGEST_FREEZE)


ON_CONTACT: Final[dict[Harm, Callable[[Context, Recoil], None]]] = {
    "acid": _splash,
    "fire": partial(_erode, "burn", 6),
    "rust": partial(_erode, "rust", 1),
    "corrode": partial(_erode, "corrode", 1),
    "disenchant": _disenchant,
    "petrify": _petrify,
}
"""These need a hit, and work even on a kill."""
WHILE_ALIVE: Final[dict[Harm, Callable[[Context, Recoil], None]]] = {
    "fire": partial(_sting, "fire"),
    "cold": partial(_sting, "cold"),
    "shock": partial(_sting, "shock"),
    "stun": _stun,
    "paralyse": _transfix,
}
"""These answer a miss too."""
