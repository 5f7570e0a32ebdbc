"""The levels that dead heroes have left: one file for each place, until a game claims it."""

from contextlib import suppress
from pathlib import Path

from filelock import FileLock

from palehorse.levels.bones import Bones
from palehorse.state import codec
from palehorse.storage import files, formats
from palehorse.storage.errors import Damaged, SaveError


def _waiting(name: str) -> Path:
    return files.home() / "bones" / f"{name}.bones"


def _turnstile() -> FileLock:
    """Held for every change to what is waiting."""
    return FileLock(files.home() / "bones.lock")


def _read(path: Path) -> bytes:
    return codec.encode(formats.read("bones", path, Bones))


def add(name: str, body: bytes) -> None:
    """Bones that are already waiting there come first."""
    with suppress(OSError), _turnstile():
        if not _waiting(name).exists():
            files.replace(_waiting(name), formats.seal("bones", body))


class Graveyard:
    """One game's claims. Each is kept until the game ends, so that a crash finds it again."""

    def __init__(self, game_id: str) -> None:
        self.game_id = game_id
        self.is_open = False
        """Until it is, only what has been claimed before is found, and no file changes."""
        self._answers: dict[str, bytes | None] = {}

    @property
    def _folder(self) -> Path:
        return files.home() / "bones" / "claimed" / self.game_id

    def claim(self, name: str) -> bytes | None:
        if name not in self._answers:
            self._answers[name], own = None, self._folder / _waiting(name).name
            with suppress(OSError, SaveError):  # one from a newer release is passed over
                if self.is_open and not own.exists():
                    self._take(_waiting(name), own)
                self._answers[name] = _read(own)
        return self._answers[name]

    def _take(self, waiting: Path, own: Path) -> None:
        with _turnstile():
            try:
                _read(waiting)
            except Damaged:
                waiting.rename(files.spare_name(waiting))
            else:
                own.parent.mkdir(parents=True, exist_ok=True)
                waiting.rename(own)

    def close(self, found: list[str]) -> None:
        """What was claimed in play that a crash then took back is put back for others."""
        with suppress(OSError):
            for path in list(self._folder.iterdir()):
                if path.stem not in found:
                    with suppress(SaveError):
                        add(path.stem, _read(path))
                path.unlink()
            self._folder.rmdir()
