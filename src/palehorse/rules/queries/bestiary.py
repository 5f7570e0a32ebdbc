"""Finding a species by what the player typed."""

import re
from difflib import get_close_matches

from palehorse.content.species import Species
from palehorse.rules.queries.grammar import plural
from palehorse.rules.turn import Turn


class UnknownSpecies(ValueError):
    """The message may suggest what was meant."""


def species_named(t: Turn, text: str) -> Species:
    known = {}
    for name, species in t.catalogue.species.items():
        known[name.lower()] = known[plural(name).lower()] = species
    wanted = re.sub(r"^(an?|the) ", "", " ".join(text.lower().split()))
    for spelling in (wanted, wanted.replace("grey", "gray"), wanted.replace("gray", "grey")):
        if spelling in known:
            return known[spelling]
    close = get_close_matches(wanted, known, n=1, cutoff=0.6)
    hint = f' Did you mean "{known[close[0]].name}"?' if close else ""
    raise UnknownSpecies(f'There is no monster called "{text}".{hint}')


def of_class(t: Turn, symbol: str) -> list[Species]:
    return [species for species in t.catalogue.species.values() if species.symbol == symbol]
