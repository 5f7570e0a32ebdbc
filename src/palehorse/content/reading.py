"""From a TOML file to records, with mistakes reported by file, key and nearest legal value."""

import codecs
import sys
import tomllib
from collections.abc import Collection, Iterator
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path
from types import UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin
from zlib import crc32

import msgspec

from palehorse.content.roll import Roll

T = TypeVar("T")
DATA = Path(__file__).parent / "data"
LARGEST_FILE = 1_000_000
_LONGEST_LIST = 12
"""More legal values than this are not worth listing."""


class ContentError(ValueError):
    """A data file is wrong. The message names the file and the entry."""


class Source(msgspec.Struct, frozen=True):
    """A file's text, which a save can keep."""

    name: str
    text: str


def source(path: Path) -> Source:
    data = contents(path)
    try:
        wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        return Source(path.name, data.decode("utf-16" if wide else "utf-8-sig"))
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise ContentError(f"{path}, line {line}: this is not UTF-8. Save it as that.") from error


def tables(path: Path) -> dict[str, Any]:
    """A data file, parsed. TOML is slow to read, so the result is kept beside the bytecode."""
    file, kept = source(path), path.parent / "__pycache__" / f"{path.stem}.msgpack"
    stamp = crc32(file.text.encode())
    with suppress(OSError, msgspec.DecodeError):
        own, found = msgspec.msgpack.decode(kept.read_bytes(), type=tuple[int, dict[str, Any]])
        if own == stamp:
            return found
    found = parse(file)
    with suppress(OSError):
        if not sys.dont_write_bytecode:
            kept.parent.mkdir(exist_ok=True)
            kept.write_bytes(msgspec.msgpack.encode((stamp, found)))
    return found


def user_file(what: str, given: str, names: Collection[str], beside: Path = Path()) -> Path:
    """The file that a name stands for, when it is not the name of something shipped."""
    try:
        path = beside / Path(given).expanduser()
        if given.strip() and (path.exists() or path.suffix == ".toml"):
            return path
    except (OSError, RuntimeError, ValueError) as error:
        raise ContentError(f"{given[:60]!r} cannot be a file's name.") from error
    raise ContentError(f"{given!r} is neither a {what} nor a file.{hint(given, names)}")


def parse(file: Source) -> dict[str, Any]:
    if not file.text.strip():
        raise ContentError(f"{file.name} is empty.")
    try:
        return tomllib.loads(file.text)
    except ValueError as error:
        raise ContentError(f"{file.name}: {error}") from error
    except RecursionError as error:
        raise ContentError(f"{file.name}: it is nested too deeply.") from error


def hint(given: str, legal: Collection[str]) -> str:
    """What to add to a complaint about a name."""
    by_name = {name.lower(): name for name in legal}
    close = get_close_matches(given[:80].lower(), by_name, n=1, cutoff=0.5)
    nearest = f" Did you mean {by_name[close[0]]!r}?" if close else ""
    return nearest + f" Choose from: {', '.join(legal)}." * (0 < len(legal) <= _LONGEST_LIST)


def _roll(schema: type, text: object) -> Roll:
    return Roll(str(text))


def convert(value: object, schema: type[T], file: str, key: str = "") -> T:
    try:
        return msgspec.convert(value, schema, dec_hook=_roll)
    except msgspec.ValidationError as error:
        key, fault = next(_faults(value, schema, key), (key, str(error)))
        raise ContentError(f"{file}, {key}: {fault}" if key else f"{file}: {fault}") from error


def as_table(record: msgspec.Struct) -> dict[str, Any]:
    """The inverse of `convert`."""
    table: dict[str, Any] = msgspec.to_builtins(record, enc_hook=lambda roll: roll.text)
    return table


def _faults(value: Any, schema: Any, key: str) -> Iterator[tuple[str, str]]:
    """The deepest key that is wrong comes first."""
    try:
        msgspec.convert(value, schema, dec_hook=_roll)
    except msgspec.ValidationError as error:
        for option in _options(schema):
            yield from _faults_within(value, option, key)
        words = [word for option in _options(schema) for word in _words(option)]
        if isinstance(value, str) and words:
            yield key, f"{value[:80]!r} is not allowed.{hint(value, words)}"
        yield key, f"{str(error).replace('`object`', 'a table').replace('`', '')}."


def _options(schema: Any) -> list[Any]:
    if get_origin(schema) is Annotated:
        return _options(get_args(schema)[0])
    if get_origin(schema) in (Union, UnionType):
        return [option for member in get_args(schema) for option in _options(member)]
    return [schema]


def _words(schema: Any) -> tuple[str, ...]:
    return get_args(schema) if get_origin(schema) is Literal else ()


def _faults_within(value: Any, schema: Any, key: str) -> Iterator[tuple[str, str]]:
    origin, parts = get_origin(schema), get_args(schema)
    if isinstance(schema, type) and issubclass(schema, msgspec.Struct):
        yield from _faults_in_record(value, schema, key)
    elif origin is dict and isinstance(value, dict):
        for name, inner in value.items():
            yield from _faults(name, parts[0], _below(key, name))
            yield from _faults(inner, parts[1], _below(key, name))
    elif origin in (tuple, frozenset) and isinstance(value, list | tuple):
        for inner in value:
            yield from _faults(inner, parts[0], key)


def _faults_in_record(value: Any, schema: Any, key: str) -> Iterator[tuple[str, str]]:
    fields = {field.encode_name: field.type for field in msgspec.structs.fields(schema)}
    if isinstance(value, list | tuple) and schema.__struct_config__.array_like:
        for inner, kind in zip(value, fields.values(), strict=False):
            yield from _faults(inner, kind, key)
    elif isinstance(value, dict) and not schema.__struct_config__.tag:
        for name, inner in value.items():
            if name not in fields:
                yield _below(key, name), f"there is no such key.{hint(name, fields)}"
            else:
                yield from _faults(inner, fields[name], _below(key, name))


def _below(key: str, name: str) -> str:
    return f"{key}.{name[:80]}" if key else name[:80]


def whole(path: Path, schema: type[T], **given: str) -> T:
    return convert({**given, **tables(path)}, schema, path.name)


def entries(path: Path, schema: type[T], **given: str) -> dict[str, T]:
    """A file of tables, each of which is told its own name."""
    return named(tables(path), schema, path.name, **given)


def named(tables: dict[str, Any], schema: type[T], file: str, **given: str) -> dict[str, T]:
    return {
        name: convert({"name": name, **given, **table}, schema, file, name)
        for name, table in tables.items()
    }


def contents(path: Path) -> bytes:
    try:
        if path.exists() and not path.is_file():
            raise ContentError(f"{path} is not a file.")
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise ContentError(f"Cannot read {path}: {error.strerror}.") from error
    if len(data) > LARGEST_FILE:
        raise ContentError(f"{path} is over 1 MB.")
    return data
