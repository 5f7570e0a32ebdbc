"""The Riders' touches."""

from collections.abc import Callable
from functools import partial

from palehorse.content.schema.rulesets import OnMonsters
from palehorse.rules.combat.blow import Blow
from palehorse.rules.combat.harms import afflictions
from palehorse.rules.context import Context
from palehorse.rules.core import attitudes, death, harm, training
from palehorse.rules.effects.death_touch import as_victim, is_shielded, suffer_the_worst
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import names, remarks
from palehorse.rules.queries.words.messages import tell, tell_seen
from palehorse.rules.rolls import riders as rolls
from palehorse.rules.rolls.combat import takes_effect
from palehorse.rules.rolls.riders import touch_outcome
from palehorse.state.creature import Creature

_FELT = {
    "shielded": "It has nothing to take from you, but it hurts.",
    "nothing": "Lucky for you, it didn't work!",
    "drain": "You feel your life draining away...",
}


def deadly_touch(t: Context, blow: Blow) -> None:
    if blow.victim is t.you:
        _touch_hero(t, blow)
    else:
        _ON_MONSTERS[t.catalogue.rules.death_touch.on_monsters](t, blow)


def _outcome(t: Context) -> str:
    rule = t.catalogue.rules.death_touch
    return t.dice.fold(touch_outcome, rule.drains, rule.kills)


def _feed(t: Context, rider: Creature, amount: int) -> None:
    if t.catalogue.rules.death_touch.feeds:
        harm.heal(rider, amount)


def _touch_hero(t: Context, blow: Blow) -> None:
    you, rider = t.you, blow.attacker
    its = "his" if has(t, rider, "male") else "its"
    tell(t, f"{{A}} reaches out with {its} deadly touch.", rider, you)
    rule = t.catalogue.rules.death_touch
    touch = t.dice.fold(rolls.deadly_touch, rule, blow.damage, as_victim(t))
    if touch.outcome in ("heavy", "kill"):
        _feed(t, rider, rider.max_hp)
        suffer_the_worst(t, touch, names.by(t, rider, "deadly touch"))
        return
    t.say(_FELT[touch.outcome])
    if touch.outcome == "drain":
        you.max_hp -= touch.loss
        _feed(t, rider, touch.damage)
    harm.hurt(t, you, touch.damage, blow.cause(t))
    remarks.after_a_touch(t, rider)


def _wither(t: Context, blow: Blow) -> None:
    victim = blow.victim
    if is_shielded(t, victim):
        blow.damage = t.dice.die(max(1, blow.damage // 2))
    if victim.level == 0:
        death.kill(t, victim, blow.cause(t))
    elif blow.deal(t):
        harm.wither(victim, blow.damage, victim.level + 1)
        victim.level -= 1
        tell_seen(t, "{A} suddenly seems weaker!", victim)


def _gamble(t: Context, blow: Blow) -> None:
    spared = is_shielded(t, blow.victim) or has(t, blow.victim, "magic-resistance")
    if not spared and t.dice.fold(takes_effect, 1, 16):
        death.kill(t, blow.victim, blow.cause(t))
    else:
        blow.deal(t)


def _drain_monster(even_if_saved: bool, t: Context, blow: Blow) -> None:
    rider, victim = blow.attacker, blow.victim
    if is_shielded(t, victim):
        blow.deal(t)
    elif (outcome := _outcome(t)) == "kill" and not _withstands(t, victim, rider):
        _feed(t, rider, rider.max_hp)
        death.kill(t, victim, blow.cause(t))
    elif outcome != "nothing":
        _feed(t, rider, blow.damage)
        if blow.deal(t) and (outcome == "drain" or even_if_saved):
            harm.wither(victim, t.dice.between(0, blow.damage // 2))


def _withstands(t: Context, victim: Creature, rider: Creature) -> bool:
    return has(t, victim, "magic-resistance") or attitudes.shrugs_off(t, victim, rider.level)


_ON_MONSTERS: dict[OnMonsters, Callable[[Context, Blow], None]] = {
    "second-stuns": lambda t, blow: None,  # `stuns` has picked out the second
    "withers": _wither,
    "gambles": _gamble,
    "drains": partial(_drain_monster, True),
    "drains-the-living": partial(_drain_monster, False),
}


def stuns(t: Context, blow: Blow) -> bool:
    """Whether a Rider's touch is a stunning blow instead, for being the second to land."""
    rules = t.catalogue.rules
    if blow.attack.harm != "death-touch":
        return blow.follow_up and rules.second_touch_stuns
    gentle = blow.victim is not t.you and rules.death_touch.on_monsters == "second-stuns"
    return blow.follow_up and gentle


def _bruise_monster(t: Context, blow: Blow) -> None:
    """The lesser Riders' touches tell on a monster wherever Death's does."""
    if t.catalogue.rules.death_touch.on_monsters != "second-stuns":
        blow.deal(t)


def pestilence(t: Context, blow: Blow) -> None:
    if blow.victim is not t.you:
        _bruise_monster(t, blow)
        return
    t.say("Fever and chills run through you.")
    afflictions.sicken(t, blow.attacker)
    blow.deal(t)
    remarks.after_a_touch(t, blow.attacker)


def famine(t: Context, blow: Blow) -> None:
    if blow.victim is not t.you:
        _bruise_monster(t, blow)
        return
    t.say("Your body withers.")
    training.abuse(t, "con")
    if not has(t, t.you, "fainted"):
        t.hero.feed(-t.dice.between(40, 79))
    blow.deal(t)
    remarks.after_a_touch(t, blow.attacker)
