"""The files of a game in progress, and getting the game back from whichever of them are whole."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import msgspec
from msgspec import Struct

from palehorse.engine import journal
from palehorse.engine.game import Game, Report, Snapshot
from palehorse.rules.queries.words.grammar import counted
from palehorse.storage import files, formats, journals
from palehorse.storage.errors import Damaged, SaveError
from palehorse.storage.journals import Ended, Opening, Tick


class Papers(Struct):
    """What is known about a game from outside it."""

    id: str
    began: int
    seconds: int = 0
    chosen_seed: bool = False


class Save(Struct):
    snapshot: Snapshot
    papers: Papers
    release: str
    offset: int
    """How much of the journal it already includes."""


class Slot:
    def __init__(self, stem: str) -> None:
        base = files.home() / "saves" / stem
        self.stem = stem
        self.latest, self.previous = base.with_suffix(".save"), base.with_suffix(".previous")
        self.journal, self.lock = base.with_suffix(".journal"), base.with_suffix(".lock")
        self.options = base.with_suffix(".rc")
        """Only for a visitor to the server, who has no other configuration."""

    def is_taken(self) -> bool:
        return any(path.exists() for path in (self.latest, self.previous, self.journal))

    @classmethod
    def of(cls, name: str) -> "Slot":
        return cls(files.stem_for(name))

    @classmethod
    def every(cls) -> list["Slot"]:
        paths = (files.home() / "saves").glob("*")
        stems = {p.stem for p in paths if p.suffix in (".save", ".previous", ".journal")}
        return [cls(stem) for stem in sorted(stems)]


@dataclass
class Recovered:
    game: Game
    report: Report
    papers: Papers
    length: int
    """Of the part of the journal that is whole."""
    notes: list[str] = field(default_factory=list)
    damaged: list[Path] = field(default_factory=list)
    seamless: bool = True
    """The journal leads up to this game, under this release."""


def pack(game: Game, papers: Papers, offset: int) -> bytes:
    save = Save(game.snapshot(), papers, formats.release(), offset)
    return formats.seal("save", msgspec.msgpack.encode(save))


def recover(slot: Slot) -> Recovered | None:
    """It changes no file."""
    faults: dict[Path, str] = {}
    save = next(_saves(slot, faults), None)
    if save is None and faults:
        found = "; ".join(f"{path} is damaged ({why})" for path, why in faults.items())
        raise Damaged(f"{found}. Move this hero's files away to start afresh under the name.")
    if save is None:
        return None
    game, report = Game.resume(save.snapshot)
    back = Recovered(game, report, save.papers, save.offset, damaged=list(faults))
    if faults:
        back.notes.append("Your latest save was damaged, so an earlier one and the journal serve.")
    _catch_up(back, slot.journal, save)
    return back


def _saves(slot: Slot, faults: dict[Path, str]) -> Iterator[Save]:
    """The newest first."""
    for path in (slot.latest, slot.previous):
        try:
            yield formats.read("save", path, Save)
        except Damaged as error:
            faults[path] = str(error)
        except FileNotFoundError:
            continue
    openings = [(e, end) for e, end in _entries(slot.journal, 0) if isinstance(e, Opening)]
    for opening, end in reversed(openings):
        with suppress(Damaged):
            save = formats.unseal("save", opening.save, Save)
            yield msgspec.structs.replace(save, offset=end)
    if faults and slot.journal.exists():
        faults[slot.journal] = "it has no whole beginning"


def _entries(path: Path, start: int) -> Iterator[tuple[journals.Entry | None, int]]:
    try:
        yield from journals.read(path, start)
    except (FileNotFoundError, NotADirectoryError):
        return
    except OSError as error:
        raise SaveError(f"Cannot read {path}: {error.strerror}.") from error


def _catch_up(back: Recovered, path: Path, save: Save) -> None:
    """Inputs mean nothing under other rules, but a death counts under any."""
    reached, back.seamless = 0, save.release == formats.release()
    for entry, back.length in _entries(path, save.offset):
        if isinstance(entry, Opening):
            _reopen(back, entry)
        elif isinstance(entry, Tick):
            reached = entry.turn
        elif isinstance(entry, Ended):
            _end(back, entry)
        elif back.seamless and not back.game.world.ending:
            back.seamless = entry is not None and _redo(back, entry)
    if (lost := reached - back.game.world.turn) > 0 and not back.seamless:
        why = "The game stopped without saving, and has been upgraded since"
        back.notes.append(f"{why}: {counted(lost, 'turn')} could not be recovered.")
    _check_length(back, path)


def _reopen(back: Recovered, opening: Opening) -> None:
    with suppress(Damaged):
        back.game, back.report = Game.resume(formats.unseal("save", opening.save, Save).snapshot)
        back.seamless = opening.release == formats.release()


def _end(back: Recovered, entry: Ended) -> None:
    if not back.game.world.ending:
        back.game, back.report = Game(back.game.snapshot().world), Report([])
        back.game.world.ending = entry.ending
        back.game.checkpoint()


def _redo(back: Recovered, entry: journal.Input) -> bool:
    try:
        back.report = journal.apply(back.game, entry)
    except Exception:  # whatever it is, the game up to here is still good
        return False
    return True


def _check_length(back: Recovered, path: Path) -> None:
    size = path.stat().st_size if path.is_file() else 0
    if size != back.length:
        back.seamless = False
        back.damaged += [path] * bool(size)
        back.notes.append(
            f"The journal is damaged, so the game goes on from turn {back.game.world.turn}."
        )


def peek(name: str) -> Game:
    if back := recover(Slot.of(name)):
        return back.game
    raise SaveError(f"No game is saved under the name {name!r}.")
