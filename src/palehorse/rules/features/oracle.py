"""Consulting the Oracle."""

from textwrap import wrap

from palehorse.content.terms import BLESSED
from palehorse.dice import SeededDice
from palehorse.rules.context import Context, Refused
from palehorse.rules.core import growth, items, rumours, training
from palehorse.rules.events import Page
from palehorse.rules.queries import objects
from palehorse.rules.queries.words import figments
from palehorse.state.creature import Creature

_MINOR = 50


def consult(t: Context, oracle: Creature) -> None:
    gold, major = objects.gold_of(t, t.you), 500 + 50 * t.you.level
    if gold < _MINOR:
        raise Refused(f'"I foresee that you have not got {figments.money(t, _MINOR)}."')
    if t.offer(f'"Will a small consultation do?" ({figments.money(t, _MINOR)})'):
        t.say(f'She says, from a long way off: "{rumours.learn(t, BLESSED)}"')
        _pay(t, oracle, _MINOR, "minor")
    elif not (untold := _untold(t)):
        raise Refused('"You have had all the great ones. The rest is walking."')
    elif gold == _MINOR:
        raise Refused(f"A great one is {figments.money(t, major)}, which you do not have.")
    elif not t.offer(f'"A great one, then?" ({figments.money(t, major)})'):
        raise Refused
    elif gold < major:
        training.abuse(t, "wis")
        cheap = t.dice.pick(t.catalogue.writings.cheap_oracles)
        _pronounce(t, "She takes all that you have, counts it, and says:", cheap)
        _pay(t, oracle, gold, "cheap")
    else:
        training.exercise(t, "wis")
        _pronounce(t, "She breathes the fumes, and says:", untold[0])
        _pay(t, oracle, major, "major")


def _untold(t: Context) -> list[str]:
    """Each game has its own order, so a count is all that need be saved."""
    order = SeededDice(t.world.seed, "oracles").shuffled(t.catalogue.writings.oracles)
    return order[t.hero.history.consulted.count("major") :]


def _pronounce(t: Context, title: str, text: str) -> None:
    t.events.append(Page(title, tuple(wrap(text, 60))))


def _pay(t: Context, oracle: Creature, price: int, kind: str) -> None:
    """After she has spoken, so that news of a level gained does not come before her words."""
    consulted, purse = t.hero.history.consulted, objects.purse(t, t.you)
    assert purse is not None
    items.give(t, oracle, items.take(t, t.you, purse, price))
    # A cheap reading teaches nothing, and spoils the lesson of the first great one.
    is_spoilt = kind == "cheap" or (kind == "major" and "cheap" in consulted)
    if kind not in consulted and not is_spoilt:
        growth.award(t, price // (25 if consulted else 10))
    consulted.append(kind)
