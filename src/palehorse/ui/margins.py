"""What a window larger than 80 by 24 has room for."""

import re
from collections import Counter

from palehorse.state.geometry import squared
from palehorse.ui import cues, log
from palehorse.ui.config.styles import Style
from palehorse.ui.screen import COLUMNS, ROWS, Screen
from palehorse.ui.text import clip, width
from palehorse.ui.widgets import menus
from palehorse.ui.widgets.console import Console
from palehorse.view.symbols import Glyph
from palehorse.view.view import View

NARROWEST = COLUMNS + 30
_LEFT, _LOG_TOP, _MOST_KINDS = COLUMNS + 2, ROWS + 1, 6
_ABRIDGEMENTS = [
    (re.compile(pattern), shorter)
    for pattern, shorter in (
        (r" \(\S+ aum\)$", ""),
        (r"^(. - )(an?|the) ", r"\1"),
        (r"being worn", "worn"),
        (r"weapon in hands?", "wielded"),
        (r" weapon; not wielded", ""),
        (r"(pair|set) of ", ""),
        (r"uncursed ", ""),
    )
]
"""What a line of the sidebar can best do without, in order."""
_FAINT, _STRONG = Style("black"), Style("white", effect="bold")


def draw_sidebar(screen: Screen, console: Console, view: View, glyphs: list[Glyph]) -> None:
    end, y = screen.columns, _draw_monsters(screen, view, glyphs)
    screen.write(_LEFT, y, view.records.load(), _STRONG, end)
    lines = menus.row_lines(view.inventory())
    room = screen.rows - y - 1
    lines = lines if len(lines) <= room else [line for line in lines if not line.heading]
    for row, line in enumerate(lines[:room], y + 1):
        style = _FAINT if line.heading else console.style_of(line)
        screen.write(_LEFT, row, _squeezed(console.text_of(line), end - _LEFT), style, end)
    if len(lines) > room:
        how = cues.plain("{inventory}", console.keymap)
        more = f"and {len(lines) - room + 1} more: {how}".ljust(end)
        screen.write(_LEFT, screen.rows - 1, more, _FAINT, end)


def _squeezed(text: str, room: int) -> str:
    for pattern, shorter in _ABRIDGEMENTS if width(text) > room else ():
        if width(text := pattern.sub(shorter, text)) <= room:
            break
    return text if width(text) <= room else f"{clip(text, room - 3)}..."


def _draw_monsters(screen: Screen, view: View, glyphs: list[Glyph]) -> int:
    """Returns the first free row."""
    near = sorted(view.monsters(), key=lambda who: squared(who.spot, view.spot))
    kinds = Counter((glyphs[who.spot], view.chart.describe(who.spot)) for who in near)
    for y, ((glyph, name), count) in enumerate(list(kinds.items())[:_MOST_KINDS]):
        screen.put(_LEFT, y, glyph)
        screen.write(_LEFT + 2, y, name + f" x{count}" * (count > 1), end=screen.columns)
    return min(len(kinds), _MOST_KINDS) + bool(kinds)


def log_room(rows: int) -> int:
    return max(0, rows - _LOG_TOP)


def draw_log(screen: Screen, console: Console) -> None:
    """What no key has yet put away stands out."""
    if room := log_room(screen.rows):
        old, new = log.rows(console.history, console.fresh, room)
        for n, row in enumerate([*old, *new]):
            screen.write(0, _LOG_TOP + n, row, _FAINT if n < len(old) else _STRONG)
