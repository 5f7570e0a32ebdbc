"""What each subject of the encyclopedia does, generated from its data so that it stays true."""

from palehorse.lookup.facts.fact import LONGEST_LABEL, Fact, Table
from palehorse.rules.context import Context
from palehorse.rules.queries.words import lore

__all__ = ["LONGEST_LABEL", "Fact", "Table", "about"]


def about(t: Context, kind: str, name: str) -> list[Fact]:
    """The important first. `kind` and `name` are as `content.lore.subjects` has them."""
    if kind != "monsters":
        return []
    found = lore.facts(t, t.catalogue.species[name])
    return [Fact(label, text) for label, text in found.items() if text]
