"""What can be read, and other ways to write a wish."""

from typing import Annotated

from palehorse.content.schema.bounds import SOME, Lines
from palehorse.content.schema.names import MaterialName, names
from palehorse.content.terms import Entry


class Writings(Entry, frozen=True):
    rumours: Lines
    """The true ones."""
    false_rumours: Lines
    oracles: Lines
    """The Oracle's great consultations, a paragraph each."""
    cheap_oracles: Lines
    """What she says to a hero who cannot pay for one in full."""
    slogans: Lines
    constellations: Lines
    strange_colours: Lines
    """What a hallucinating hero takes any colour for."""
    strange_monsters: Lines
    """Likewise a monster. Each is a common noun, with no article."""
    strange_persons: Lines
    """Monsters of whom there is one: a proper name, or a title that begins with `the`."""
    strange_gods: Lines
    strange_liquids: Lines
    """Each follows `the` or `some`, and takes a singular verb."""
    strange_coins: Lines
    """In the singular."""
    novels: Annotated[dict[str, str], SOME]
    """Each title, and what Death has to say of it."""


class WishWords(Entry, frozen=True):
    spellings: dict[str, str]
    """One word for another."""
    aliases: dict[str, Annotated[str, names("objects", "artifacts")]]
    """A whole name for the true one."""
    materials: dict[str, MaterialName]
    """Another word for a material."""
