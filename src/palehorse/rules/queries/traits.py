"""Which traits a creature has, from whatever source."""

from palehorse.content.terms import SIZE_RANK, WORN_SLOTS, Size
from palehorse.content.traits import HELPLESS, Trait
from palehorse.rules.turn import Turn
from palehorse.world.creature import Creature

_AIRBORNE: frozenset[Trait] = frozenset({"flies", "levitation", "clings"})


def has(t: Turn, who: Creature, trait: Trait) -> bool:
    return trait in (who.derived.traits or _gather(t, who))


def traits_of(t: Turn, who: Creature) -> frozenset[Trait]:
    """For testing membership only: the order of a set differs from run to run."""
    return who.derived.traits or _gather(t, who)


def _gather(t: Turn, who: Creature) -> frozenset[Trait]:
    found = {*t.species(who).traits, *who.intrinsics, *who.timed}
    glow = 0
    for item in who.pack:
        kind = t.kind(item)
        if item.slot in WORN_SLOTS:
            found.update(kind.confers)
        if item.lit and kind.light:
            glow = max(glow, kind.light.radius)
    who.derived.glow = glow
    who.derived.traits = frozenset(found)
    return who.derived.traits


def from_gear(t: Turn, who: Creature, trait: Trait) -> bool:
    return any(item.slot in WORN_SLOTS and trait in t.kind(item).confers for item in who.pack)


def is_helpless(t: Turn, who: Creature) -> bool:
    return not HELPLESS.isdisjoint(traits_of(t, who))


def is_airborne(t: Turn, who: Creature) -> bool:
    return not _AIRBORNE.isdisjoint(traits_of(t, who))


def is_unholy(t: Turn, who: Creature) -> bool:
    return has(t, who, "undead") or has(t, who, "demon")


def is_sightless(t: Turn, who: Creature) -> bool:
    return has(t, who, "blind") or has(t, who, "eyeless")


def at_least(t: Turn, who: Creature, size: Size) -> bool:
    return SIZE_RANK[t.species(who).size] >= SIZE_RANK[size]
