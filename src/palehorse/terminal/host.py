"""Plays a game or a recording in the terminal, and leaves the terminal as it was found."""

import gc
import os
import signal
import sys
import time
from collections.abc import Collection
from contextlib import closing, suppress
from functools import cache
from types import FrameType

from blessed import Terminal

from palehorse.engine import rulebook
from palehorse.engine.new_game import Setup
from palehorse.storage.keeper import DiskKeeper
from palehorse.terminal.keyboard import Keyboard
from palehorse.terminal.opening import open_terminal, report_clicks, whole_screen
from palehorse.terminal.painter import Painter
from palehorse.ui.config.settings import Settings
from palehorse.ui.interface import Interface
from palehorse.ui.playback import Show

_POLL_SECONDS = 0.05


class _Signals:
    """Handlers only take note, so that a signal never lands in the middle of a rule."""

    def __init__(self) -> None:
        self.stop = self.resumed = False
        for name in ("SIGHUP", "SIGTERM", "SIGINT", "SIGCONT"):
            if hasattr(signal, name):
                signal.signal(getattr(signal, name), self._note)

    def _note(self, number: int, frame: FrameType | None) -> None:
        if signal.Signals(number).name == "SIGCONT":
            self.resumed = True
        else:
            self.stop = True


def play(setup: Setup, settings: Settings, menus_first: bool, flags: Collection[str]) -> None:
    terminal, signals, lines = open_terminal(), _Signals(), is_unicode()
    with closing(DiskKeeper()) as keeper:
        interface = Interface(
            setup,
            keeper,
            settings,
            menus_first=menus_first,
            flags=flags,
            can_draw_lines=lines,
            size=(terminal.width, terminal.height),
        )
        try:
            with whole_screen(terminal):
                _loop(terminal, interface, signals)
        finally:
            interface.hang_up()
            with suppress(OSError):
                print(*interface.farewell or (), sep="\n", flush=True)


def put_on(show: Show) -> None:
    terminal = open_terminal()
    with whole_screen(terminal):
        _loop(terminal, show, _Signals())
    for line in show.farewell or ():
        print(line)


def is_unicode() -> bool:
    """Python takes the C locale for UTF-8, but a terminal set up so may not."""
    named = (os.environ.get(name) for name in ("LC_ALL", "LC_CTYPE", "LANG"))
    locale = next(filter(None, named), "").lower().replace("-", "")
    return "utf8" in locale and sys.stdout.encoding.lower() == "utf-8" and not sys.flags.utf8_mode


def _loop(terminal: Terminal, show: Interface | Show, signals: _Signals) -> None:
    painter, keyboard = Painter(terminal), Keyboard(terminal, sys.stdin.fileno())
    stale, clock = True, time.monotonic()
    size: os.terminal_size | None = None
    while show.farewell is None and not signals.stop:
        former, size = size, os.get_terminal_size(sys.stdout.fileno())
        if size != former or signals.resumed or show.needs_redraw:
            signals.resumed = show.needs_redraw = False
            show.resize(*painter.measure())
            report_clicks(terminal, show.console.settings.on("mouse_support"))
            stale = True
        if stale:
            screen = show.screen()
            if isinstance(show, Interface):
                painter.play(show.strides.screens, keyboard.is_waiting)
                show.strides.screens.clear()
            while show.flights:
                painter.animate(screen, show.flights.pop(0), keyboard.is_waiting)
            painter.paint(screen)
            _finish_starting()
        if isinstance(show, Interface):
            show.rest()
        keys = keyboard.keys(_POLL_SECONDS)
        for count, key in enumerate(keys):
            if count:
                show.screen()  # for the recording, though there is no time to paint it
            show.press(painter.on_the_screen(key))
        passed, clock = time.monotonic() - clock, time.monotonic()
        stale = (isinstance(show, Show) and show.tick(min(passed, 0.2))) or bool(keys)


@cache
def _finish_starting() -> None:
    """Once, while the player takes in the first screen."""
    rulebook.load()
    gc.freeze()  # so that no collection walks the code and the catalogue in the middle of a key
    gc.enable()
