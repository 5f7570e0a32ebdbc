"""The schema of writings.toml and wishes.toml."""

from palehorse.content.terms import Entry


class Writings(Entry, frozen=True):
    rumours: tuple[str, ...]
    oracles: tuple[str, ...]
    slogans: tuple[str, ...]
    constellations: tuple[str, ...]
    strange_colours: tuple[str, ...]
    """What a hallucinating hero takes any colour for."""
    novels: dict[str, str]
    """Each title, and what Death has to say of it."""
    encyclopedia: dict[str, tuple[str, ...]]
    """Paragraphs, under a species' name or one of its traits."""


class WishWords(Entry, frozen=True):
    spellings: dict[str, str]
    """One word for another."""
    aliases: dict[str, str]
    """A whole name for the true one."""
    materials: dict[str, str]
    """Another word for a material."""
