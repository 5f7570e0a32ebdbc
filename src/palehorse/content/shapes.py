"""Questions about the schema's types, for whatever walks data alongside it."""

from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

import msgspec
from msgspec.structs import FieldInfo


def options(schema: Any) -> list[Any]:
    """The members of a union, or the type itself; bare of annotations, and without None."""
    if get_origin(schema) is Annotated:
        return options(get_args(schema)[0])
    if get_origin(schema) in (Union, UnionType):
        return [option for member in get_args(schema) for option in options(member)]
    return [] if schema is NoneType else [schema]


def notes(schema: Any) -> dict[str, Any]:
    """What `Meta(extra=...)` says of a type, or of any member of a union."""
    if get_origin(schema) is Annotated:
        inner, *metas = get_args(schema)
        return notes(inner) | {k: v for meta in metas for k, v in (meta.extra or {}).items()}
    if get_origin(schema) in (Union, UnionType):
        return {k: v for member in get_args(schema) for k, v in notes(member).items()}
    return {}


def words(schema: Any) -> list[str]:
    """The fixed words that it allows."""
    literals = (option for option in options(schema) if get_origin(option) is Literal)
    return [word for literal in literals for word in get_args(literal)]


def is_record(schema: Any) -> bool:
    return isinstance(schema, type) and issubclass(schema, msgspec.Struct)


def is_list(schema: Any) -> bool:
    return get_origin(schema) in (tuple, frozenset, list)


@cache
def fields(record: Any) -> dict[str, FieldInfo]:
    """By the names that files use."""
    return {field.encode_name: field for field in msgspec.structs.fields(record)}


@cache
def required(record: Any) -> tuple[str, ...]:
    return tuple(name for name, field in fields(record).items() if field.required)


def table_type(schema: Any, table: dict[str, Any]) -> Any:
    """The record or dict that a table is read as, or None. A tag chooses among records."""
    tables = [each for each in options(schema) if is_record(each) or get_origin(each) is dict]
    for each in tables:
        config = each.__struct_config__ if is_record(each) else None
        tag = table.get(config.tag_field) if config and config.tag_field else None
        if config is None or tag == config.tag or (tag is None and len(tables) == 1):
            return None if config and config.array_like else each
    return None


def member(table: Any, key: str) -> Any:
    """The type of the value under a key of a record or dict; None if there can be no such key."""
    if not is_record(table):
        return get_args(table)[1]
    return fields(table)[key].type if key in fields(table) else None


def item_types(schema: Any, count: int) -> list[Any]:
    """The type of each item of a list that long, as far as it has any."""
    for each in options(schema):
        if is_record(each) and each.__struct_config__.array_like:
            return [field.type for field in fields(each).values()]
        if is_list(each):
            parts = get_args(each)
            is_fixed = get_origin(each) is tuple and parts[-1] is not ...
            return list(parts) if is_fixed else [parts[0]] * count
    return []
