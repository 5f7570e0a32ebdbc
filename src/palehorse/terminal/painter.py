"""Draws a screen, sending only the cells that have changed."""

import time
from collections.abc import Callable, Iterable, Iterator
from copy import copy
from functools import cache
from typing import get_args

from blessed import Terminal

from palehorse.content.terms import Colour
from palehorse.rules.events import Flight
from palehorse.state.geometry import X, Y
from palehorse.ui.keys import click
from palehorse.ui.screen import BLANK, COLUMNS, MAP_TOP, ROWS, Screen, cropped
from palehorse.ui.text import width as width_of
from palehorse.view.symbols import Glyph

# blessed's name for each colour. Gray is the terminal's own, and black must show on black.
_STYLES: dict[Colour, str] = dict(
    zip(
        get_args(Colour),
        [
            "bright_black",
            "red",
            "green",
            "yellow",
            "blue",
            "magenta",
            "cyan",
            "normal",
            "bright_red",
            "bright_green",
            "bright_yellow",
            "bright_blue",
            "bright_magenta",
            "bright_cyan",
            "bright_white",
        ],
        strict=True,
    )
)
_LINES = frozenset(map(chr, range(0x2500, 0x2580)))
_FRAME_SECONDS, _LONGEST_FLIGHT = 0.015, 0.25


class Painter:
    def __init__(self, terminal: Terminal) -> None:
        self._terminal = terminal
        self._shown: list[list[Glyph]] = []
        self._corner = (0, 0)
        # blessed works each of these out afresh, which costs more than the rest of a frame.
        self._move = cache(lambda x, y: str(terminal.move_xy(x, y)))
        self._pen = cache(self._new_pen)
        self._written = cache(self._encodable)
        self._before = str(terminal.hide_cursor)
        self._after = str(terminal.normal) + str(terminal.normal_cursor)
        self._width, self._height = self.measure()

    def _new_pen(self, colour: Colour, inverse: bool, effect: str) -> str:
        terminal, name = self._terminal, _STYLES[colour]
        if name.startswith("bright_") and terminal.number_of_colors < 16:
            name = "blue" if name == "bright_black" else name.replace("bright_", "bold_")
        names = ("normal", name, "reverse" * inverse, effect)
        return "".join(str(getattr(terminal, each)) for each in names if each)

    def _encodable(self, symbol: str) -> str:
        try:
            symbol.encode(getattr(self._terminal.stream, "encoding", None) or "utf-8")
        except UnicodeEncodeError:
            return "?" * width_of(symbol)
        return symbol

    def measure(self) -> tuple[int, int]:
        """It also makes the next paint a whole one."""
        self._shown = []
        self._width, self._height = self.window()
        return self._width, self._height

    def window(self) -> tuple[int, int]:
        return self._terminal.width, self._terminal.height

    def on_the_screen(self, key: str) -> str:
        """A small window shows only part of the screen, which moves where a click falls."""
        found, (left, top) = click(key), self._corner
        return f"{found[0]} {found[1] + left} {found[2] + top}" if found else key

    def paint(self, screen: Screen) -> None:
        width, height = min(screen.columns, self._width), min(screen.rows, self._height)
        left, top = (
            _offset(screen.cursor[0], width, COLUMNS),
            _offset(screen.cursor[1], height, ROWS),
        )
        out = [self._before]
        if not self._shown or self._corner != (left, top):
            self._corner, self._shown = (left, top), [[BLANK] * width] * height
            out += [self._terminal.normal, self._terminal.home, self._terminal.clear]
        for y in range(height):
            # Writing the last cell of the last row would scroll some terminals.
            last = width - (y == self._height - 1 and width == self._width)
            row = cropped(screen.cells[top + y], left, left + last)
            if row != self._shown[y]:
                out += self._changes(y, row)
                self._shown[y] = row
        out += [self._move(screen.cursor[0] - left, screen.cursor[1] - top), self._after]
        self._terminal.stream.write("".join(out))
        self._terminal.stream.flush()

    def _changes(self, y: int, row: list[Glyph]) -> list[str]:
        out, at, pen = [], -1, None
        for x, (cell, old) in enumerate(zip(row, self._shown[y], strict=False)):
            if cell != old and cell.symbol:
                if at != x:
                    out.append(self._move(x, y))
                if pen != cell[1:4]:
                    pen = cell[1:4]
                    out.append(self._pen(*pen))
                out.append(self._written(cell.symbol))
                # Terminals disagree about how far some characters move the cursor.
                at = x + 1 if cell.symbol.isascii() or cell.symbol in _LINES else -1
        return out

    def animate(self, screen: Screen, flight: Flight, is_hurried: Callable[[], bool]) -> None:
        self.play(flight_frames(screen, flight), is_hurried)

    def play(self, frames: Iterable[tuple[Screen, float]], is_hurried: Callable[[], bool]) -> None:
        for each, seconds in frames:
            if is_hurried():
                break
            self.paint(each)
            time.sleep(seconds)


def flight_frames(screen: Screen, flight: Flight) -> Iterator[tuple[Screen, float]]:
    """Each with how long it lasts."""
    frame = copy(screen)
    for count, mark in enumerate(flight.marks):
        if not (count and flight.trail):
            frame.cells = screen.cells.copy()
        frame.put(X[mark.spot], Y[mark.spot] + MAP_TOP, Glyph(mark.symbol, mark.colour))
        yield frame, min(_FRAME_SECONDS, _LONGEST_FLIGHT / len(flight.marks))


def _offset(cursor: int, window: int, whole: int) -> int:
    """A window too small for the screen follows the cursor, half a window at a time."""
    stride = max(1, window // 2)
    return max(0, min(whole - window, (cursor - window // 4) // stride * stride))
