"""Building a creature's stat block from everything that has a say in it."""

from collections.abc import Callable, Iterable
from typing import Final

from palehorse.content.groups import bits_of
from palehorse.content.schema.effects import Trigger
from palehorse.content.terms import ARMOR_SLOTS, HAND_SLOTS, WORN_SLOTS
from palehorse.content.traits import HERO_IMPLIES, IMPLIES, SUPPRESSES, Trait
from palehorse.rules.context import Context
from palehorse.rules.queries import objects
from palehorse.state.creature import Creature
from palehorse.state.item import Item
from palehorse.state.stats import Stats

Source = Callable[[Context, Creature, Stats], Iterable[Trait]]
"""Adds its figures to the block, and returns the traits that it gives."""


def stats_of(t: Context, who: Creature) -> Stats:
    return who.stats or build(t, who)


def build(t: Context, who: Creature) -> Stats:
    stats = Stats()
    found: set[Trait] = set()
    for source in _SOURCES:
        found.update(source(t, who, stats))
    implications = IMPLIES + HERO_IMPLIES if who is t.you else IMPLIES
    found.update([implied for trait, implied in implications if trait in found])
    found.difference_update([idle for trait, idle in SUPPRESSES if trait in found])
    stats.traits, stats.groups = frozenset(found), bits_of(found)
    stats.speed = _paced(t.species(who).speed, stats.traits)
    who.stats = stats
    return stats


def _paced(speed: int, traits: frozenset[Trait]) -> int:
    if "slow" in traits:
        return (2 * speed + 1) // 3
    return (4 * speed + 2) // 3 if "fast" in traits or "very-fast" in traits else speed


def _body(t: Context, who: Creature, stats: Stats) -> Iterable[Trait]:
    species = t.species(who)
    stats.glow = species.night_vision
    if species.triggers:
        stats.triggers += [(each, None) for each in species.triggers]
    if who.true_form and "vampire" in t.catalogue.species[who.true_form].traits:
        return species.traits | {"vampire"}
    return species.traits


def _calling(t: Context, who: Creature, stats: Stats) -> Iterable[Trait]:
    """The rest of a role's and a race's traits are intrinsics, since they can be lost."""
    if who is t.you:
        role = t.catalogue.roles[t.hero.role]
        own = () if t.hero.own_body else t.catalogue.races_of[role.name][t.hero.race].triggers
        stats.triggers += [(each, None) for each in role.triggers + own]
        martial: tuple[Trait, ...] = ("martial-kicks",) if role.fighting.martial_arts else ()
        return role.customs.traits + martial
    return ()


def _intrinsics(t: Context, who: Creature, stats: Stats) -> Iterable[Trait]:
    return who.intrinsics


def _timers(t: Context, who: Creature, stats: Stats) -> Iterable[Trait]:
    return who.timed


def _mount(t: Context, who: Creature, stats: Stats) -> Iterable[Trait]:
    if who.mount is None:
        return ()
    return ("riding", "flies") if "flies" in stats_of(t, who.mount).traits else ("riding",)


def _shadow(t: Context, who: Creature, stats: Stats) -> Iterable[Trait]:
    shadow = t.level.shadow
    if shadow is None:
        return ()
    omen = t.catalogue.omens[shadow.omen]
    stats.triggers += [(each, None) for each in omen.triggers]
    return omen.traits


def _gear(t: Context, who: Creature, stats: Stats) -> Iterable[Trait]:
    for item in who.pack:
        kind, slot = t.kind(item), item.slot
        if slot or item.artifact:
            stats.from_gear.update(conferred(t, item))
            stats.triggers += [(each, item) for each in _triggers(t, item)]
        if slot in ARMOR_SLOTS:
            stats.armor.append(item)
        if slot in WORN_SLOTS and kind.boosts:
            stats.boosters.append(item)
        if item.lit:
            stats.glow = max(stats.glow, objects.glow(t, item))
        if slot == "weapon" and (artifact := t.artifact(item)):
            stats.glow, stats.warned_of = max(stats.glow, artifact.glow), artifact.warns_of
        stats.leads |= item.extra.tether > 0
        stats.fades |= "shadowsteel" in kind.tags
    return stats.from_gear


def _triggers(t: Context, item: Item) -> tuple[Trigger, ...]:
    kind, artifact = t.kind(item), t.artifact(item)
    if item.slot not in WORN_SLOTS and not (item.slot in HAND_SLOTS and kind.weapon):
        return ()
    return kind.triggers + (artifact.triggers if artifact else ())


_SOURCES: Final[tuple[Source, ...]] = (
    _body, _calling, _intrinsics, _timers, _mount, _gear, _shadow,
)  # fmt: skip


def conferred(t: Context, item: Item) -> tuple[Trait, ...]:
    """What a carried object gives its owner, as it is now being used."""
    kind, artifact, worn = t.kind(item), t.artifact(item), item.slot in WORN_SLOTS
    idle = "wizardly" in kind.tags and "wears-the-hat" not in t.catalogue.roles[t.hero.role].perks
    traits = kind.confers if worn and not idle else ()
    if artifact is None:
        return traits
    if worn or (item.slot == "weapon" and kind.weapon):
        traits += artifact.in_use
    switched = (artifact.toggles,) if artifact.toggles and item.extra.invoked else ()
    return traits + artifact.carried + switched
