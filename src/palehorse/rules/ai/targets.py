"""Whom a monster fights. A hostile one is after the hero, unless another has asked for it."""

from typing import Final

from palehorse.content.schema.species import Method
from palehorse.rules.ai import moves, offence
from palehorse.rules.combat import arms, exposure, special
from palehorse.rules.context import Context
from palehorse.rules.core import movement
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.places.senses import makes_out
from palehorse.rules.queries.places.sight import has_line
from palehorse.rules.queries.traits import has
from palehorse.state import geometry
from palehorse.state.creature import Attitude, Creature
from palehorse.state.geometry import adjacent, squared, steps_between

FURTHEST_ATTACK: Final = 64
"""A squared distance."""
_FROM_AFAR: Final[frozenset[Method]] = frozenset(
    {"breath", "beam", "spit", "gaze", "shoot", "reach"}
)
_ENEMIES: Final[dict[Attitude, tuple[Attitude, ...]]] = {
    "hostile": ("hero", "tame", "peaceful"),
    "peaceful": ("hostile", "tame"),
    "tame": ("hostile", "peaceful"),
}


def would_fight(t: Context, who: Creature, other: Creature) -> bool:
    """Given cause."""
    return other.attitude in _ENEMIES[who.attitude] or has(t, t.you, "conflict")


def grappler(t: Context, who: Creature) -> Creature | None:
    """Whoever holds it or its mount, or else whomever it holds, if they are enemies."""
    other = ground.holder(t, who) or ground.holder(t, ground.bearer(who))
    other = other or ground.gripped_by(t, who)
    return other if other and would_fight(t, who, other) else None


def choose(t: Context, who: Creature) -> Creature:
    """For a hostile monster. A quarrel is forgotten once the hero is the better target."""
    rival = None if _has_hero_at_bay(t, who) else grappler(t, who) or _rival(t, who)
    foe = (movement.rider_of(t, rival) or rival) if rival else t.you
    who.mind.target = 0 if foe is t.you else foe.id
    return foe


def _rival(t: Context, who: Creature) -> Creature | None:
    rival = ground.by_id(t, who.mind.target)
    if rival is None or rival.engulfed or has(t, who, "fleeing") or not would_fight(t, who, rival):
        return None
    near = squared(who.spot, rival.spot) <= FURTHEST_ATTACK and has_line(t, who.spot, rival.spot)
    found = near and (adjacent(who.spot, rival.spot) or makes_out(t, who, rival))
    return rival if found and not _prefers_hero(t, who, rival) else None


def _is_hero_exposed(t: Context, who: Creature) -> bool:
    you = t.you
    return not (you.engulfed or has(t, you, "invulnerable") or exposure.is_sheltered(t, you, who))


def _has_hero_at_bay(t: Context, who: Creature) -> bool:
    return adjacent(who.spot, t.you.spot) and _is_hero_exposed(t, who)


def _prefers_hero(t: Context, who: Creature, rival: Creature) -> bool:
    here, hero = who.spot, t.you.spot
    as_near = steps_between(here, hero) <= steps_between(here, rival.spot)
    in_range = as_near or (ground.clear_shot(t, here, hero) and _is_armed_for_it(t, who))
    return in_range and _is_hero_exposed(t, who)


def _is_armed_for_it(t: Context, who: Creature) -> bool:
    return shoots(t, who) or bool(offence.arsenal(t, who))


def shoots(t: Context, who: Creature) -> bool:
    """Whether its own attacks can reach past the next square."""
    for attack in t.species(who).attacks:
        if attack.method in _FROM_AFAR or (
            attack.method == "cast" and attack.harm in special.ELEMENTS
        ):
            return True
    armed = who.pack and t.species(who).attack_by("weapon")
    return bool(armed and arms.best_missile(t, who))


def in_the_way(t: Context, who: Creature) -> Creature | None:
    """Whoever stands between it and the hero, when no free step would bring it nearer."""
    here, goal = who.spot, who.mind.guess
    other = t.level.monsters.get(here + geometry.step_toward(here, goal))
    if other is None or other.attitude == "hostile" or not _would_clear_away(t, who, other):
        return None
    if any(squared(spot, goal) < squared(here, goal) for spot in moves.options(t, who)):
        return None
    return None if _prefers_hero(t, who, other) else other


def _would_clear_away(t: Context, who: Creature, other: Creature) -> bool:
    """Any pet, but of the peaceful only a lesser one that has no part to play."""
    if any(has(t, who, trait) for trait in ("fleeing", "displaces")) or has(t, other, "hidden"):
        return False
    notable = other.god or has(t, other, "human") or has(t, other, "unique")
    fair_game = other.pet or (other.level < who.level and not notable)
    return bool(fair_game) and dares_to_touch(t, who, other)


def dares_to_touch(t: Context, who: Creature, foe: Creature) -> bool:
    """Not a body that would answer with stone or a deadly blow, and seldom one that paralyses."""
    if has(t, foe, "petrifies") and not has(t, who, "petrification-resistance"):
        return False
    for attack in t.species(foe).attacks:
        if attack.method == "passive" and attack.harm == "paralyse":
            return t.dice.one_in(10)
        deadly = (attack.dice.count or foe.level + 1) * attack.dice.sides >= who.hp
        if attack.method in ("passive", "death-burst") and attack.harm != "stun" and deadly:
            return False
    return True
