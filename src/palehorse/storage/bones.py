"""The levels that dead heroes have left: one file for each place."""

from contextlib import suppress
from pathlib import Path

import msgspec

from palehorse.engine.bones import Bones
from palehorse.storage import files, formats
from palehorse.storage.errors import Damaged, SaveError


def _path(name: str) -> Path:
    return files.home() / "bones" / f"{name}.bones"


def waiting() -> dict[str, bytes]:
    """A damaged file is set aside, and one from a newer release is passed over."""
    found = {}
    for path in sorted(_path("any").parent.glob("*.bones")):
        with suppress(OSError, SaveError):
            try:
                found[path.stem] = msgspec.msgpack.encode(formats.read("bones", path, Bones))
            except Damaged:
                path.rename(files.spare_name(path))
    return found


def add(name: str, body: bytes) -> None:
    """Bones that are already waiting there come first."""
    with suppress(OSError):
        if not _path(name).exists():
            files.replace(_path(name), formats.seal("bones", body))


def use_up(names: list[str]) -> None:
    for name in names:
        with suppress(OSError):
            _path(name).unlink(missing_ok=True)
