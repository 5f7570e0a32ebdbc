"""The encyclopedia's prose."""

from typing import Annotated

from palehorse.content.schema.bounds import SOME
from palehorse.content.schema.names import (
    ArtifactName,
    MaterialName,
    ObjectName,
    RaceName,
    RoleName,
    SpeciesName,
    TrapName,
    names,
)
from palehorse.content.terms import Entry
from palehorse.content.traits import Trait

Prose = Annotated[str, SOME]


class Lore(Entry, frozen=True):
    """A few sentences on each thing, under its name. A blank line parts paragraphs.

    What the thing does is generated from its data, and follows them.
    """

    monsters: dict[SpeciesName, Prose] = {}
    kindreds: dict[Trait, Prose] = {}
    """Added to that of every monster with the trait."""
    objects: dict[ObjectName, Prose] = {}
    looks: dict[str, Prose] = {}
    """For what is not yet identified: a class, such as `scroll`, or a look that types share."""
    artifacts: dict[ArtifactName, Prose] = {}
    materials: dict[MaterialName, Prose] = {}
    traps: dict[TrapName, Prose] = {}
    terrain: dict[str, Prose] = {}
    roles: dict[RoleName, Prose] = {}
    races: dict[RaceName, Prose] = {}
    gods: dict[str, Prose] = {}
    places: dict[str, Prose] = {}
    """By the title of a branch, a stratum or a shop, a level's label or a lair's name, less any
    leading "the" or "a"."""
    omens: dict[Annotated[str, names("omens")], Prose] = {}
    aliases: dict[str, Annotated[str, SOME]] = {}
    """Another name that a reader may type, and the name, or the part of names, that it means."""
