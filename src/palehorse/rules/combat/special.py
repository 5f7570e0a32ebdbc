"""Attacks that make no contact: explosions, breath, spit and volleys."""

from typing import Final

from palehorse.content.schema.species import Attack, Harm, Method
from palehorse.content.terms import Element
from palehorse.rules.ailments import slime
from palehorse.rules.combat import arms, spells
from palehorse.rules.combat.harms import gazes
from palehorse.rules.combat.throwing import missiles
from palehorse.rules.context import Cause, Context
from palehorse.rules.core import attitudes, death, harm, movement, status
from palehorse.rules.effects.use import Use
from palehorse.rules.effects.zaps import rays
from palehorse.rules.hazards import elements
from palehorse.rules.making import items as new_items
from palehorse.rules.queries import gear, objects, sorts
from palehorse.rules.queries.attributes import attribute
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.traits import has, is_sightless
from palehorse.rules.queries.words import names
from palehorse.rules.queries.words.messages import tell
from palehorse.rules.rolls.combat import takes_effect
from palehorse.state.creature import Creature
from palehorse.state.geometry import Spot, Step, step_toward, steps_between
from palehorse.state.item import Item

ELEMENTS: Final[dict[Harm, Element]] = {
    "magic-missile": "magic-missile",
    "fire": "fire",
    "cold": "cold",
    "sleep": "sleep",
    "disintegration": "disintegration",
    "shock": "shock",
    "poison-strength": "poison",
    "acid": "acid",
}


def at_close_quarters(t: Context, attacker: Creature, victim: Creature, attack: Attack) -> None:
    if has(t, attacker, "cancelled"):
        return
    if attack.method == "explode":
        _explode(t, attacker, victim, attack)
    elif attack.method == "gaze" and _needs_no_command(t, attacker):
        gazes.gaze(t, attacker, victim, attack)
    elif attack.method == "cast" and _needs_no_command(t, attacker):
        spells.cast(t, attacker, victim, attack)


def _needs_no_command(t: Context, who: Creature) -> bool:
    """The hero gazes and casts by #monster, for energy."""
    return who is not t.you


def at_range(
    t: Context,
    attacker: Creature,
    victim: Creature,
    target: Spot,
    withheld: tuple[Method, ...] = (),
) -> None:
    """Whatever a monster can do from a distance to one whom it takes to be on that square."""
    lined_up = ground.clear_shot(t, attacker.spot, target)
    step, distance = step_toward(attacker.spot, target), steps_between(attacker.spot, target)
    thrown, form = False, attacker.form
    for attack in t.species(attacker).attacks:
        if (
            not movement.is_here(t, attacker)
            or t.level_change
            or not movement.is_here(t, victim)
            or attacker.form != form
        ):
            return
        if has(t, attacker, "cancelled") and attack.method != "weapon":
            continue
        if attack.method == "gaze":
            gazes.gaze(t, attacker, victim, attack)
        elif not lined_up or attack.method in withheld:
            continue
        elif attack.method in ("breath", "beam") or (
            attack.method == "cast" and attack.harm in ELEMENTS
        ):
            _maybe_breathe(t, attacker, victim, attack, step)
        elif attack.method == "spit" and t.dice.fold(takes_effect, 1, 8 - distance):
            spit(t, attacker, attack, step)
        elif attack.method == "weapon" and not thrown:
            thrown = True
            _shoot(t, attacker, victim, target)


def _explode(t: Context, bomb: Creature, victim: Creature, attack: Attack) -> None:
    tell(t, "{A} {a:explode}!", bomb, victim)
    amount, cause = attack.dice(t.dice), names.by(t, bomb, "explosion")
    if bomb is not t.you:
        death.remove(t, bomb)
    _catch(t, victim, attack.harm, amount, cause)
    attitudes.provoke(t, victim, bomb)
    if bomb is t.you:  # last, since it may be the end of the game
        harm.finish(t, bomb, cause)


def _catch(t: Context, victim: Creature, kind: Harm, amount: int, cause: Cause) -> None:
    if kind in ELEMENTS:
        _blast(t, victim, ELEMENTS[kind], amount, cause)
    elif kind == "blind":
        status.dazzle(t, victim, amount)
    elif not is_sightless(t, victim):
        status.give(t, victim, "hallucinating" if victim is t.you else "confused", amount)


def _blast(t: Context, victim: Creature, element: Element, amount: int, cause: Cause) -> None:
    if element == "fire":
        slime.burn_away(t, victim)
    if elements.withstands(t, victim, element):
        tell(t, "{A} {a:are} unharmed.", victim)
        return
    if victim is t.you and attribute(t, "dex") > t.dice.die(20):
        t.say("You duck some of the blast.")
        amount = (amount + 1) // 2
    harm.hurt(t, victim, amount, sorts.through(element, cause))


def _maybe_breathe(
    t: Context, attacker: Creature, victim: Creature, attack: Attack, step: Step
) -> None:
    if "breath" in attacker.cooldowns or not t.dice.fold(takes_effect, 2, 3):
        return
    element = breathe(t, attacker, attack, step)
    if t.dice.one_in(3):
        attacker.cooldowns["breath"] = t.dice.between(10, 29)
    if element == "sleep" and not has(t, victim, "sleep-resistance"):
        status.tire(attacker, "breath", t.dice.die(20))


def breathe(t: Context, attacker: Creature, attack: Attack, step: Step) -> Element:
    element = ELEMENTS[attack.harm if attack.harm in ELEMENTS else t.dice.pick(list(ELEMENTS))]
    verb = {"breath": "breathe", "beam": "project"}.get(attack.method, "cast")
    tell(t, f"{{A}} {{a:{verb}}} a {rays.NAMES[element]}!", attacker)
    rays.shoot(t, element, attack.dice.count, Use(attacker, "nature"), step)
    return element


def spit(t: Context, attacker: Creature, attack: Attack, step: Step) -> None:
    tell(t, "{A} {a:spit} venom!", attacker)
    venom = new_items.plain(
        t, t.staples.acid_spit if attack.harm == "acid" else t.staples.blinding_spit
    )
    missiles.throw(t, attacker, venom, step)


def _shoot(t: Context, archer: Creature, victim: Creature, target: Spot) -> None:
    choice = arms.best_missile(t, archer)
    if choice is None:
        return
    missile, launcher = choice
    if _would_rather_chase(t, archer, victim, target) or arms.ready(t, archer, launcher):
        return
    shots = _volley_size(t, archer, missile, launcher)
    missiles.volley(t, archer, missile, step_toward(archer.spot, target), shots)


def _would_rather_chase(t: Context, archer: Creature, victim: Creature, target: Spot) -> bool:
    """After a hero who is drawing away. Nobody else leaves a track to tell that by."""
    distance, track = steps_between(archer.spot, target), t.hero.track
    tracked = victim is t.you and len(track) > 1
    fleeing = tracked and steps_between(archer.spot, track[-2]) < distance
    return fleeing and not t.dice.one_in(8 - distance)


def _volley_size(t: Context, archer: Creature, missile: Item, launcher: Item | None) -> int:
    most = 1 + has(t, archer, "lord") + 2 * has(t, archer, "prince")
    if launcher is None:
        return t.dice.die(most)
    most += objects.tagged(t, missile, "elven") + objects.tagged(t, launcher, "elven")
    return t.dice.die(most) + gear.is_native_to(t, archer, launcher, missile)
