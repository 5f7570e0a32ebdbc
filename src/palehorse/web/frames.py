"""A screen as the page paints it: runs of text with a class, for the rows that have changed."""

from functools import cache
from itertools import groupby
from typing import Any

from palehorse.state.geometry import X, Y
from palehorse.ui.interface import Interface
from palehorse.ui.screen import COLUMNS, MAP_TOP, ROWS
from palehorse.view.symbols import Glyph

Frame = dict[str, Any]
_MOST_MARKS = 120


@cache
def _classes(colour: str, inverse: bool, effect: str) -> str:
    return " ".join(filter(None, (colour, "inverse" * inverse, effect)))


def _runs(row: list[Glyph]) -> list[tuple[str, str]]:
    runs = groupby(row, lambda cell: cell[1:4])
    return [
        part for style, run in runs for part in _parts([c.symbol for c in run], _classes(*style))
    ]


def _parts(symbols: list[str], classes: str) -> list[tuple[str, str]]:
    """No font makes a wide character exactly two columns, so each gets a box of its own."""
    parts = []
    while "" in symbols:
        at = symbols.index("") - 1
        parts += [("".join(symbols[:at]), classes)] * bool(at) + [
            (symbols[at], f"{classes} double")
        ]
        symbols = symbols[at + 2 :]
    return parts + [("".join(symbols), classes)] * bool(symbols)


class Framer:
    def __init__(self) -> None:
        self._sent: list[list[Glyph]] = []

    def frame(self, interface: Interface) -> Frame:
        screen, console = interface.screen(), interface.console
        sent, self._sent = self._sent, screen.cells
        changed = (y for y, row in enumerate(screen.cells) if y >= len(sent) or row != sent[y])
        marks = [mark for flight in interface.flights for mark in flight.marks][:_MOST_MARKS]
        interface.flights.clear()
        game = interface.game
        focus = console.pointer or (game.view.spot if game else 0)
        return {
            "type": "frame",
            "size": (screen.columns, screen.rows),
            "rows": {y: _runs(screen.cells[y]) for y in changed},
            "cursor": screen.cursor,
            "focus": (X[focus], Y[focus] + MAP_TOP),
            "flight": [(X[m.spot], Y[m.spot] + MAP_TOP, m.symbol, m.colour) for m in marks],
            # The same again as plain text, for a screen reader and for a phone.
            "top": console.top,
            "hint": console.hint,
            "asking": console.asking,
            "window": [console.text_of(line) for line in console.window],
            "status": [_text(screen.cells[y]) for y in (ROWS - 2, ROWS - 1)],
        }


def _text(row: list[Glyph]) -> str:
    return "".join([cell.symbol for cell in row[:COLUMNS]]).rstrip()
