"""Attacks that make no contact: gazes, explosions, breath, spells and volleys."""

from palehorse.content.species import Attack, Harm
from palehorse.content.terms import Element
from palehorse.rules.combat import arms, missiles, spells
from palehorse.rules.core import death, harm, movement, status, tempers
from palehorse.rules.effects import rays
from palehorse.rules.effects.use import Use
from palehorse.rules.hazards import elements
from palehorse.rules.queries import ground, names
from palehorse.rules.queries.attributes import attribute
from palehorse.rules.queries.messages import tell
from palehorse.rules.queries.senses import sees
from palehorse.rules.queries.traits import has, is_sightless
from palehorse.rules.turn import Turn
from palehorse.world.creature import Creature
from palehorse.world.geometry import step_toward, steps_between

ELEMENTS: dict[Harm, Element] = {
    "fire": "fire",
    "cold": "cold",
    "shock": "shock",
    "sleep": "sleep",
    "acid": "acid",
    "magic-missile": "magic-missile",
    "disintegration": "disintegration",
    "poison-strength": "poison",
}


def at_close_quarters(t: Turn, attacker: Creature, victim: Creature, attack: Attack) -> None:
    if has(t, attacker, "cancelled"):
        return
    if attack.method == "explode":
        _explode(t, attacker, victim, attack)
    elif attack.method == "gaze" and victim is t.you:
        _gaze(t, attacker, attack)
    elif attack.method == "cast" and victim is t.you:
        spells.cast(t, attacker, attack)


def at_range(t: Turn, attacker: Creature) -> None:
    """Whatever the monster can do to a hero who is not adjacent."""
    lined_up = ground.clear_shot(t, attacker.spot, attacker.guess)
    thrown = False
    for attack in t.species(attacker).attacks:
        if not movement.is_here(t, attacker) or t.journey:
            return
        if has(t, attacker, "cancelled") and attack.method != "weapon":
            continue
        if attack.method == "gaze":
            _gaze(t, attacker, attack)
        elif lined_up and attack.method in ("breath", "cast") and attack.harm in ELEMENTS:
            _breathe(t, attacker, attack)
        elif lined_up and attack.method == "weapon" and not thrown:
            thrown = True
            _shoot(t, attacker)


def _explode(t: Turn, bomb: Creature, victim: Creature, attack: Attack) -> None:
    tell(t, "{A} explodes!", bomb, victim)
    amount = attack.dice(t.dice)
    death.remove(t, bomb)
    if attack.harm in ELEMENTS:
        if elements.resists(t, victim, ELEMENTS[attack.harm]):
            tell(t, "{A} {a:are} unharmed.", victim)
            return
        if victim is t.you and attribute(t, "dex") > t.dice.die(20):
            t.say("You duck some of the blast.")
            amount = (amount + 1) // 2
        harm.hurt(t, victim, amount, names.by(t, bomb, "explosion"))
    elif attack.harm == "blind":
        status.dazzle(t, victim, amount)
    elif not is_sightless(t, victim):
        status.give(t, victim, "hallucinating", amount)


def _gaze(t: Turn, gazer: Creature, attack: Attack) -> None:
    you = t.you
    if gazer.cooldown or has(t, gazer, "blind") or not sees(t, gazer) or t.dice.one_in(5):
        return
    if has(t, you, "hallucinating") and t.dice.chance(3, 4):
        return
    if attack.harm == "confuse":
        tell(t, "{A:'s} gaze muddles you!", gazer)
        turns = t.dice.roll(3, 4)
        status.give(t, you, "confused", turns)
        gazer.cooldown = turns + t.dice.below(6)
        return
    tell(t, "{A} fixes you with a fiery gaze!", gazer)
    t.disturbed = True
    if not elements.resists(t, you, "fire"):
        harm.hurt(t, you, attack.dice(t.dice), names.by(t, gazer))
    elements.ruin_pack(t, you, "fire", (gazer.level, 20), gazer)


def _breathe(t: Turn, attacker: Creature, attack: Attack) -> None:
    if attacker.cooldown or t.dice.one_in(3):
        return
    element = ELEMENTS[attack.harm]
    verb = "breathes" if attack.method == "breath" else "casts"
    tell(t, f"{{A}} {verb} a {rays.NAMES[element]}!", attacker)
    step = step_toward(attacker.spot, attacker.guess)
    rays.shoot(t, element, attack.dice.count, Use(attacker, "nature"), step)
    if t.dice.one_in(3):
        attacker.cooldown = t.dice.between(10, 29)
    if element == "sleep" and not has(t, t.you, "sleep-resistance"):
        attacker.cooldown += t.dice.die(20)


def _shoot(t: Turn, archer: Creature) -> None:
    choice = arms.best_missile(t, archer)
    if choice is None:
        return
    missile, launcher = choice
    distance = steps_between(archer.spot, archer.guess)
    track = t.hero.track
    retreating = len(track) > 1 and steps_between(archer.spot, track[-2]) < distance
    if (retreating and not t.dice.one_in(8 - distance)) or arms.ready(t, archer, launcher):
        return
    tempers.wake(t, archer)
    volley = 1 + has(t, archer, "lord") + 2 * has(t, archer, "prince")
    missiles.volley(t, archer, missile, step_toward(archer.spot, archer.guess), t.dice.die(volley))
