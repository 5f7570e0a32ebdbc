"""Which traits a creature has, from whatever source."""

from palehorse.content.schema.species import Species
from palehorse.content.terms import ARMOR_SLOTS, SIZE_RANK, WORN_SLOTS, Size
from palehorse.content.traits import COVETOUS, HELPLESS, HERO_IMPLIES, IMPLIES, SUPPRESSES, Trait
from palehorse.rules.context import Context
from palehorse.rules.queries import objects
from palehorse.state.creature import Creature, Derived
from palehorse.state.item import Item

_AIRBORNE: frozenset[Trait] = frozenset({"flies", "levitation", "clings", "floats"})
_BORNE_BY_A_MOUNT: frozenset[Trait] = frozenset({"flies"})


def has(t: Context, who: Creature, trait: Trait) -> bool:
    return trait in (who.derived.traits or _gather(t, who))


def traits_of(t: Context, who: Creature) -> frozenset[Trait]:
    """For testing membership only: the order of a set differs from run to run."""
    return who.derived.traits or _gather(t, who)


def derived_of(t: Context, who: Creature) -> Derived:
    traits_of(t, who)
    return who.derived


def _gather(t: Context, who: Creature) -> frozenset[Trait]:
    species, derived = t.species(who), who.derived
    _go_through_pack(t, who, derived)
    found = {*species.traits, *who.intrinsics, *who.timed, *derived.from_gear}
    if who.mount:
        found.add("riding")
        found.update(_BORNE_BY_A_MOUNT & traits_of(t, who.mount))
    if who.true_form and "vampire" in t.catalogue.species[who.true_form].traits:
        found.add("vampire")
    implications = IMPLIES + HERO_IMPLIES if who is t.you else IMPLIES
    found.update([implied for trait, implied in implications if trait in found])
    found.difference_update([idle for trait, idle in SUPPRESSES if trait in found])
    derived.traits = frozenset(found)
    return derived.traits


def _go_through_pack(t: Context, who: Creature, derived: Derived) -> None:
    derived.from_gear, derived.armor, derived.boosters = set(), [], []
    derived.glow, derived.warned_of = t.species(who).night_vision, None
    derived.fades = derived.leads = False
    for item in who.pack:
        kind, slot = t.kind(item), item.slot
        if slot or item.artifact:
            derived.from_gear.update(conferred(t, item))
        if slot in ARMOR_SLOTS:
            derived.armor.append(item)
        if slot in WORN_SLOTS and kind.boosts:
            derived.boosters.append(item)
        if item.lit:
            derived.glow = max(derived.glow, objects.glow(t, item))
        if slot == "weapon" and (artifact := t.artifact(item)):
            derived.glow, derived.warned_of = max(derived.glow, artifact.glow), artifact.warns_of
        derived.leads |= item.tether > 0
        derived.fades |= "shadowsteel" in kind.tags


def conferred(t: Context, item: Item) -> tuple[Trait, ...]:
    """What a carried object gives its owner, as it is now being used."""
    kind, artifact, worn = t.kind(item), t.artifact(item), item.slot in WORN_SLOTS
    idle = "wizardly" in kind.tags and "wears-the-hat" not in t.catalogue.roles[t.hero.role].perks
    traits = kind.confers if worn and not idle else ()
    if artifact is None:
        return traits
    if worn or (item.slot == "weapon" and kind.weapon):
        traits += artifact.in_use
    return (
        traits
        + artifact.carried
        + ((artifact.toggles,) if artifact.toggles and item.invoked else ())
    )


def from_gear(t: Context, who: Creature, trait: Trait) -> bool:
    return trait in derived_of(t, who).from_gear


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
