"""Games that are kept on disk, played in this process."""

import errno
import os
from contextlib import contextmanager
from pathlib import Path

from palehorse.engine.new_game import Setup
from palehorse.state import codec
from palehorse.storage import files, keeper
from palehorse.storage.keeper import DiskKeeper
from palehorse.ui.interface import Interface
from palehorse.ui.kinds import kind_of
from palehorse.ui.scrollback import Scrollback
from support.scenes import Scene

FORMAT_1 = Path(__file__).parents[1] / "storage" / "fixtures" / "1-home"
"""A game folder that the first release wrote."""


class Sitting(Scene):
    def __init__(
        self, name="Ged", seed=1, settings=None, flags=(), pauses=False, menus=False, **choices
    ):
        self.keeper, setup = DiskKeeper(), Setup(seed, name, **choices)
        try:
            self.interface = Interface(
                setup, self.keeper, settings, flags=flags, pauses=pauses, menus_first=menus
            )
        except BaseException:
            self.keeper.close()
            raise
        self.said = " ".join(self.interface.console.history)

    state = property(lambda self: codec.encode(self.game.snapshot()))

    def press(self, keys):
        """As a host does: each key is drawn, and so recorded."""
        for key in keys.replace("\n", "\r"):
            self.interface.press(key)
            self.interface.screen()
        return self

    def wait_for_the_disk(self):
        self.keeper._files.wait()

    def kill(self):
        """As if the process had died: the lock goes, and nothing more is written."""
        self.keeper.close()
        return self

    def hang_up(self):
        self.interface.hang_up()
        return self.kill()


def store(game, name):
    kept = DiskKeeper()
    kept.find(name, kind_of(game.origin))
    game.checkpoint()
    kept.begin(game, Scrollback, False, 0)
    assert kept.keep()
    kept.close()


class Clock:
    """It stands in for the keeper's, so that a snapshot comes when the test says."""

    def __init__(self, monkeypatch):
        self.now = 1_000_000.0
        monkeypatch.setattr(keeper, "time", self)

    def monotonic(self):
        return self.now

    time = monotonic


@contextmanager
def read_only(monkeypatch):
    """A mode would not stop root, so the calls that write are refused instead."""

    def refuse(*_, **__):
        raise OSError(errno.EROFS, os.strerror(errno.EROFS))

    real = Path.open
    with monkeypatch.context() as patch:
        patch.setattr(files, "lock", refuse)
        patch.setattr(
            Path,
            "open",
            lambda p, mode="r", *a, **k: real(p, mode, *a, **k) if "r" in mode else refuse(),
        )
        yield
