"""The one rule by which a table goes over another, in packs and in rulesets.

Tables merge key by key, at any depth. Anything else is replaced, unless `add-X` or `remove-X`
alters it. Nothing is changed in place, since what lies under is shared between catalogues.
"""

from typing import Any, get_args, get_origin

import msgspec

from palehorse.content import records, shapes
from palehorse.content.records import MOST_FAULTS, Fault, Key
from palehorse.content.suggestions import hint

Table = dict[str, Any]
_VERBS = ("add", "remove")
_LONGEST = 2000


def merged(under: Any, over: Any, schema: Any, key: Key, faults: list[Fault]) -> Any:
    """A mistake of type is left in, for the schema to report."""
    table = shapes.table_type(schema, over) if isinstance(over, dict) else None
    if table is None:
        return over
    # What is chosen by a tag may be another kind of record altogether.
    is_whole = len(shapes.options(schema)) > 1 or shapes.notes(schema).get("whole")
    result = dict(under) if isinstance(under, dict) and not is_whole else {}
    if shapes.is_record(table) and "without" in over and "without" not in shapes.fields(table):
        over = dict(over)
        _unset(result, over.pop("without"), table, (*key, "without"), faults)
    alterations = [name for name in over if alters(name, table)]
    for name, value in over.items():
        if name not in alterations:
            inner = shapes.member(table, name)
            result[name] = merged(result.get(name), value, inner, (*key, name), faults)
    for name in sorted(alterations):
        if len(faults) < MOST_FAULTS:
            alter(result, name, over[name], table, key, faults)
    return result


def alters(name: str, table: Any) -> bool:
    """Whether a key is the `add-X` or `remove-X` of something that has parts."""
    verb, _, target = name.partition("-")
    if verb not in _VERBS or not target:
        return False
    if not shapes.is_record(table):
        return shapes.is_list(next(iter(shapes.options(get_args(table)[1]))))
    return name not in shapes.fields(table) and _collection(shapes.member(table, target))


def _collection(schema: Any) -> Any:
    kinds = shapes.options(schema)
    return next((each for each in kinds if shapes.is_list(each) or get_origin(each) is dict), None)


def alter(result: Table, name: str, value: Any, table: Any, key: Key, faults: list[Fault]) -> None:
    verb, _, target = name.partition("-")
    kind, key = _collection(shapes.member(table, target)), (*key, name)
    if not shapes.is_record(table) and target not in result:
        faults.append(Fault(key, f"there is no {target[:80]!r}.{hint(target, result)}"))
        return
    is_table = get_origin(kind) is dict
    given = kind if is_table and verb == "add" else list[get_args(kind)[0]]  # type: ignore[misc]
    if wrong := records.faults(value, given, key):
        faults += wrong
        return
    old = result.get(target, {} if is_table else _default(table, target))
    old = [old] if isinstance(old, str | dict) and not is_table else old  # one stands for a list
    if not isinstance(old, dict if is_table else list):
        return
    if verb == "add" and len(old) + len(value) > _LONGEST:
        faults.append(Fault(key, f"that would make more than {_LONGEST:,}."))
    elif verb == "add":
        result[target] = old | value if is_table else old + value
    else:
        result[target] = _less(old, value, get_origin(kind) is frozenset, key, faults)


def _default(record: Any, name: str) -> list[Any]:
    default = shapes.fields(record)[name].default if shapes.is_record(record) else ()
    is_plain = isinstance(default, tuple | frozenset)
    return list(msgspec.to_builtins(default, enc_hook=lambda roll: roll.text)) if is_plain else []


def _less(old: Any, gone: list[Any], is_set: bool, key: Key, faults: list[Fault]) -> Any:
    """A set may lack what is removed, as when one table alters several Riders."""
    for each in () if is_set else gone:
        if each not in old:
            near = hint(str(each), [name for name in old if isinstance(name, str)])
            faults.append(Fault(key, f"{repr(each)[:80]} is not there.{near}", each))
    if isinstance(old, dict):
        return {name: value for name, value in old.items() if name not in gone}
    return [each for each in old if each not in gone]


def _unset(result: Table, names: Any, record: Any, key: Key, faults: list[Fault]) -> None:
    if wrong := records.faults(names, list[str], key):
        faults += wrong
        return
    fields = shapes.fields(record)
    for name in names:
        if name not in fields:
            faults.append(Fault(key, f"there is no key {name[:80]!r}.{hint(name, fields)}"))
        result.pop(name, None)
