"""Draws a screen, sending only the cells that have changed."""

import time
from typing import get_args

from blessed import Terminal

from palehorse.content.terms import Colour
from palehorse.engine.chart import Glyph
from palehorse.rules.events import Flight
from palehorse.ui.screen import COLUMNS, MAP_TOP, ROWS, Screen
from palehorse.world.geometry import X, Y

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
_FRAME_SECONDS = 0.015


class Painter:
    def __init__(self, terminal: Terminal) -> None:
        self._terminal = terminal
        self._shown: dict[tuple[int, int], Glyph] = {}
        self._frame: tuple[int, ...] = ()
        self._styles = {colour: self._style(name) for colour, name in _STYLES.items()}

    def _style(self, name: str) -> str:
        terminal = self._terminal
        if name.startswith("bright_") and terminal.number_of_colors < 16:
            name = "blue" if name == "bright_black" else name.replace("bright_", "bold_")
        return str(terminal.normal) + str(getattr(terminal, name))

    def forget(self) -> None:
        """Make the next paint a whole one."""
        self._frame = ()

    def paint(self, screen: Screen) -> None:
        terminal = self._terminal
        width, height = min(COLUMNS, terminal.width), min(ROWS, terminal.height)
        left, top = (
            _offset(screen.cursor[0], width, COLUMNS),
            _offset(screen.cursor[1], height, ROWS),
        )
        out: list[str] = [terminal.hide_cursor]
        if self._frame != (frame := (terminal.width, terminal.height, left, top)):
            self._frame, self._shown = frame, {}
            out += [terminal.normal, terminal.home, terminal.clear]
        for y in range(height):
            # Writing the last cell of the last row would scroll some terminals.
            last = width - (y == terminal.height - 1 and width == terminal.width)
            out += self._changes(y, screen.cells[top + y][left : left + last])
        out += [terminal.normal, terminal.move_xy(screen.cursor[0] - left, screen.cursor[1] - top)]
        terminal.stream.write("".join([*out, terminal.normal_cursor]))
        terminal.stream.flush()

    def _changes(self, y: int, row: list[Glyph]) -> list[str]:
        out, at, pen = [], -1, None
        for x, cell in enumerate(row):
            if self._shown.get((x, y), _EMPTY) != cell:
                self._shown[x, y] = cell
                if at != x:
                    out.append(self._terminal.move_xy(x, y))
                if pen != cell[1:]:
                    pen = cell[1:]
                    out.append(
                        self._styles[cell.colour] + (self._terminal.reverse if cell.inverse else "")
                    )
                out.append(cell.symbol)
                at = x + 1
        return out

    def animate(self, screen: Screen, flight: Flight) -> None:
        clean = [row[:] for row in screen.cells]
        for mark in flight.marks:
            if not flight.trail:
                screen.cells = [row[:] for row in clean]
            screen.cells[Y[mark.spot] + MAP_TOP][X[mark.spot]] = Glyph(mark.symbol, mark.colour)
            self.paint(screen)
            time.sleep(_FRAME_SECONDS)
        screen.cells = clean


_EMPTY = Glyph(" ")


def _offset(cursor: int, window: int, whole: int) -> int:
    """A window too small for the screen follows the cursor, half a window at a time."""
    stride = max(1, window // 2)
    return max(0, min(whole - window, (cursor - window // 4) // stride * stride))
