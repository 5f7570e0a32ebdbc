"""Which traits a creature has, from whatever source."""

from palehorse.content.groups import AIRBORNE, COVETOUS, HELPLESS, WITLESS, Group
from palehorse.content.schema.species import Species
from palehorse.content.terms import SIZE_RANK, Size
from palehorse.content.traits import Trait
from palehorse.rules.context import Context
from palehorse.rules.queries.stats import build, stats_of
from palehorse.state.creature import Creature


def has(t: Context, who: Creature, trait: Trait) -> bool:
    return trait in (who.stats or build(t, who)).traits


def has_any(t: Context, who: Creature, group: Group) -> bool:
    return (who.stats or build(t, who)).groups & group.bit != 0


def traits_of(t: Context, who: Creature) -> frozenset[Trait]:
    """For testing membership only: the order of a set differs from run to run."""
    return (who.stats or build(t, who)).traits


def from_gear(t: Context, who: Creature, trait: Trait) -> bool:
    return trait in stats_of(t, who).from_gear


def is_helpless(t: Context, who: Creature) -> bool:
    return has_any(t, who, HELPLESS)


def is_airborne(t: Context, who: Creature) -> bool:
    return has_any(t, who, AIRBORNE)


def is_unholy(t: Context, who: Creature) -> bool:
    return has(t, who, "undead") or has(t, who, "demon")


def is_sightless(t: Context, who: Creature) -> bool:
    return has(t, who, "blind") or has(t, who, "eyeless")


def at_least(t: Context, who: Creature, size: Size) -> bool:
    return SIZE_RANK[t.species(who).size] >= SIZE_RANK[size]


def has_blood(species: Species) -> bool:
    return species.traits.isdisjoint(("nonliving", "plant", "amorphous", "insubstantial"))


def is_covetous(t: Context, who: Creature) -> bool:
    return has_any(t, who, COVETOUS)


def is_intelligent(t: Context, who: Creature) -> bool:
    """Whether it knows what things are for."""
    return not has_any(t, who, WITLESS)
