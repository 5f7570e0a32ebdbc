"""A report of a rule that crashed, from which the crash can be had again."""

import time
import traceback
from pathlib import Path

from msgspec import Struct

from palehorse.engine import journal
from palehorse.engine.game import Game
from palehorse.engine.snapshot import Snapshot
from palehorse.state import codec
from palehorse.storage import files, formats
from palehorse.storage.errors import Damaged, SaveError

_MOST_REPORTS = 20


class Incident(Struct):
    traceback: str
    before: Snapshot
    entry: journal.Input | None
    """None if the fault was in the interface."""


def write(game: Game, entry: journal.Input | None, error: Exception) -> str:
    """Returns where it is, as a sentence."""
    folder = files.home() / "reports"
    path = folder / f"{time.strftime('%Y%m%d-%H%M%S')}-{game.world.faults}.report"
    text = "".join(traceback.format_exception(error))
    incident = Incident(text, game.snapshot(), entry)
    try:
        if game.world.faults >= _MOST_REPORTS:
            return f"There are enough reports in {folder} already."
        files.replace(path, formats.seal("report", codec.encode(incident)))
    except OSError as fault:
        return f"No report could be written: {fault.strerror}."
    return f"There is a report in {path}."


def reproduce(path: Path) -> str:
    """Raises what the rule raised. If it no longer does, returns what was recorded."""
    try:
        incident = formats.read("report", path, Incident)
    except (FileNotFoundError, Damaged) as error:
        why = error if isinstance(error, Damaged) else "there is no such file"
        raise SaveError(f"{path} is not a report: {why}.") from error
    if incident.entry:
        journal.apply(Game.resume(incident.before)[0], incident.entry)
    return incident.traceback
