"""A game's journal: how it stood when it was last opened, and every input since."""

from collections.abc import Iterator
from pathlib import Path

import msgspec
from msgspec import Raw, Struct

from palehorse.state.ending import Ending
from palehorse.storage import framing
from palehorse.storage.errors import SaveError


class Opening(Struct, tag="o", array_like=True):
    """The first entry, which holds a whole save. Format 1 may have more of them."""

    fingerprint: str
    """Of the rules. Only format 1 has one."""
    save: bytes


class Played(Struct, tag="p", array_like=True):
    turn: int
    outcome: int
    input: Raw
    """Left encoded, so that a release which cannot read it can read the rest."""


class Tick(Struct, tag="t", array_like=True):
    """In format 1, the turn that the next input brings."""

    turn: int


class Ended(Struct, tag="e", array_like=True):
    ending: Ending


Entry = Opening | Played | Tick | Ended
_decode = msgspec.msgpack.Decoder(Entry).decode


def encode(*entries: Entry) -> bytes:
    return b"".join(framing.framed(msgspec.msgpack.encode(entry)) for entry in entries)


def read(path: Path, start: int = 0) -> Iterator[tuple[Entry | None, int]]:
    """Each whole entry, with where it ends. One that only another release can read is None."""
    try:
        with path.open("rb") as file:
            file.seek(start)
            for body, end in framing.bodies(file):
                try:
                    yield _decode(body), end
                except msgspec.DecodeError:
                    yield None, end
    except (FileNotFoundError, NotADirectoryError):
        return
    except OSError as error:
        raise SaveError(f"Cannot read {path}: {error.strerror}.") from error


def is_format_1(path: Path) -> bool:
    first = next(read(path), (None, 0))[0]
    return isinstance(first, Opening) and bool(first.fingerprint)
