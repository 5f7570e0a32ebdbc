"""Finding a species by what the player typed."""

import re

from palehorse.content import additions
from palehorse.content.grammar import plural
from palehorse.content.schema.species import Species
from palehorse.content.suggestions import did_you_mean, nearest
from palehorse.rules.context import Context
from palehorse.rules.queries.attributes import race
from palehorse.rules.queries.customs import namesakes


class UnknownSpecies(ValueError):
    """The message may suggest what was meant."""


def species_named(t: Context, text: str) -> Species:
    known: dict[str, Species] = {}
    for species in t.catalogue.species.values():
        spellings = [species.name, species.noun, plural(species.noun)]
        spellings += [f"human {species.noun}"] * (species.name.endswith("(human)"))
        for spelling in spellings:
            known.setdefault(spelling.lower(), species)
    wanted = re.sub(r"^(an?|the) ", "", " ".join(text.lower().split()))
    for spelling in (wanted, wanted.replace("grey", "gray"), wanted.replace("gray", "grey")):
        if spelling in known:
            return known[spelling]
    meant = nearest(wanted, known)
    hint = additions.why_missing(wanted, "monsters") or did_you_mean(meant and known[meant].name)
    raise UnknownSpecies(f'There is no monster called "{text}".{hint}')


def is_gone(t: Context, species: Species) -> bool:
    """Whether it is genocided, or has been born as often as it can be."""
    most = 1 if "unique" in species.traits else species.births
    return species.name in t.world.genocided or t.world.births.get(species.name, 0) >= most


def belongs_here(t: Context, species: Species) -> bool:
    if "inferno" not in t.level.flags:
        return "gehennom-only" not in species.traits
    return "never-in-gehennom" not in species.traits and species.alignment <= 0


def forms(t: Context) -> list[Species]:
    """What a creature could be polymorphed into."""
    return [
        species
        for species in t.catalogue.species.values()
        if "inimitable" not in species.traits and species.name not in t.world.genocided
    ]


def is_own_kind(t: Context, name: str) -> bool:
    return name in namesakes(t) or name == race(t).kin


def of_class(t: Context, symbol: str) -> list[Species]:
    return list(t.catalogue.classes.get(symbol, ()))
