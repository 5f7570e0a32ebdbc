"""Gazes."""

from collections.abc import Callable
from functools import partial
from typing import Final

from palehorse.content.roll import Roll
from palehorse.content.schema.species import Attack, Harm
from palehorse.content.traits import Trait
from palehorse.rules.ailments import petrification
from palehorse.rules.combat.blow import Blow
from palehorse.rules.context import Context
from palehorse.rules.core import attitudes, harm, movement, status
from palehorse.rules.hazards import elements
from palehorse.rules.queries import sorts
from palehorse.rules.queries.places.senses import makes_out, sees
from palehorse.rules.queries.places.sight import in_line_of_sight
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import names
from palehorse.rules.queries.words.messages import tell_seen
from palehorse.rules.rolls.combat import takes_effect
from palehorse.state.creature import Creature


def eyes_meet(t: Context, gazer: Creature, victim: Creature) -> bool:
    if has(t, gazer, "blind") or has(t, gazer, "cancelled"):
        return False
    if victim is not t.you:
        return not has(t, victim, "eyeless") and makes_out(t, victim, gazer)
    return sees(t, gazer) and not (has(t, victim, "hallucinating") and t.dice.chance(3, 4))


def gaze(t: Context, gazer: Creature, victim: Creature, attack: Attack) -> None:
    if attack.harm == "petrify" and _is_turned_back(t, gazer, victim):
        return
    sure = attack.harm in ("petrify", "blind")
    if not sure and ("gaze" in gazer.cooldowns or not t.dice.fold(takes_effect, 4, 5)):
        return
    if eyes_meet(t, gazer, victim):
        t.disturb(victim)
        GAZES[attack.harm](t, Blow(gazer, victim, attack, attack.dice(t.dice)))
        attitudes.provoke(t, victim, gazer)


def stare(t: Context, gazer: Creature) -> None:
    """A stony gaze needs no action of its own, so it comes even when no attack does."""
    attack = t.species(gazer).attack_by("gaze") if has(t, gazer, "stony-gaze") else None
    if (
        attack
        and movement.is_here(t, gazer)
        and not t.level_change
        and in_line_of_sight(t, gazer.spot)
    ):
        gaze(t, gazer, t.you, attack)


def _is_turned_back(t: Context, gazer: Creature, victim: Creature) -> bool:
    if not has(t, victim, "reflection") or has(t, gazer, "blind") or has(t, gazer, "cancelled"):
        return False
    tell_seen(t, "{A:'s} gaze is reflected.", gazer, victim)
    if not has(t, gazer, "reflection"):
        petrification.turn_to_stone(t, gazer, names.by(t, victim))
    return True


def _petrify(t: Context, blow: Blow) -> None:
    tell_seen(t, "{A} {a:meet} {b:'s} gaze.", blow.victim, blow.attacker)
    petrification.petrify(t, blow.victim, blow.cause(t, "petrified"))


def _daze(trait: Trait, dice: Roll, t: Context, blow: Blow) -> None:
    gazer, turns = blow.attacker, dice(t.dice)
    verb = "muddles" if trait == "confused" else "staggers"
    tell_seen(t, f"{{A:'s}} gaze {verb} {{b}}!", gazer, blow.victim)
    status.give(t, blow.victim, trait, turns)
    if gazer is not t.you:  # the hero pays in energy instead
        gazer.cooldowns["gaze"] = turns + t.dice.below(6)


def _scorch(t: Context, blow: Blow) -> None:
    gazer, victim = blow.attacker, blow.victim
    tell_seen(t, "{A} {a:fix} {b} with a fiery gaze!", gazer, victim)
    if not elements.resists(t, victim, "fire"):
        harm.hurt(t, victim, blow.damage, sorts.through("fire", blow.cause(t)))
    if not victim.dead:
        elements.ruin_pack(t, victim, "fire", (gazer.level, 20), gazer)


def _dazzle(t: Context, blow: Blow) -> None:
    if not has(t, blow.victim, "glare-resistance"):
        tell_seen(t, "{A:'s} radiance blinds {b}!", blow.attacker, blow.victim)
        status.dazzle(t, blow.victim, blow.damage)
        status.give(t, blow.victim, "stunned", t.dice.die(3))


GAZES: Final[dict[Harm, Callable[[Context, Blow], None]]] = {
    "petrify": _petrify,
    "confuse": partial(_daze, "confused", Roll("3d4")),
    "stun": partial(_daze, "stunned", Roll("2d6")),
    "fire": _scorch,
    "blind": _dazzle,
}
