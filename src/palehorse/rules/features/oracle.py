"""Consulting the Oracle."""

from textwrap import wrap

from palehorse.rules.context import Context, Refused
from palehorse.rules.core import growth, items, training
from palehorse.rules.events import Page
from palehorse.rules.queries import objects, prices
from palehorse.state.creature import Creature

_MINOR = 50


def consult(t: Context, oracle: Creature) -> None:
    major, writings = 500 + 50 * t.you.level, t.catalogue.writings
    if objects.gold_of(t, t.you) < _MINOR:
        raise Refused(f'"I foresee that you have not got {prices.zorkmids(_MINOR)}."')
    if t.offer(f'"Will a small consultation do?" ({prices.zorkmids(_MINOR)})'):
        _pay(t, oracle, _MINOR, "minor")
        t.say(f'She says, from a long way off: "{t.dice.pick(writings.rumours)}"')
    elif objects.gold_of(t, t.you) < major:
        raise Refused(f"A great one is {prices.zorkmids(major)}, which you do not have.")
    elif t.offer(f'"A great one, then?" ({prices.zorkmids(major)})'):
        told = t.hero.history.consulted.count("major")
        _pay(t, oracle, major, "major")
        text = writings.oracles[(t.world.seed + told) % len(writings.oracles)]
        t.events.append(Page("She breathes the fumes, and says:", tuple(wrap(text, 60))))
    else:
        raise Refused


def _pay(t: Context, oracle: Creature, price: int, kind: str) -> None:
    consulted, purse = t.hero.history.consulted, objects.purse(t, t.you)
    assert purse is not None
    items.give(t, oracle, items.take(t, t.you, purse, price))
    if kind not in consulted:
        growth.award(t, price // (25 if consulted else 10))
    consulted.append(kind)
    training.exercise(t, "wis")
