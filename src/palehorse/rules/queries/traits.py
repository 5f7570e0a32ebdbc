"""Which traits a creature has, from whatever source."""

from palehorse.content.schema.species import Species
from palehorse.content.terms import SIZE_RANK, Size
from palehorse.content.traits import COVETOUS, HELPLESS, Trait
from palehorse.rules.context import Context
from palehorse.rules.queries.stats import build, stats_of
from palehorse.state.creature import Creature

_AIRBORNE: frozenset[Trait] = frozenset({"flies", "levitation", "clings", "floats"})


def has(t: Context, who: Creature, trait: Trait) -> bool:
    return trait in (who.stats or build(t, who)).traits


def traits_of(t: Context, who: Creature) -> frozenset[Trait]:
    """For testing membership only: the order of a set differs from run to run."""
    return (who.stats or build(t, who)).traits


def from_gear(t: Context, who: Creature, trait: Trait) -> bool:
    return trait in stats_of(t, who).from_gear


def is_helpless(t: Context, who: Creature) -> bool:
    return not HELPLESS.isdisjoint(traits_of(t, who))


def is_airborne(t: Context, who: Creature) -> bool:
    return not _AIRBORNE.isdisjoint(traits_of(t, who))


def is_unholy(t: Context, who: Creature) -> bool:
    return has(t, who, "undead") or has(t, who, "demon")


def is_sightless(t: Context, who: Creature) -> bool:
    return has(t, who, "blind") or has(t, who, "eyeless")


def at_least(t: Context, who: Creature, size: Size) -> bool:
    return SIZE_RANK[t.species(who).size] >= SIZE_RANK[size]


def has_blood(species: Species) -> bool:
    return species.traits.isdisjoint(("nonliving", "plant", "amorphous", "insubstantial"))


def is_covetous(t: Context, who: Creature) -> bool:
    return not COVETOUS.isdisjoint(traits_of(t, who))


def is_intelligent(t: Context, who: Creature) -> bool:
    """Whether it knows what things are for."""
    return not has(t, who, "animal") and not has(t, who, "mindless")
