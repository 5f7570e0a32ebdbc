"""Finding and reading the recording of a game."""

from pathlib import Path

from palehorse.engine.game import Snapshot
from palehorse.engine.journal import Input
from palehorse.storage import files, formats, journals
from palehorse.storage.errors import SaveError
from palehorse.storage.journals import Ended, Opening, Tick
from palehorse.storage.saves import Save


def latest() -> Path:
    found = sorted((files.home() / "games").glob("*.replay"), key=lambda path: path.stat().st_mtime)
    if not found:
        raise SaveError(f"There is no finished game in {files.home() / 'games'} to replay.")
    return found[-1]


def load(path: Path) -> tuple[list[Input | Snapshot], bool]:
    """It begins with a snapshot. With it comes whether the file was whole."""
    tape: list[Input | Snapshot] = []
    end = 0
    try:
        for entry, end in journals.read(path):  # noqa: B007
            if entry is None or (isinstance(entry, Opening) and entry.release != formats.release()):
                why = "so its commands would not do the same things. Play it with that one"
                raise SaveError(f"{path} was recorded by another release, {why}.")
            if isinstance(entry, Opening):
                tape.append(formats.unseal("save", entry.save, Save).snapshot)
            elif tape and not isinstance(entry, (Tick, Ended)):
                tape.append(entry)
        if not tape:
            raise SaveError(f"{path} is not a recording, or its beginning is damaged.")
        return tape, end == path.stat().st_size
    except OSError as error:
        raise SaveError(f"Cannot read {path}: {error.strerror}.") from error
