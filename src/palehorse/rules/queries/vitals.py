"""The level, hit points and standing that a new body of some species has here."""

from typing import Final

from palehorse.content.schema.species import Species
from palehorse.rules.context import Context
from palehorse.rules.queries.places import depths
from palehorse.state.creature import Creature

_HIGHEST: Final = 49
"""Above this, the table's level only encodes a demon lord's hit points."""


def level_for(t: Context, species: Species) -> int:
    base, depth = species.level, depths.difficulty(t)
    if base > _HIGHEST:
        return usual_level(species)
    level = base - 1 if depth < base else base + (depth - base) // 5
    level += max(0, t.you.level - base) // 4
    return max(0, min(level, _HIGHEST, 3 * base // 2))


def usual_level(species: Species) -> int:
    return (species.level - 6) // 2 if species.level > _HIGHEST else species.level


def hit_points(t: Context, species: Species, level: int) -> int:
    if species.hit_points:
        return species.hit_points(t.dice)
    if species.level > _HIGHEST:
        return 2 * (species.level - 6)
    if "hardy" in species.traits:
        return 8 * level if "endgame" in t.level.flags else 4 * level + t.dice.roll(level, 4)
    design = depths.design(t, t.level.place)
    at_home = design is not None and design.home_of == species.name
    return (t.dice.roll(level, 8) if level else t.dice.die(4)) * (3 if at_home else 1)


def bodily_level(t: Context, who: Creature) -> int:
    """A polymorphed hero fights at the level of the form."""
    return t.species(who).level if who is t.you and t.hero.own_body else who.level


def kill_merit(t: Context, who: Creature) -> int:
    """What killing one will do to the hero's alignment record."""
    species, peaceful = t.species(who), who.attitude != "hostile"
    zeal, coaligned = abs(species.alignment), species.side == t.hero.alignment
    if "quest-leader" in species.traits:
        return -20
    if "unaligned" in (species.side, who.god):
        return 0 if peaceful else 20
    if "always-peaceful" in species.traits:
        return (-3 if peaceful else 3) * max(5, zeal)
    if "always-hostile" in species.traits:
        return 0 if coaligned else max(5, zeal)
    return (-3 if peaceful else 1) * max(3, zeal) if coaligned else zeal
