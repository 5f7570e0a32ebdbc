"""A pack's prose is about something that the game has."""

from collections.abc import Iterator

from palehorse.content import lore
from palehorse.content.contents import Catalogue
from palehorse.content.records import Fault
from palehorse.content.suggestions import hint

_BY_TITLE = ("looks", "terrain", "gods", "places")
"""The other kinds are sections of a pack, whose names are checked as any reference is."""


def faults(c: Catalogue, shipped: Catalogue) -> Iterator[Fault]:
    subjects = lore.subjects(c)
    for kind in _BY_TITLE:
        for name in getattr(c.lore, kind):
            # Some of ours come only with a ruleset, which is chosen after the pack is checked.
            if name not in subjects[kind] and name not in lore.shipped()[kind]:
                text = f"there is no {name[:80]!r}.{hint(name, subjects[kind])}"
                yield Fault(("lore", kind), text, name)
    names = [name for each in subjects.values() for name in each]
    for alias, meant in c.lore.aliases.items():
        if not any(f" {meant} ".lower() in f" {name} ".lower() for name in names):
            text = f"no entry has {meant[:80]!r} in its name.{hint(meant, names)}"
            yield Fault(("lore", "aliases", alias), text, meant)
