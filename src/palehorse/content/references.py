"""Checks all that the schema's annotations ask for: names, weights and the fields of texts.

It walks tables rather than records, so that one wrong key hides no other mistake.
"""

import re
from collections.abc import Callable, Collection, Iterator
from fnmatch import fnmatchcase
from functools import cache
from typing import Any, get_args, get_origin

from palehorse.content import maps, shapes
from palehorse.content.draft import Draft
from palehorse.content.overlay import Table
from palehorse.content.records import Fault, Key
from palehorse.content.schema.names import WISH
from palehorse.content.suggestions import hint
from palehorse.content.terms import CATEGORIES, School

Note = tuple[Key, Any, dict[str, Any]]
"""A value, where it is, and what the schema says of it."""
Walker = Callable[[Any, Key, list[Note]], None]
_FIELD = re.compile(r"\{([^{}]*)\}")


def _column(table: Any, *keys: str) -> list[Any]:
    """What the entries of a table or list hold under some keys, with lists flattened."""
    found = list(table.values()) if isinstance(table, dict) else table
    for key in keys:
        held = [each[key] for each in found if isinstance(each, dict) and key in each]
        found = [one for each in held for one in (each if isinstance(each, list) else [each])]
    return list(found)


def _landmarks(tables: Table) -> list[Any]:
    marks = [each for each in _column(tables["branches"], "landmarks") if isinstance(each, dict)]
    first = [name for each in marks for name in _column([each], "level")[:1] if "name" not in each]
    return [*_column(marks, "name"), *first, *_column(marks, "then")]


DERIVED: dict[str, Callable[[Table], Collection[Any]]] = {
    "monster classes": lambda tables: _column(tables["monsters"], "symbol"),
    "object classes": lambda _: CATEGORIES,
    "gear pieces": lambda tables: [*tables["objects"], *tables["artifacts"], *CATEGORIES],
    "terrains": lambda _: maps.TERRAINS,
    "landmarks": _landmarks,
    "spellbooks": lambda tables: [
        name for name, each in tables["objects"].items() if _column([each], "spell")
    ],
    "skills": lambda tables: [
        *get_args(School),
        *("bare hands", "two weapons", "riding"),
        *_column(tables["objects"], "weapon", "skill"),
    ],
}
"""Tables of names that are no section of a pack."""


@cache
def _walker(schema: Any, every_text: bool) -> Walker | None:
    """None if no such value can have anything to check."""
    notes, kinds = shapes.notes(schema), shapes.options(schema)
    is_noted = bool(notes) or (every_text and str in kinds)
    inner = [each for kind in kinds if (each := _inner_walker(kind, every_text))]
    if not is_noted and len(inner) < 2:
        return inner[0] if inner else None

    def walk(value: Any, key: Key, found: list[Note]) -> None:
        if is_noted:
            found.append((key, value, notes))
        for each in inner:
            each(value, key, found)

    return walk


def _inner_walker(kind: Any, every_text: bool) -> Walker | None:
    if shapes.is_record(kind) and not kind.__struct_config__.array_like:
        return _record_walker(kind, every_text)
    if get_origin(kind) is dict:
        return _dict_walker(*(_walker(part, every_text) for part in get_args(kind)))
    walkers = [_walker(each, every_text) for each in shapes.item_types(kind, 1)]

    def walk(value: Any, key: Key, found: list[Note]) -> None:
        for at, item in enumerate(value if isinstance(value, list) else ()):
            if each := walkers[min(at, len(walkers) - 1)]:
                each(item, key, found)

    return walk if any(walkers) else None


def _dict_walker(of_names: Walker | None, of_values: Walker | None) -> Walker | None:
    def walk(value: Any, key: Key, found: list[Note]) -> None:
        for name, inner in value.items() if isinstance(value, dict) else ():
            if of_names:
                of_names(name, key, found)
            if of_values:
                of_values(inner, (*key, name), found)

    return walk if of_names or of_values else None


@cache
def _record_walker(record: Any, every_text: bool) -> Walker:
    config = record.__struct_config__
    # Worked out on first sight, since a record may hold others of its own kind.
    known: dict[str, Walker | None] = {}

    def walk(value: Any, key: Key, found: list[Note]) -> None:
        if not isinstance(value, dict) or value.get(config.tag_field, config.tag) != config.tag:
            return
        for name, inner in value.items():
            if name not in known:
                known[name] = _walker(shapes.member(record, name), every_text)
            if (each := known[name]) and not (inner in ("", {}) and _is_optional(record, name)):
                each(inner, (*key, name), found)

    return walk


def _is_optional(record: Any, name: str) -> bool:
    return name not in shapes.required(record)


def noted(value: Any, schema: Any, key: Key = (), every_text: bool = False) -> list[Note]:
    found: list[Note] = []
    if walk := _walker(schema, every_text):
        walk(value, key, found)
    return found


def noted_in(draft: Draft, every_text: bool = False) -> list[Note]:
    return [
        note
        for key, section in draft.sections.items()
        for note in noted(draft.tables[key], section.type, (key,), every_text)
    ]


def name_faults(draft: Draft, notes: list[Note]) -> Iterator[Fault]:
    @cache
    def legal(tables: tuple[str, ...], also: tuple[str, ...]) -> dict[str, None]:
        found = [name for table in tables for name in _names_in(draft, table)]
        return dict.fromkeys(name for name in (*found, *also) if isinstance(name, str))

    for key, name, note in notes:
        if "names" in note and isinstance(name, str):
            names = legal(note["names"], note["also"])
            if name not in names and not _is_phrase(draft, name, note):
                yield Fault(key, f"there is no {name[:80]!r}.{hint(name, names)}", name)


def _names_in(draft: Draft, table: str) -> Collection[Any]:
    if table in DERIVED:
        return DERIVED[table](draft.tables)
    return [*draft.tables[table], *draft.sections[table].built_in, *draft.rejected(table)]


def _is_phrase(draft: Draft, name: str, note: dict[str, Any]) -> bool:
    """A wish is for the rules to read, and a piece of gear may come after a material."""
    material, _, rest = name.partition(" ")
    if "gear pieces" in note["names"]:
        return material in draft.tables["materials"] and rest in draft.tables["objects"]
    return note["wishes"] and name.startswith(WISH)


def value_faults(notes: list[Note]) -> Iterator[Fault]:
    for key, value, note in notes:
        if isinstance(value, dict) and "weights" in note:
            weights = [each for each in value.values() if isinstance(each, int)]
            if len(weights) == len(value) and not are_weights(weights):
                yield Fault(key, "it needs weights of 0 or more, and one above 0.")
        elif isinstance(value, str) and "drawn" not in note and "names" not in note:
            yield from (Fault(key, fault, value) for fault in _brace_faults(value, note))


def are_weights(weights: Collection[int]) -> bool:
    return sum(weights) > 0 and min(weights) >= 0


def _brace_faults(text: str, note: dict[str, Any]) -> Iterator[str]:
    """Texts pass through str.format, which would follow a field into any attribute."""
    fields: tuple[str, ...] = note.get("fields", ())
    for field in _FIELD.findall(text) if fields else ():
        if set(field) & set(".[!") or not any(fnmatchcase(field, each) for each in fields):
            yield f"it cannot use {{{field[:80]}}}.{hint(field, fields)}"
    if set(_FIELD.sub("", text) if fields else text) & set("{}"):
        yield "a brace has no partner." if fields else "this text cannot have braces."
