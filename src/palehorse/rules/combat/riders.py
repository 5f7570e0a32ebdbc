"""The Riders' touches."""

from collections.abc import Callable
from functools import partial

from palehorse.content.rulesets import OnMonsters
from palehorse.rules.combat import afflictions
from palehorse.rules.combat.blow import Blow
from palehorse.rules.core import death, harm, tempers, training
from palehorse.rules.queries import names, vitals
from palehorse.rules.queries.messages import tell
from palehorse.rules.queries.traits import has
from palehorse.rules.rolls.combat import takes_effect
from palehorse.rules.rolls.riders import heavy_damage, life_drained, touch_outcome
from palehorse.rules.turn import Cause, Turn
from palehorse.world.creature import Creature


def deadly_touch(t: Turn, blow: Blow) -> None:
    if blow.victim is t.you:
        _touch_hero(t, blow)
    else:
        _ON_MONSTERS[t.catalogue.rules.death_touch.on_monsters](t, blow)


def _is_shielded(t: Turn, who: Creature) -> bool:
    return any(has(t, who, trait) for trait in t.catalogue.rules.death_touch.shields)


def _outcome(t: Turn) -> str:
    rule = t.catalogue.rules.death_touch
    return t.dice.fold(touch_outcome, rule.drains, rule.kills)


def _feed(t: Turn, rider: Creature, amount: int) -> None:
    if t.catalogue.rules.death_touch.feeds:
        harm.heal(rider, amount)


def _touch_hero(t: Turn, blow: Blow) -> None:
    you, rider = t.you, blow.attacker
    its = "his" if has(t, rider, "male") else "its"
    tell(t, f"{{A}} reaches out with {its} deadly touch.", rider, you)
    if _is_shielded(t, you):
        t.say("It has nothing to take from you, but it hurts.")
        if t.catalogue.rules.death_touch.shield_halves:
            blow.damage = (blow.damage + 1) // 2
        blow.deal(t)
    elif (outcome := _outcome(t)) == "nothing":
        t.say("Lucky for you, it didn't work!")
    elif outcome == "kill" and not has(t, you, "magic-resistance"):
        _feed(t, rider, rider.max_hp)
        take_life(t, names.by(t, rider, "deadly touch"))
    else:
        _drain_hero(t, blow)


def _drain_hero(t: Turn, blow: Blow) -> None:
    you, damage = t.you, blow.after_armor(t)
    t.say("You feel your life draining away...")
    loss = damage if t.hero.own_body else t.dice.fold(life_drained, damage, you.max_hp, you.level)
    floor = max(1, min(you.level, vitals.bodily_level(t, you), you.max_hp))
    you.max_hp = max(you.max_hp - loss, floor)
    _feed(t, blow.attacker, damage)
    harm.hurt(t, you, damage, blow.cause(t))


def take_life(t: Turn, cause: Cause) -> None:
    """The worst that a touch of death can do to the hero, by hand or by spell."""
    rule, own = t.catalogue.rules.death_touch, t.hero.own_body or t.you
    damage = t.dice.fold(heavy_damage, rule.heavy) if rule.worst == "heavy" else None
    if damage is None or damage // 2 >= own.max_hp:
        death.kill(t, t.you, cause)
        return
    t.say("A great part of your life is torn away!")
    floor = min(own.max_hp, max(t.you.level, 3)) if rule.heavy_floor else 1
    own.max_hp = max(own.max_hp - damage // 2, floor)
    if own is not t.you:
        own.hp = min(own.hp, own.max_hp)
    harm.hurt(t, t.you, damage, cause)


def _wither(t: Turn, blow: Blow) -> None:
    victim = blow.victim
    if _is_shielded(t, victim):
        blow.damage = t.dice.die(max(1, blow.damage // 2))
    if victim.level == 0:
        death.kill(t, victim, blow.cause(t))
    elif blow.deal(t):
        harm.wither(victim, blow.damage, victim.level + 1)
        victim.level -= 1
        tell(t, "{A} suddenly seems weaker!", victim)


def _gamble(t: Turn, blow: Blow) -> None:
    spared = _is_shielded(t, blow.victim) or has(t, blow.victim, "magic-resistance")
    if not spared and t.dice.fold(takes_effect, 1, 16):
        death.kill(t, blow.victim, blow.cause(t))
    else:
        blow.deal(t)


def _drain_monster(even_if_saved: bool, t: Turn, blow: Blow) -> None:
    rider, victim = blow.attacker, blow.victim
    if _is_shielded(t, victim):
        blow.deal(t)
    elif (outcome := _outcome(t)) == "kill" and not _withstands(t, victim, rider):
        _feed(t, rider, rider.max_hp)
        death.kill(t, victim, blow.cause(t))
    elif outcome != "nothing":
        _feed(t, rider, blow.damage)
        if blow.deal(t) and (outcome == "drain" or even_if_saved):
            harm.wither(victim, t.dice.between(0, blow.damage // 2))


def _withstands(t: Turn, victim: Creature, rider: Creature) -> bool:
    return has(t, victim, "magic-resistance") or tempers.shrugs_off(t, victim, rider.level)


_ON_MONSTERS: dict[OnMonsters, Callable[[Turn, Blow], None]] = {
    "second-stuns": lambda t, blow: None,  # `stuns` has picked out the second
    "withers": _wither,
    "gambles": _gamble,
    "drains": partial(_drain_monster, True),
    "drains-the-living": partial(_drain_monster, False),
}


def stuns(t: Turn, blow: Blow) -> bool:
    """Whether a Rider's touch is a stunning blow instead, for being the second to land."""
    rules = t.catalogue.rules
    if blow.attack.harm != "death-touch":
        return blow.follow_up and rules.second_touch_stuns
    gentle = blow.victim is not t.you and rules.death_touch.on_monsters == "second-stuns"
    return blow.follow_up and gentle


def _bruise_monster(t: Turn, blow: Blow) -> None:
    """The lesser Riders' touches tell on a monster wherever Death's does."""
    if t.catalogue.rules.death_touch.on_monsters != "second-stuns":
        blow.deal(t)


def pestilence(t: Turn, blow: Blow) -> None:
    if blow.victim is not t.you:
        _bruise_monster(t, blow)
        return
    t.say("Fever and chills run through you.")
    afflictions.sicken(t, blow.attacker)
    blow.deal(t)


def famine(t: Turn, blow: Blow) -> None:
    if blow.victim is not t.you:
        _bruise_monster(t, blow)
        return
    t.say("Your body withers.")
    training.abuse(t, "con")
    if not has(t, t.you, "fainted"):
        t.hero.nutrition -= t.dice.between(40, 79)
    blow.deal(t)
