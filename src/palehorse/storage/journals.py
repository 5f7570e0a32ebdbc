"""A game's journal: how it began, and every input since. It is also the game's recording."""

import os
import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from struct import Struct as Layout

import msgspec
from msgspec import Struct

from palehorse.engine.journal import Input
from palehorse.storage import formats
from palehorse.world.world import Ending

_FRAME = Layout("<II")


class Opening(Struct, tag="o", array_like=True):
    """The first entry, and the first after an upgrade or a loss. It holds a whole save."""

    release: str
    save: bytes


class Tick(Struct, tag="t", array_like=True):
    """The turn that the next input brings. Every release can read this and `Ended`."""

    turn: int


class Ended(Struct, tag="e", array_like=True):
    ending: Ending


Entry = Input | Opening | Tick | Ended
_decode = msgspec.msgpack.Decoder(Entry).decode


def read(path: Path, start: int = 0) -> Iterator[tuple[Entry | None, int]]:
    """Each whole entry, with where it ends. One that only another release can read is None."""
    with path.open("rb") as file:
        file.seek(start)
        while len(head := file.read(_FRAME.size)) == _FRAME.size:
            size, checksum = _FRAME.unpack(head)
            body = file.read(min(size, formats.LARGEST))
            if not body or len(body) < size or zlib.crc32(body) != checksum:
                return
            try:
                yield _decode(body), file.tell()
            except msgspec.DecodeError:
                yield None, file.tell()


class Writer:
    """What cannot be written yet is held back, so that the file never has a gap."""

    def __init__(self, path: Path, length: int) -> None:
        self._path, self.length = path, length
        self._descriptor: int | None = None
        self._held = bytearray()

    def add(self, *entries: Entry) -> None:
        for entry in entries:
            body = msgspec.msgpack.encode(entry)
            self._held += _FRAME.pack(len(body), zlib.crc32(body)) + body

    def flush(self) -> int:
        """Returns the descriptor, for syncing."""
        if self._descriptor is None:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with self._path.open("ab") as file:
                file.truncate(self.length)
                self._descriptor = os.dup(file.fileno())
        while self._held:
            written = os.write(self._descriptor, self._held)
            self.length += written
            del self._held[:written]
        return self._descriptor

    def close(self) -> None:
        if self._descriptor is not None:
            with suppress(OSError):
                os.close(self._descriptor)
        self._descriptor = None
