"""The envelope of a save or a bones file, and bringing an old one up to date."""

import re
import zlib
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from palehorse.state import codec
from palehorse.storage import from_1
from palehorse.storage.errors import Damaged, SaveError

T = TypeVar("T")
FORMAT = 2
LARGEST = 64_000_000
MARK = 64
"""So many bytes tell a sealed file from any other."""
_HEADER = re.compile(rb"palehorse ([a-z]+) ([0-9]{1,6})\n")
_SUM = 32
_UNREADABLE = (zlib.error, ValueError, RecursionError, LookupError, TypeError, AttributeError)


MIGRATIONS: dict[int, Callable[[str, dict[str, Any]], None]] = {1: from_1.migrate}
"""Under each old format, what changes a file of it, as plain data, to the next."""


def seal(kind: str, payload: bytes) -> bytes:
    header, body = f"palehorse {kind} {FORMAT}\n".encode(), zlib.compress(payload, 1)
    return header + sha256(header + body).digest() + body


def unseal(kind: str, data: bytes, shape: type[T]) -> T:
    header = _HEADER.match(data)
    if header is None or header[1] != kind.encode():
        raise Damaged(f"it does not begin as a {kind} file does")
    body = data[header.end() + _SUM :]
    if sha256(header[0] + body).digest() != data[header.end() : header.end() + _SUM]:
        raise Damaged("its checksum is wrong")
    if int(header[2]) > FORMAT:
        raise SaveError("was written by a newer palehorse. Upgrade to open it")
    try:
        return _decode(kind, _unpack(body), int(header[2]), shape)
    except _UNREADABLE as error:
        raise Damaged(str(error)) from error


def _unpack(body: bytes) -> bytes:
    payload = zlib.decompressobj().decompress(body, LARGEST + 1)
    if len(payload) > LARGEST:
        raise Damaged(f"it unpacks to more than {LARGEST // 10**6} MB")
    return payload


def _decode(kind: str, payload: bytes, version: int, shape: type[T]) -> T:
    if version < FORMAT:
        plain = msgspec.msgpack.decode(payload)
        for old in range(version, FORMAT):
            if old not in MIGRATIONS:
                raise Damaged(f"there was never a format {old}")
            MIGRATIONS[old](kind, plain)
        payload = msgspec.msgpack.encode(plain)
    return msgspec.msgpack.decode(payload, type=shape, dec_hook=codec.afresh)


def read(kind: str, path: Path, shape: type[T]) -> T:
    """Raises FileNotFoundError if there is none."""
    try:
        with path.open("rb") as file:
            return unseal(kind, file.read(LARGEST), shape)
    except (FileNotFoundError, NotADirectoryError):
        raise FileNotFoundError(path) from None
    except OSError as error:
        raise SaveError(f"Cannot read {path}: {error.strerror}.") from error
    except Damaged:
        raise
    except SaveError as error:
        raise SaveError(f"{path} {error}.") from error
