"""The whole screen of a game, but for what the console lays over it."""

from operator import attrgetter

from palehorse.state.geometry import HEIGHT, WIDTH, X, Y
from palehorse.ui import margins
from palehorse.ui.screen import MAP_TOP, Screen, one_cell
from palehorse.ui.status import StatusRows
from palehorse.ui.text import symbols
from palehorse.ui.widgets.console import Console
from palehorse.view.view import View

_SYMBOL = attrgetter("symbol")


def draw(screen: Screen, console: Console, view: View, rows: StatusRows) -> None:
    glyphs, settings = view.chart.glyphs(console.look), console.settings
    if any(symbols(each) != (each,) for each in set(map(_SYMBOL, glyphs))):
        glyphs = [one_cell(glyph) for glyph in glyphs]
    for y in range(HEIGHT):
        screen.cells[MAP_TOP + y][:WIDTH] = glyphs[y * WIDTH : (y + 1) * WIDTH]
    screen.cursor = (X[view.spot], Y[view.spot] + MAP_TOP)
    rows.draw(
        screen, view.status(), settings, view.records.score() if settings.on("showscore") else None
    )
    if screen.columns >= margins.NARROWEST and settings.on("perm_invent"):
        margins.draw_sidebar(screen, console, view, glyphs)
    margins.draw_log(screen, console.history)
