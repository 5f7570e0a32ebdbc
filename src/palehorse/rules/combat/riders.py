"""The Riders' touches."""

from palehorse.rules.combat import afflictions
from palehorse.rules.combat.blow import Blow
from palehorse.rules.core import death, harm, training
from palehorse.rules.queries import names, vitals
from palehorse.rules.queries.messages import tell
from palehorse.rules.queries.traits import has
from palehorse.rules.rolls.riders import life_drained, touch_outcome
from palehorse.rules.turn import Turn


def deadly_touch(t: Turn, blow: Blow) -> None:
    you, rule = t.you, t.catalogue.rules.death_touch
    tell(t, "{A} reaches out with its deadly touch.", blow.attacker, you)
    if has(t, you, "undead"):
        t.say("It has nothing to take from you, but it hurts.")
        blow.deal(t)
        return
    outcome = t.dice.fold(touch_outcome, rule.drains, rule.kills)
    if outcome == "nothing":
        t.say("Lucky for you, it didn't work!")
    elif outcome == "kill" and not has(t, you, "magic-resistance"):
        death.kill(t, you, names.by(t, blow.attacker, "deadly touch"))
    else:
        t.say("You feel your life draining away...")
        damage = blow.after_armor(t)
        loss = (
            damage if t.hero.own_body else t.dice.fold(life_drained, damage, you.max_hp, you.level)
        )
        floor = max(1, min(you.level, vitals.bodily_level(t, you), you.max_hp))
        you.max_hp = max(you.max_hp - loss, floor)
        harm.hurt(t, you, damage, blow.cause(t))


def pestilence(t: Turn, blow: Blow) -> None:
    if blow.victim is t.you:
        t.say("Fever and chills run through you.")
        afflictions.sicken(t, blow.attacker)
        blow.deal(t)


def famine(t: Turn, blow: Blow) -> None:
    if blow.victim is t.you:
        t.say("Your body withers.")
        training.abuse(t, "con")
        if not has(t, t.you, "fainted"):
            t.hero.nutrition -= t.dice.between(40, 79)
        blow.deal(t)
