"""`make migrate`: converts what the first release stored as inputs. It only ever adds files.

Inputs mean something only under the rules that they were given to, so this takes that release's
code from the clone's history and runs it beside today's.
"""

import os
import pickle
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from palehorse.storage import files, finished, formats, journals, recordings, recovery
from palehorse.storage.errors import SaveError
from palehorse.storage.saves import Save
from palehorse.storage.slots import Slot
from palehorse.ui.frames import Frame
from palehorse.ui.screen import Screen
from palehorse.view.symbols import Glyph

RELEASE_1 = "67768df"
HERE = Path(__file__).parent
FRAMES_A_SECOND = 8
"""Format 1 kept no times."""


class Release1:
    def __init__(self, folder: Path) -> None:
        self._source, archive = folder / "src", folder / "source.zip"
        command = ["git", "-C", str(HERE.parent), "archive", "-o", str(archive), RELEASE_1, "src"]
        try:
            subprocess.run(command, check=True, capture_output=True)
        except (OSError, subprocess.CalledProcessError) as error:
            raise SaveError(
                f"git cannot give commit {RELEASE_1} here. This needs a clone with its history; "
                "in a shallow one, run `git fetch --unshallow`."
            ) from error
        with zipfile.ZipFile(archive) as packed:
            packed.extractall(folder)

    def run(self, job: str, subject: str) -> Iterator[Any]:
        command = [sys.executable, str(HERE / "release_1.py"), job, subject]
        environment = os.environ | {"PYTHONPATH": str(self._source)}
        with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as process:
            assert process.stdout is not None
            with suppress(EOFError):
                while True:
                    yield pickle.load(process.stdout)
        if process.returncode:
            raise SaveError(f"The first release's code failed on {subject}.")


def first_save(journal: Path) -> Save:
    opening = next(journals.read(journal))[0]
    assert isinstance(opening, journals.Opening)
    return formats.unseal("save", opening.save, Save)


def convert(old: Release1, original: Path, target: Path) -> str:
    recorder, cells, began = (
        recordings.Recorder(),
        Screen().cells,
        first_save(original).metadata.began,
    )
    turn, trouble = 0, ""

    def pieces() -> Iterator[bytes]:
        nonlocal turn, trouble
        for count, each in enumerate(old.run("frames", str(original))):
            if isinstance(each, str):
                trouble = f" It stops short, as {each}."
                continue
            turn, cursor, changed = each
            for y, row in changed.items():
                cells[y] = [Glyph(*cell) for cell in row]
            yield recorder.encode(Frame(turn, cells, cursor), began + count / FRAMES_A_SECOND)

    files.replace(target, pieces())
    return f"{original}: converted, to turn {turn}.{trouble}"


def catch_up(old: Release1, slot: Slot) -> str:
    for save in list(old.run("caught-up", slot.stem)):
        files.replace(slot.caught_up, save)
    world = formats.read("save", slot.caught_up, Save).snapshot.world
    return f"{slot.latest}: brought up to turn {world.turn}."


def is_stranded(slot: Slot) -> bool:
    with suppress(SaveError):  # playing it will say what is wrong
        return bool((back := recovery.recover(slot)) and back.stranded)
    return False


def conversions(named: list[Path], slots: list[Slot]) -> Iterator[tuple[Path, Path]]:
    """Each original, with where its recording goes."""
    games = finished.folder()
    for path in named:
        if not journals.is_format_1(path):
            raise SaveError(f"{path} is not a recording of format 1.")
        yield path, recordings.converted(path)
    for path in filter(journals.is_format_1, sorted(games.glob("**/*.replay"))):
        yield path, recordings.converted(games / path.name)
    for path in filter(journals.is_format_1, (slot.journal for slot in slots)):
        yield path, recordings.converted(games / f"{first_save(path).metadata.stem}.replay")


def main(named: list[Path]) -> int:
    slots, failures = [*Slot.every(), *Slot.every("web/")], 0
    jobs: list[tuple[Any, ...]] = [(catch_up, slot) for slot in slots if is_stranded(slot)]
    for original, target in dict.fromkeys(conversions(named, slots)):
        if not target.exists() or target.stat().st_mtime < original.stat().st_mtime:
            jobs.append((convert, original, target))
    if not jobs:
        print(f"Nothing in {files.home()} is left to convert.")
        return 0
    with tempfile.TemporaryDirectory() as folder:
        old = Release1(Path(folder))
        for job, *arguments in jobs:
            try:
                print(job(old, *arguments), flush=True)
            except (SaveError, OSError) as error:
                print(f"palehorse: {error}", file=sys.stderr)
                failures += 1
    return 2 * bool(failures)


if __name__ == "__main__":
    try:
        sys.exit(main([Path(each) for each in sys.argv[1:]]))
    except SaveError as error:
        print(f"palehorse: {error}", file=sys.stderr)
        sys.exit(2)
