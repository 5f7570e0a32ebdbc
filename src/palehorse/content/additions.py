"""Our own pack, as the classic game and a user's pack meet it."""

from collections.abc import Collection
from functools import cache

from palehorse.content import packs, references
from palehorse.content.draft import Draft, File
from palehorse.content.records import Key

LEFT_OUT = "the classic game leaves out"


def has(name: str, *sections: str) -> bool:
    """Whether they add or change an entry of that name, whatever its case."""
    return any((section, name.lower()) in _names() for section in sections)


@cache
def _names() -> frozenset[Key]:
    return frozenset((section, name.lower()) for section, name in keys_in(_files()))


def _files() -> list[File]:
    return packs.shipped("additions")


def keys_in(files: Collection[File]) -> list[Key]:
    """The section and the name of each entry."""
    tables = (pair for file in files for pair in file.tables.items() if isinstance(pair[1], dict))
    return [(section, name) for section, entries in tables for name in entries]


def why_missing(name: str, *sections: str) -> str:
    """To follow a complaint about a name that a game lacks. Nothing, unless it is one of ours."""
    return f" It is one of the additions, which {LEFT_OUT}." * has(name, *sections)


def retire_rooms(draft: Draft) -> None:
    """Our rooms were drawn for our magpie, and a user's may be a dragon."""
    rooms, ours = draft.tables["themed-rooms"], draft.yielding.get("themed-rooms", {})
    taken = {name for _, name in draft.displaced}
    notes = references.noted(rooms, draft.sections["themed-rooms"].type) if taken else []
    names = {key[0] for key, text, note in notes if "names" in note and str(text) in taken}
    if retired := [name for name in names if rooms[name] is ours.get(name)]:
        draft.tables["themed-rooms"] = rooms | {n: rooms[n] | {"frequency": 0} for n in retired}
