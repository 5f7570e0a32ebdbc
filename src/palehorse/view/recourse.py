"""What might help the hero, leaving out whatever they can tell would not."""

from typing import NamedTuple

from palehorse.rules.context import Context
from palehorse.rules.queries import physique, spells
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.places.senses import threats
from palehorse.rules.queries.traits import has
from palehorse.rules.terrain import engravings


class Recourse(NamedTuple):
    elbereth: bool
    prayer: bool
    spell_level: int
    """The highest that they have the energy for."""


def recourse_of(t: Context) -> Recourse:
    level = t.hero.energy // spells.energy_cost(1)
    return Recourse(_elbereth_might_help(t), "inferno" not in t.level.flags, level)


def _elbereth_might_help(t: Context) -> bool:
    can_write = physique.has_hands(t, t.you) and ground.reaches_floor(t) and not t.you.engulfed
    if not (can_write and ground.has_floor(t, t.you.spot) and engravings.elbereth_holds(t)):
        return False
    foes = [] if has(t, t.you, "hallucinating") else threats(t)
    return not foes or any(engravings.respects_elbereth(t, who) for who in foes)
