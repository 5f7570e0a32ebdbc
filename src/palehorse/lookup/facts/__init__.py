"""What each subject of the encyclopedia does, generated from its data so that it stays true.

Whatever is a name in the code, and not data, has its words in packs/lore/glossary.
"""

from collections.abc import Callable

from palehorse.lookup.facts import (
    artifacts,
    gods,
    ground,
    looks,
    materials,
    monsters,
    objects,
    omens,
    places,
    races,
    roles,
)
from palehorse.lookup.facts.fact import LONGEST_LABEL, Fact, Table, tidied
from palehorse.rules.context import Context

__all__ = ["LONGEST_LABEL", "Fact", "Table", "about"]

_KINDS: dict[str, Callable[[Context, str], list[Fact]]] = {
    "monsters": monsters.about,
    "objects": objects.about,
    "looks": looks.about,
    "artifacts": artifacts.about,
    "materials": materials.about,
    "traps": ground.trap,
    "terrain": ground.terrain,
    "roles": roles.about,
    "races": races.about,
    "gods": gods.about,
    "places": places.about,
    "omens": omens.about,
}


def about(t: Context, kind: str, name: str) -> list[Fact]:
    """The important first. `kind` and `name` are as `content.lore.subjects` has them."""
    return tidied(_KINDS[kind](t, name)) if kind in _KINDS else []
