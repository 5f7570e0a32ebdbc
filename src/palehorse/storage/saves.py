"""Saved games: one file for each hero's name."""

import os
import zlib
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

import msgspec
from platformdirs import user_data_path

from palehorse.content.reading import ContentError
from palehorse.engine.game import Game, Snapshot

FORMAT = 1
_MAGIC = b"palehorse save "


class SaveError(ContentError):
    """A save could not be read or written. The file is as it was."""


def home() -> Path:
    return Path(os.environ.get("PALEHORSE_HOME") or user_data_path("palehorse", appauthor=False))


def path_for(name: str) -> Path:
    """Any text is a name, so the file takes its harmless letters and a hash of the whole."""
    stem = "".join(letter for letter in name if letter.isascii() and letter.isalnum())[:24]
    digest = sha256(name.encode(errors="surrogatepass")).hexdigest()[:10]
    return home() / "saves" / f"{stem or 'hero'}-{digest}.save"


def write(name: str, snapshot: Snapshot) -> None:
    path = path_for(name)
    draft = path.with_suffix(f".{os.getpid()}.draft")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            file.write(b"%s%d\n" % (_MAGIC, FORMAT))
            file.write(zlib.compress(msgspec.msgpack.encode(snapshot)))
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise SaveError(f"Cannot save to {path}: {error.strerror}.") from error


def read(name: str) -> Snapshot | None:
    path = path_for(name)
    try:
        header, _, body = path.read_bytes().partition(b"\n")
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise SaveError(f"Cannot read {path}: {error.strerror}.") from error
    version = header.removeprefix(_MAGIC)
    if version.isdigit() and int(version) > FORMAT:
        raise SaveError(f"{path} was saved by a newer palehorse. Upgrade to play it.")
    try:
        return msgspec.msgpack.decode(zlib.decompress(body), type=Snapshot)
    except (zlib.error, msgspec.DecodeError) as error:
        advice = "It has been left as it is; move it away to start afresh under this name."
        raise SaveError(f"{path} is damaged ({error}). {advice}") from error


def discard(name: str) -> None:
    try:
        path_for(name).unlink(missing_ok=True)
    except OSError as error:
        raise SaveError(f"Cannot remove {path_for(name)}: {error.strerror}.") from error


def peek(name: str) -> Game:
    """The game as it stands, leaving its files alone."""
    if snapshot := read(name):
        return Game(snapshot.world)
    raise SaveError(f"No game is saved under the name {name!r}.")
