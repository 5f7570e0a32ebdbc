"""Which species come at random here, alive or as a corpse, tin, egg or likeness."""

from palehorse.content.schema.places import SpecialLevel
from palehorse.content.schema.species import Species
from palehorse.rules.context import Context
from palehorse.rules.queries import vitals
from palehorse.rules.queries.places import depths
from palehorse.rules.queries.words import bestiary


def _living(t: Context, among: list[Species]) -> list[Species]:
    return [s for s in among if s.frequency and not bestiary.is_gone(t, s)]


def eligible(t: Context) -> list[Species]:
    """Those that suit the depth and the hero's level."""
    depth = depths.difficulty(t)
    easiest, hardest = depth // 6, max(1, (depth + t.you.level) // 2)
    found = _living(
        t, [s for s in t.catalogue.species.values() if easiest <= s.difficulty <= hardest]
    )
    found = [species for species in found if bestiary.belongs_here(t, species)]
    if design := depths.design(t, t.level.place):
        return [species for species in found if _suits(t, species, design)]
    return found


def _suits(t: Context, species: Species, design: SpecialLevel) -> bool:
    if design.home_of and species.symbol == t.catalogue.species[design.home_of].symbol:
        return species.name == design.home_of
    return not design.suits or not species.traits.isdisjoint(design.suits)


def of_class(t: Context, symbol: str) -> Species | None:
    """Past half the depth, each grade of difficulty is half as likely to be in the running."""
    typical = [s for s in bestiary.of_class(t, symbol) if "classless" not in s.traits]
    kin = sorted(_living(t, typical), key=lambda s: s.difficulty)
    running, suited = kin[:1], depths.difficulty(t) // 2
    for species in kin[1:]:
        if species.difficulty > max(suited, running[-1].difficulty) and t.dice.one_in(2):
            break
        running.append(species)
    shares = [s.frequency + (vitals.level_for(t, s) <= 2 * t.you.level) for s in running]
    return t.dice.weighted(running, shares) if running else None


def draw(t: Context, options: list[Species]) -> Species | None:
    if not options:
        return None
    return t.dice.weighted(options, [s.frequency + _local_bias(t, s) for s in options])


def _local_bias(t: Context, species: Species) -> int:
    match t.catalogue.branches[t.level.place.branch].alignment:
        case "lawful":
            return (species.alignment + 20) // 8
        case "neutral":
            return (20 - abs(species.alignment)) // 4
        case "chaotic":
            return (20 - species.alignment) // 8
    return 0
