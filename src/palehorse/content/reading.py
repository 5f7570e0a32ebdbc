"""From a TOML file to records, with mistakes reported by file, key and nearest legal value."""

import re
import unicodedata
from collections.abc import Collection, Iterator
from pathlib import Path
from types import UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

import msgspec
import rtoml
import webencodings

from palehorse.content.roll import Roll
from palehorse.content.suggestions import hint

T = TypeVar("T")
DATA = Path(__file__).parent / "data"
LARGEST_FILE = 1_000_000
STRAY = "\N{REPLACEMENT CHARACTER}"
"""Stands in a file's text for a byte that is not text."""
NOT_UTF8 = "this holds a byte that is not UTF-8 text. Save the file as UTF-8"
_ACCENTED = re.compile(r"[ -~]?[^\x00-\x7f]{1,100}")


class ContentError(ValueError):
    """A data file is wrong. The message names the file and the entry."""


class Source(msgspec.Struct, frozen=True):
    """A file's text, which a save can keep."""

    name: str
    text: str


def source(path: Path) -> Source:
    """UTF-8, or what a byte-order mark says. A STRAY is for the parser to judge."""
    text, _ = webencodings.decode(_contents(path), "utf-8", errors="replace")
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\0", STRAY)
    # Accents typed apart are joined, a word at a time: a long run of them takes quadratic time.
    joined = _ACCENTED.sub(lambda run: unicodedata.normalize("NFC", run[0]), text)
    return Source(path.name.encode(errors="replace").decode(), joined)


def tables(path: Path) -> dict[str, Any]:
    """A shipped data file, parsed."""
    return parse(Source(path.name, path.read_text(encoding="utf-8")))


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
        return rtoml.loads(file.text)
    except ValueError as error:
        raise ContentError(_syntax_fault(file, str(error))) from error


def _syntax_fault(file: Source, fault: str) -> str:
    """The parser's words, unless a likelier cause can be seen on the line."""
    if "recursion" in fault:
        return f"{file.name}: it is nested too deeply."
    found = re.fullmatch(r"(.*) at line (\d+) column (\d+)", fault, re.DOTALL)
    if found is None:
        return f"{file.name}: {fault}."
    line = "".join(file.text.split("\n")[int(found[2]) - 1 :][:1])
    culprit, fault = line[int(found[3]) - 1 :][:1], found[1]
    if STRAY in line.partition("#")[0]:
        fault = NOT_UTF8
    elif line.lstrip().startswith("```"):
        fault = "this is a Markdown code fence. Delete it, and the one at the end"
    elif not culprit.isascii():
        name = unicodedata.name(culprit, "character that cannot be shown").lower()
        fault += f". Column {found[3]} has a {name}"
    return f"{file.name}, line {found[2]}: {fault}."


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
            yield from _faults(name, parts[0], below(key, name))
            yield from _faults(inner, parts[1], below(key, name))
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
                yield below(key, name), f"there is no such key.{hint(name, fields)}"
            else:
                yield from _faults(inner, fields[name], below(key, name))


def below(key: str, name: str) -> str:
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


def _contents(path: Path) -> bytes:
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
