"""What certain monsters do before anything else. Each returns whether it took the action."""

from collections.abc import Callable
from typing import Final

from palehorse.content.groups import VOCAL
from palehorse.content.terrain import Terrain
from palehorse.content.traits import Trait
from palehorse.rules.ai import bribery, coveting, foraging, grazing, winding_up
from palehorse.rules.context import Context
from palehorse.rules.core import movement, status
from palehorse.rules.effects import mind_blast
from palehorse.rules.hazards import teleport
from palehorse.rules.making import guises
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.places.senses import sees_hero
from palehorse.rules.queries.places.sight import can_see, in_line_of_sight
from palehorse.rules.queries.stats import stats_of
from palehorse.rules.queries.traits import has, is_covetous
from palehorse.rules.queries.words import item_names, remarks, speech
from palehorse.rules.queries.words.messages import tell_seen
from palehorse.rules.quest import leader
from palehorse.state.creature import Creature
from palehorse.state.geometry import adjacent, squared


def _is_fighting(who: Creature) -> bool:
    return bool(who.mind.target or who.held_by or who.holding)


def _wait(t: Context, who: Creature) -> bool:
    if has(t, who, "waits-to-talk"):
        if adjacent(who.spot, t.you.spot) and "speak" not in who.cooldowns:
            if leader.is_leader(t, who):
                leader.audience(t)
            else:
                speech.speak(t, who)
        if adjacent(who.spot, t.you.spot):
            who.cooldowns["speak"] = 10  # so that it speaks once a visit
        return True
    if who.hp == who.max_hp and not sees_hero(t, who):
        return True
    status.end(t, who, "waiting")
    return False


def _hide(t: Context, who: Creature) -> bool:
    mimic = has(t, who, "mimics")
    if who.pet or has(t, who, "cancelled") or (mimic and has(t, t.you, "pins-shapes")):
        movement.unmask(t, who)
        return False
    if has(t, who, "hidden"):
        return True
    watched = can_see(t, who.spot) or adjacent(who.spot, t.you.spot)
    if watched or who.trapped or _is_fighting(who) or not t.dice.one_in(3):
        return False
    if mimic:
        guises.disguise(t, who)
    else:
        status.give(t, who, "hidden")
    return True


def _lurk_under_things(t: Context, who: Creature) -> bool:
    if who.spot not in t.level.piles or who.pet:
        movement.unmask(t, who)
        return False
    if adjacent(who.spot, t.you.spot) or _is_fighting(who) or t.dice.one_in(10):
        return False
    if not has(t, who, "hidden") and t.dice.chance(4, 5):
        tell_seen(
            t,
            "{A} hides under {it}.",
            who,
            it=item_names.brief(t, t.level.piles[who.spot][-1], "a"),
        )
        status.give(t, who, "hidden")
    return True


def _blast(t: Context, who: Creature) -> bool:
    if t.dice.one_in(20) and not has(t, who, "cancelled"):
        mind_blast.mind_blast(t, who)
    return False


def _blink(t: Context, who: Creature) -> bool:
    """In place of a step, so not while it stands and fights."""
    shaken = has(t, who, "fleeing") or has(t, who, "confused") or has(t, who, "stunned")
    at_bay = who.attitude == "hostile" and adjacent(who.spot, t.you.spot)
    if (at_bay or who.mind.target) and not shaken:
        return False
    if "no-teleport" in t.level.flags or has(t, who, "cancelled") or not t.dice.one_in(5):
        return False
    closes = who.attitude != "peaceful" and who.hp >= 7 and t.dice.one_in(2)
    if closes and (spot := ground.vacancy_near(t, who, t.you.spot)):
        movement.arrive(t, who, spot, "jump")
        return True
    return teleport.teleport(t, who)


def _graze(t: Context, who: Creature) -> bool:
    return who.spot in t.level.piles and grazing.graze(t, who)


def _gasp(t: Context, who: Creature) -> bool:
    if (
        t.level.terrain[who.spot] != Terrain.WATER
        and who.hp > 1
        and t.dice.below(who.hp) > t.dice.below(8)
    ):
        who.hp -= 1
    return False


def _haggle(t: Context, who: Creature) -> bool:
    if who.attitude != "peaceful" or not adjacent(who.spot, t.you.spot):
        return False
    bribery.demand(t, who)
    return True


def _taunt(t: Context, who: Creature) -> bool:
    near = squared(who.spot, t.you.spot) <= 64 and in_line_of_sight(t, who.spot)
    heard = near and not has(t, who, "invisible") and not has(t, t.you, "deaf")
    if heard and who.attitude == "hostile" and t.dice.one_in(5):
        speech.heckle(t, who)
    return False


_QUIRKS: Final[dict[Trait, Callable[[Context, Creature], bool]]] = {
    "waiting": _wait,
    "quest-leader": leader.casts_out,
    "hides": _hide,
    "hides-under-objects": _lurk_under_things,
    "mind-blast": _blast,
    "blinks": _blink,
    "eats-metal": _graze,
    "devours": _graze,
    "aquatic": _gasp,
    "takes-bribes": _haggle,
    "taunts": _taunt,
    "forages": foraging.forage,
    "winds-up": winding_up.wind_up,
}


def indulge(t: Context, who: Creature) -> bool:
    for trait, quirk in _QUIRKS.items():
        if has(t, who, trait) and (quirk(t, who) or not movement.is_here(t, who)):
            return True
    if stats_of(t, who).groups & VOCAL.bit:
        remarks.speak_up(t, who)
    return is_covetous(t, who) and coveting.tactics(t, who)
