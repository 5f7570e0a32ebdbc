"""Getting a game back from whichever of its files are whole. Nothing here changes a file."""

from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import msgspec

from palehorse.content.grammar import counted
from palehorse.engine import journal
from palehorse.engine.game import Game, Report
from palehorse.engine.snapshot import Snapshot
from palehorse.state import codec
from palehorse.storage import formats, journals
from palehorse.storage.bones import Graveyard
from palehorse.storage.errors import Damaged
from palehorse.storage.journals import Ended, Opening, Played, Tick
from palehorse.storage.saves import Save, SaveMetadata
from palehorse.storage.slots import Slot
from palehorse.ui.journalling import Found
from palehorse.ui.scrollback import Scrollback


@dataclass
class Recovered:
    game: Game
    report: Report
    metadata: SaveMetadata
    scrollback: Scrollback
    graveyard: Graveyard
    notes: list[str] = field(default_factory=list)
    damaged: list[Path] = field(default_factory=list)
    stranded: int = 0
    """Turns in a journal of format 1, which only that release can bring back."""

    @property
    def found(self) -> Found:
        script, is_old = self.metadata.script, not self.metadata.sitting
        return Found(self.game, self.report, self.scrollback, script, self.stranded, is_old)


def recover(slot: Slot) -> Recovered | None:
    faults: dict[Path, str] = {}
    snapshot, opening = _snapshot(slot, faults), _opening(slot)
    whole = [each for each in (snapshot, opening) if each]
    if not whole and slot.journal.exists():
        faults[slot.journal] = "it has no whole beginning"
    if not whole and faults:
        found = "; ".join(f"{path} is damaged ({why})" for path, why in faults.items())
        raise Damaged(f"{found}. Move this hero's files away to start afresh under the name.")
    if not whole:
        return None
    with suppress(FileNotFoundError, Damaged):
        whole.append(formats.read("save", slot.caught_up, Save))
    save = max(whole, key=lambda each: (each.metadata.sitting, each.offset))
    is_outdated = opening is not None and opening.metadata.sitting < save.metadata.sitting
    back = _resumed(save, []) if is_outdated else _caught_up(save, slot.journal)
    back.damaged += faults
    if faults:
        back.notes.append("Your latest save was damaged, so an earlier one and the journal serve.")
    return back


def glance(slot: Slot) -> Save | None:
    """The game as of its last snapshot that can be read, without playing it."""
    return _snapshot(slot, {}) or _opening(slot)


def _snapshot(slot: Slot, faults: dict[Path, str]) -> Save | None:
    for path in (slot.latest, slot.previous):
        try:
            return formats.read("save", path, Save)
        except Damaged as error:
            faults[path] = str(error)
        except FileNotFoundError:
            continue
    return None


def _opening(slot: Slot) -> Save | None:
    openings = []
    for entry, end in journals.read(slot.journal):
        if isinstance(entry, Opening):
            openings.append((entry.save, end))
            if not entry.fingerprint:
                break
    for data, end in reversed(openings):
        with suppress(Damaged):
            return msgspec.structs.replace(formats.unseal("save", data, Save), offset=end)
    return None


def _caught_up(save: Save, path: Path) -> Recovered:
    tail = list(journals.read(path, save.offset))
    entries = [entry for entry, _ in tail]
    back = _resumed(save, [entry for entry in entries if isinstance(entry, Played)])
    for entry in entries:
        if isinstance(entry, Ended):
            _end(back, entry)
    reached = max((e.turn for e in entries if isinstance(e, (Played, Tick))), default=0)
    turn = back.game.world.turn
    if reached > turn and not back.game.world.ending:
        back.stranded = 0 if save.metadata.sitting else reached - turn
        why = "The game stopped without saving, and its rules have changed since"
        back.notes.append(f"{why}: {counted(reached - turn, 'turn')} could not be recovered.")
    size = path.stat().st_size if path.is_file() else 0
    if size != (tail[-1][1] if tail else save.offset):
        back.damaged += [path] * bool(size)
        back.notes.append(f"The journal is damaged, so the game goes on from turn {turn}.")
    return back


def _resumed(save: Save, inputs: list[Played]) -> Recovered:
    """The inputs are given again for as long as each does what it did the first time."""
    before, graveyard = codec.encode(save), Graveyard(save.metadata.id)
    game, report = Game.resume(save.snapshot, graveyard.claim)
    back = Recovered(game, report, save.metadata, save.scrollback or Scrollback(), graveyard)
    if save.scrollback is None or (save.snapshot.pending and not report.question):
        back.scrollback.add(report.events)
    for count, played in enumerate(inputs):
        if not _redo(back, played):
            return _resumed(
                msgspec.msgpack.decode(before, type=Save, dec_hook=codec.afresh), inputs[:count]
            )
    return back


def _redo(back: Recovered, played: Played) -> bool:
    try:
        entry = msgspec.msgpack.decode(played.input, type=journal.Input)
        back.report = journal.apply(back.game, entry)
    except Exception:  # whatever it is, the game up to here is still good
        return False
    back.scrollback.follow(entry, back.report.events)
    return journal.outcome(back.game, back.report) == played.outcome


def _end(back: Recovered, entry: Ended) -> None:
    """A death counts under any rules."""
    if not back.game.world.ending:
        world = back.game.snapshot().world
        world.ending = entry.ending
        back.game, back.report = Game.resume(Snapshot(world))
