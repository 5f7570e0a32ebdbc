"""The levels that dead heroes have left: one file for each place."""

import zlib
from contextlib import suppress
from pathlib import Path

import msgspec

from palehorse.engine.bones import Bones
from palehorse.storage import saves

_HEADER = b"palehorse bones 1\n"


def _folder() -> Path:
    return saves.home() / "bones"


def waiting() -> dict[str, bytes]:
    """Any that cannot be read are passed over, and left as they are."""
    found = {}
    for path in sorted(_folder().glob("*.bones")):
        with suppress(OSError, zlib.error, msgspec.DecodeError):
            data = path.read_bytes()
            if data.startswith(_HEADER):
                body = zlib.decompress(data.removeprefix(_HEADER))
                msgspec.msgpack.decode(body, type=Bones)
                found[path.stem] = body
    return found


def add(name: str, body: bytes) -> None:
    """Bones that are already waiting there come first."""
    path = _folder() / f"{name}.bones"
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("xb") as file:
            file.write(_HEADER + zlib.compress(body))


def use_up(names: list[str]) -> None:
    for name in names:
        with suppress(OSError):
            (_folder() / f"{name}.bones").unlink(missing_ok=True)
