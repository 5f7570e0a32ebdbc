"""Reading a user's pack from its folder, into a form that a save can carry."""

import json
import zlib
from collections.abc import Iterator, Sequence
from hashlib import sha256
from itertools import islice
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from palehorse.content import reading, records, vetting
from palehorse.content.draft import File
from palehorse.content.reading import SHIPPED, ContentError, Source
from palehorse.content.terms import Entry

MANIFEST = "pack.toml"
MOST_PACKS, MOST_FILES, MOST_BYTES = 20, 500, 2_000_000
_MOST_NAMES, _DEEPEST = 5000, 8
"""In its folders, of files of any kind; and folders within folders."""


class Manifest(Entry, frozen=True):
    name: Annotated[str, Meta(min_length=1, max_length=60)]
    """What scores and saves call it."""
    summary: str = ""
    version: str = ""
    author: str = ""
    license: str = ""


class Pack(Struct, frozen=True, eq=False):
    name: str
    folder: str
    digest: str
    """Of what its files say, whatever their comments, layout and line ends."""
    packed: bytes
    """Their text, compressed once, so that a checkpoint of the world only copies it."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Pack) and (self.folder, self.digest) == (
            other.folder,
            other.digest,
        )

    def __hash__(self) -> int:
        return hash(self.digest)

    def __repr__(self) -> str:
        return f"Pack({self.name!r})"

    def files(self) -> list[File]:
        data = zlib.decompressobj().decompress(self.packed, 4 * MOST_BYTES)
        return [content_of(each) for each in msgspec.msgpack.decode(data, type=list[Source])]


def content_of(file: Source) -> File:
    """A manifest may hold content too, in tables."""
    tables = reading.parse(file)
    if file.name.endswith(f"/{MANIFEST}"):
        tables = {key: value for key, value in tables.items() if isinstance(value, dict)}
    return File(file.name, tables)


def shipped(folder: str) -> list[File]:
    paths = sorted((SHIPPED / folder).rglob("*.toml"), key=lambda path: path.parts)
    return [content_of(reading.shipped(path)) for path in paths]


def fingerprint(packs: Sequence[Pack], *more: str) -> str:
    return _digest([*(pack.digest for pack in packs), *more])


def names_of(packs: Sequence[Pack]) -> str:
    return ", ".join(pack.name for pack in packs)


def _digest(said: Any) -> str:
    return sha256(json.dumps(said, default=str).encode()).hexdigest()[:24]


def read(folders: Sequence[str | Path], complaints: list[str]) -> tuple[Pack, ...]:
    """A file that cannot be read is left out with a complaint, so that the rest can be checked."""
    if len(folders) > MOST_PACKS:
        raise ContentError(f"A game can have at most {MOST_PACKS} packs, not {len(folders):,}.")
    found = [_read(_folder(given), complaints) for given in folders]
    return tuple({pack.digest: pack for pack in found}.values())


def _folder(given: str | Path) -> Path:
    try:
        path = Path(given).expanduser()
        path = path.parent if path.name.lower() == MANIFEST and path.is_file() else path
        if str(given).strip() and path.is_dir():
            return path
        fault = "it is not a folder" if path.exists() else "there is no such folder"
    except (OSError, RuntimeError, ValueError) as error:
        raise ContentError(f"{str(given)[:60]!r} cannot be a folder's name.") from error
    raise ContentError(f"{str(given)!r} is not a pack: {fault}.")


def _read(folder: Path, complaints: list[str]) -> Pack:
    label = name = folder.resolve().name.encode(errors="replace").decode()
    files: list[Source] = []
    for path in _paths(folder):
        inside = path.relative_to(folder).as_posix().encode(errors="replace").decode()
        inside = MANIFEST if inside.lower() == MANIFEST else inside
        try:
            if path.name.lower() == MANIFEST and inside != MANIFEST:
                raise ContentError(f"{label}/{inside}: one pack cannot hold another.")
            files.append(vetting.opened(path, f"{label}/{inside}"))
            vetting.check_numbers(files[-1])
            name = _manifest(files[-1]).name if inside == MANIFEST else name
        except ContentError as error:
            complaints.append(str(error))
    said = [name, *(content_of(file).tables for file in files)]
    return Pack(name, label, _digest(said), zlib.compress(msgspec.msgpack.encode(files)))


def _manifest(file: Source) -> Manifest:
    plain = {k: v for k, v in reading.parse(file).items() if not isinstance(v, dict)}
    faults = records.faults(plain, Manifest, ())
    name = plain.get("name")
    if isinstance(name, str) and name and not (name.strip() and name.isprintable()):
        faults.append(records.Fault(("name",), "it must be one line that can be read."))
    if faults:
        raise ContentError("\n".join(fault.told(file.name) for fault in faults))
    return records.make(plain, Manifest)


def _paths(folder: Path) -> list[Path]:
    try:
        if not any(each.name.lower() == MANIFEST for each in folder.iterdir()):
            raise ContentError(f"{folder} is not a pack: it has no {MANIFEST}.")
        names = list(islice(_everything(folder, 1), _MOST_NAMES + 1))
        paths = [path for path in names if _is_content(path)]
        size = sum(path.stat().st_size for path in paths)
    except OSError as error:
        raise ContentError(f"Cannot read {error.filename}: {error.strerror}.") from error
    if len(names) > _MOST_NAMES:
        raise ContentError(f"{folder} holds more than {_MOST_NAMES:,} files and folders.")
    if len(paths) > MOST_FILES:
        raise ContentError(f"{folder} has more than {MOST_FILES} TOML files.")
    if size > MOST_BYTES:
        largest = max(paths, key=lambda path: path.stat().st_size)
        fault = f"more than {MOST_BYTES // 10**6} MB of TOML, most of all in {largest}"
        raise ContentError(f"{folder} has {fault}.")
    return sorted(paths, key=lambda path: path.parts)


def _everything(folder: Path, depth: int) -> Iterator[Path]:
    if depth > _DEEPEST:
        raise ContentError(f"{folder} is more than {_DEEPEST} folders deep.")
    for path in folder.iterdir():
        if not path.name.startswith(".") and path.name != "__MACOSX":
            yield path
            if path.is_dir() and not path.is_symlink():
                yield from _everything(path, depth + 1)


def _is_content(path: Path) -> bool:
    """A link could bring any of the player's files into a save, which may then be shared."""
    is_toml = path.suffix.lower() == ".toml"
    if path.is_symlink() and (is_toml or path.is_dir()):
        raise ContentError(f"{path} is a link. A pack must hold its own files.")
    if path.name.lower().endswith(".toml.txt"):
        raise ContentError(f"{path} would not be read. Take the .txt off its name.")
    return is_toml and not path.is_dir()
