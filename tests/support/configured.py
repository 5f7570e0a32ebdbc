"""Scenes played under a configuration file."""

from palehorse.content.reading import Source
from palehorse.engine.game import Snapshot
from palehorse.engine.setup import Setup
from palehorse.ui.config import rcfile
from palehorse.ui.interface import Interface
from support.scenes import ROOM, MemoryKeeper, scene


def configured(text="", picture=ROOM, **details):
    s, settings = scene(picture, **details), rcfile.read([Source("rc", text)])
    assert not settings.errors
    s.interface = Interface(Setup(0), MemoryKeeper(Snapshot(s.world)), settings, pauses=False)
    return s


def cell(s, text):
    """The first cell of some text on the screen."""
    screen = s.interface.screen()
    y, row = next((y, row) for y, row in enumerate(screen.text()) if text in row)
    return screen.cells[y][row.index(text)]
