"""The envelope of a save or a bones file, and bringing an old one up to date."""

import os
import re
import zlib
from collections.abc import Callable
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from palehorse.storage.errors import Damaged, SaveError

T = TypeVar("T")
FORMAT = 1
MIGRATIONS: dict[int, Callable[[str, dict[str, Any]], None]] = {}
"""Under each old format, what changes a "save" or "bones" of it, as plain data, to the next."""
LARGEST = 64_000_000
_HEADER = re.compile(rb"palehorse ([a-z]+) ([0-9]{1,6})\n")
_SUM = 32
_RULED_BY = ("content", "dice", "dungeon", "engine", "rules", "world")


@cache
def release() -> str:
    """A fingerprint of all that decides what a command does. pathlib would slow each launch."""
    digest, root = sha256(), Path(__file__).parents[1]
    walks = (step for name in _RULED_BY for step in os.walk(root / name))
    for path in sorted(os.path.join(folder, name) for folder, _, names in walks for name in names):
        if path.endswith((".py", ".toml")):
            with open(path, "rb", buffering=0) as file:
                digest.update(file.read())
    return digest.hexdigest()[:16]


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
    except (zlib.error, msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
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
    return msgspec.msgpack.decode(payload, type=shape)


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
