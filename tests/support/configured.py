"""Scenes played under a configuration file."""

import json

from palehorse.content.reading import Source
from palehorse.engine.new_game import Setup
from palehorse.engine.snapshot import Snapshot
from palehorse.ui.config import rcfile
from palehorse.ui.interface import Interface
from support.commands import palehorse
from support.scenes import ROOM, MemoryKeeper, scene


def rc_check(monkeypatch, capsys, home, data):
    """What `rc check --json` finds in a file, or its refusal."""
    (file := home / "mine.rc").write_bytes(data if isinstance(data, bytes) else data.encode())
    status, printed = palehorse(monkeypatch, capsys, "rc", "check", str(file), "--json")
    assert status in (0, 2)
    return json.loads(printed) if status == 0 else printed


def configured(text="", picture=ROOM, *, errors=0, pauses=False, **details):
    s, settings = scene(picture, **details), rcfile.read([Source("rc", text)])
    assert len(settings.errors) == errors, settings.errors
    s.interface = Interface(Setup(0), MemoryKeeper(Snapshot(s.world)), settings, pauses=pauses)
    return s


def cell(s, text):
    """The first cell of some text on the screen."""
    screen = s.interface.screen()
    y, row = next((y, row) for y, row in enumerate(screen.text()) if text in row)
    return screen.cells[y][row.index(text)]
