"""How much a creature carries, and how much it can."""

from typing import Final

from palehorse.content.terms import SIZE_RANK
from palehorse.rules.context import Context
from palehorse.rules.queries import objects
from palehorse.rules.queries.attributes import attribute, plain_strength
from palehorse.rules.queries.traits import has
from palehorse.state.creature import Creature

BURDENED: Final = 1
STRESSED: Final = 2
STRAINED: Final = 3
OVERTAXED: Final = 4
OVERLOADED: Final = 5
_MOST: Final = 1000
_ALLOWANCE: Final = 100
_HUMAN_WEIGHT: Final = 1450


def carried(t: Context, who: Creature) -> int:
    """A boulder is nothing to one who throws them."""
    heaves = has(t, who, "throws-boulders")
    total = sum(
        objects.weight(t, i) for i in who.pack if not (heaves and i.kind == t.staples.boulder)
    )
    if has(t, who, "gold-buoyed") and (purse := objects.purse(t, who)):
        total -= 2 * objects.weight(t, purse)
    return total


def capacity(t: Context, who: Creature) -> int:
    """The hero's goes by their attributes, and a monster's by its bulk."""
    own = _hero_capacity(t) if who is t.you else _monster_capacity(t, who)
    return own + _ALLOWANCE * has(t, who, "lightly-laden")


def _monster_capacity(t: Context, who: Creature) -> int:
    body = t.species(who).weight
    if has(t, who, "strong"):
        return _MOST * max(body, _HUMAN_WEIGHT) // _HUMAN_WEIGHT
    return max(1, _MOST * body // _HUMAN_WEIGHT // 2)


def _hero_capacity(t: Context) -> int:
    you = t.you
    borne = has(t, you, "levitation") or (you.mount and has(t, you.mount, "strong"))
    if borne or "weightless" in t.level.flags:
        return _MOST
    sound = 25 * (plain_strength(t) + attribute(t, "con")) + 50
    if t.hero.own_body:
        sound = _in_another_form(t, sound, t.species(you).weight)
    return max(1, min(_MOST, sound) - 100 * has(t, you, "wounded-legs"))


def _in_another_form(t: Context, sound: int, body: int) -> int:
    if has(t, t.you, "nymph"):
        return _MOST
    if not body:
        return sound * SIZE_RANK[t.species(t.you).size] // SIZE_RANK["medium"]
    held_up = has(t, t.you, "strong") and body <= _HUMAN_WEIGHT
    return sound if held_up else sound * body // _HUMAN_WEIGHT


def burden(t: Context, extra: int = 0) -> int:
    limit = capacity(t, t.you)
    excess = carried(t, t.you) + extra - limit
    return 0 if excess <= 0 else min(OVERLOADED, 2 * excess // limit + 1)
