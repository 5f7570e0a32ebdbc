"""Plays a game in the terminal, and leaves the terminal as it was found."""

import os
import signal
import sys
import termios
from contextlib import suppress
from dataclasses import replace
from types import FrameType

from blessed import Terminal

from palehorse.engine.setup import Setup
from palehorse.storage import bones
from palehorse.storage.keeper import DiskKeeper
from palehorse.terminal.keyboard import HungUp, Keyboard
from palehorse.terminal.painter import Painter
from palehorse.ui.interface import Interface

_POLL_SECONDS = 0.1


class NoTerminal(Exception):
    """There is nothing here that the game can be drawn on."""


class _Signals:
    """Handlers only take note, so that a signal never lands in the middle of a rule."""

    def __init__(self) -> None:
        self.stop = self.resized = False
        for number in (
            signal.SIGHUP,
            signal.SIGTERM,
            signal.SIGINT,
            signal.SIGWINCH,
            signal.SIGCONT,
        ):
            signal.signal(number, self._note)

    def _note(self, number: int, frame: FrameType | None) -> None:
        if number in (signal.SIGWINCH, signal.SIGCONT):
            self.resized = True
        else:
            self.stop = True


def play(setup: Setup, menus_first: bool) -> None:
    terminal = _open_terminal()
    signals, keeper = _Signals(), DiskKeeper(chosen_seed=setup.calendar is None)
    if setup.calendar:  # nobody chose the seed
        setup = replace(setup, bones=bones.waiting())
    interface = Interface(setup, keeper, menus_first=menus_first)
    try:
        with suppress(HungUp, OSError, termios.error), terminal.fullscreen(), terminal.raw():
            _loop(terminal, interface, signals)
    finally:
        game = interface.game
        if interface.farewell is None and game and not game.world.ending:
            interface.farewell = [keeper.keep(game) or "Your game is saved."]
        keeper.close()
        with suppress(OSError):
            print(*interface.farewell or (), sep="\n", flush=True)


def _open_terminal() -> Terminal:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise NoTerminal("play needs a terminal. To script a game, use: palehorse run --keys ...")
    colourless = os.environ.pop("NO_COLOR", "")
    terminal = Terminal()
    if not terminal.move_xy(1, 1):
        raise NoTerminal(
            f"The terminal type {os.environ.get('TERM')!r} cannot move the cursor. Try TERM=xterm."
        )
    if colourless:
        terminal.number_of_colors = 0
    return terminal


def _loop(terminal: Terminal, interface: Interface, signals: _Signals) -> None:
    painter, keyboard = Painter(terminal), Keyboard(terminal, sys.stdin.fileno())
    keys: list[str] | None = None
    while interface.farewell is None and not signals.stop:
        if signals.resized or interface.needs_redraw:
            signals.resized = interface.needs_redraw = False
            painter.forget()
            keys = None
        if keys != []:
            screen = interface.screen()
            for flight in interface.flights if keys else ():
                painter.animate(screen, flight)
            painter.paint(screen)
        keys = keyboard.keys(_POLL_SECONDS)
        for key in keys:
            interface.press(key)
