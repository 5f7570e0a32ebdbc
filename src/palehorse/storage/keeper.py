"""Keeps one game safe on disk while it is played, and files it away when it is over."""

import os
import secrets
import shutil
import time
from collections.abc import Callable
from contextlib import suppress

from filelock import BaseFileLock

from palehorse.engine.game import Game, Report
from palehorse.engine.journal import Input
from palehorse.storage import bones, faults, files, formats, journals, preferences, saves, scores
from palehorse.storage.errors import Damaged, SaveError
from palehorse.storage.journals import Ended, Opening, Tick
from palehorse.storage.saves import Papers, Recovered, Slot

_TURNS_APART, _INPUTS_APART = 300, 1000
_AGAIN = "The game goes on; S tries again."


class DiskKeeper:
    """Each method that writes returns what went wrong, or "", and can be tried again."""

    def __init__(self, chosen_seed: bool = False, slot: Slot | None = None) -> None:
        """Without a slot, the game is kept under its hero's name."""
        self._given_slot = slot
        self._papers = Papers(secrets.token_hex(8), int(time.time()), 0, chosen_seed)
        self._clock = time.monotonic()
        self._lock: BaseFileLock | None = None
        self._needs_opening, self._is_failing, self._is_filed = True, False, False
        self._turn = self._saved_at = self._inputs = 0

    @property
    def game_id(self) -> str:
        return self._papers.id

    def find(self, name: str) -> tuple[Game, Report, list[str]] | None:
        """Call it first, as it also claims the name. With the game come notes for the player."""
        self._slot = slot = self._given_slot or Slot.of(name)
        self._journal = journals.Writer(slot.journal, 0)
        with suppress(OSError):  # a folder that cannot be written is reported on saving
            self._claim()
        back = saves.recover(slot)
        if back is None:
            return None
        self._papers, self._needs_opening = back.papers, not back.seamless
        self._turn = self._saved_at = back.game.world.turn
        self._set_aside(back)
        return back.game, back.report, back.notes

    def _claim(self) -> None:
        if self._lock is not None:
            return
        self._lock = files.lock(self._slot.lock)
        if self._lock is None:
            raise SaveError("That game is already being played, in another window.")
        for draft in self._slot.lock.parent.glob(f"{self._slot.lock.stem}.*.draft"):
            draft.unlink()

    def _set_aside(self, back: Recovered) -> None:
        slot, length = self._slot, back.length
        for path in back.damaged:
            spare = files.spare_name(path)
            try:
                shutil.copyfile(path, spare) if path == slot.journal else path.rename(spare)
            except OSError as error:
                raise Damaged(f"{path} is damaged, and cannot be set aside: {error}.") from error
            back.notes.append(f"What could not be read is kept as {spare}.")
        if not slot.journal.is_file() or slot.journal.stat().st_size < length:
            length = 0
        self._journal = journals.Writer(slot.journal, length)

    def _attempt(self, write: Callable[[], object]) -> str:
        try:
            self._claim()
            write()
        except (OSError, SaveError) as error:
            self._is_failing = True
            why = error.strerror if isinstance(error, OSError) else str(error).rstrip(".")
            return f"Cannot save in {self._slot.latest.parent}: {why}. {_AGAIN}"
        self._is_failing = False
        return ""

    def record(self, game: Game, entry: Input) -> str:
        """Call it between a command and showing what came of it. A lasting fault is told once."""
        world, told = game.world, self._is_failing
        if world.turn != self._turn and not game.question:
            self._turn = world.turn
            self._journal.add(Tick(world.turn))
        self._journal.add(entry, *([Ended(world.ending)] if world.ending else []))
        self._inputs += 1
        due = world.turn >= self._saved_at + _TURNS_APART or self._inputs >= _INPUTS_APART
        problem = self.keep(game) if due or world.ending else self._attempt(self._journal.flush)
        return "" if told else problem

    def keep(self, game: Game) -> str:
        if self._is_filed:
            return ""
        self._saved_at, self._inputs = game.world.turn, 0
        seconds = int(time.monotonic() - self._clock)
        self._papers.seconds, self._clock = self._papers.seconds + seconds, self._clock + seconds
        if self._needs_opening:
            self._needs_opening = False
            self._journal.add(Opening(formats.release(), saves.pack(game, self._papers, 0)))
        return self._attempt(lambda: self._snapshot(game))

    def _snapshot(self, game: Game) -> None:
        os.fsync(self._journal.flush())
        data = saves.pack(game, self._papers, self._journal.length)
        files.replace(self._slot.latest, data, keep_old_as=self._slot.previous)
        if game.world.ending:  # so that there is no living hero to fall back on
            files.replace(self._slot.previous, data)
        bones.use_up(game.world.bones_found)

    def finish(self, game: Game, dumps: dict[str, str]) -> str:
        """Every step can be done twice, since a kill may come between any two."""
        problem = self.keep(game) or self._attempt(lambda: self._file_away(game, dumps))
        return problem.replace(_AGAIN, "Start again under this name to finish filing it.")

    def _file_away(self, game: Game, dumps: dict[str, str]) -> None:
        slot, folder = self._slot, files.home() / "games"
        stem = (
            f"{time.strftime('%Y%m%d-%H%M%S', time.gmtime(self._papers.began))}-{self._papers.id}"
        )
        if scores.add(game, self._papers) and (left := game.bones()):
            bones.add(*left)
        for suffix, text in dumps.items():
            files.replace(folder / f"{stem}.{suffix}", text.encode(errors="replace"))
        self._journal.close()
        folder.mkdir(exist_ok=True)
        if not (recording := folder / f"{stem}.replay").exists():
            slot.journal.replace(recording)
        for path in (slot.journal, slot.previous, slot.latest):
            path.unlink(missing_ok=True)
        self._is_filed = True

    def report(self, game: Game, entry: Input | None, error: Exception) -> str:
        return faults.write(game, entry, error)

    def remember(self, option: str, value: bool | str) -> str:
        try:
            own = self._given_slot.options if self._given_slot else None
            preferences.remember(option, value, own)
        except OSError as error:
            return f"That will last only for now: {error.strerror}."
        return ""

    def standings(self) -> list[str]:
        return scores.around(self._papers.id)

    def close(self) -> None:
        if self._lock is not None:
            self._journal.close()
            with suppress(OSError):
                self._slot.lock.unlink()
            self._lock.release()
            self._lock = None
