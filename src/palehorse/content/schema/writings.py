"""What can be read, and other ways to write a wish."""

from typing import Annotated

from palehorse.content.schema.bounds import SOME, Lines
from palehorse.content.schema.names import MaterialName, names
from palehorse.content.terms import Entry


class Writings(Entry, frozen=True):
    rumours: Lines
    oracles: Lines
    slogans: Lines
    constellations: Lines
    strange_colours: Lines
    """What a hallucinating hero takes any colour for."""
    novels: Annotated[dict[str, str], SOME]
    """Each title, and what Death has to say of it."""


class WishWords(Entry, frozen=True):
    spellings: dict[str, str]
    """One word for another."""
    aliases: dict[str, Annotated[str, names("objects", "artifacts")]]
    """A whole name for the true one."""
    materials: dict[str, MaterialName]
    """Another word for a material."""
