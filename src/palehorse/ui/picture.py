"""The whole screen of a game, but for what the console lays over it."""

from palehorse.engine.view import View
from palehorse.ui import margins
from palehorse.ui.screen import MAP_TOP, Screen
from palehorse.ui.status import StatusRows
from palehorse.ui.widgets.console import Console
from palehorse.world.geometry import HEIGHT, WIDTH, X, Y


def draw(screen: Screen, console: Console, view: View, rows: StatusRows) -> None:
    glyphs, settings = view.chart.glyphs(console.look), console.settings
    for y in range(HEIGHT):
        screen.cells[MAP_TOP + y][:WIDTH] = glyphs[y * WIDTH : (y + 1) * WIDTH]
    screen.cursor = (X[view.spot], Y[view.spot] + MAP_TOP)
    rows.draw(
        screen, view.status(), settings, view.records.score() if settings.on("showscore") else None
    )
    if screen.columns >= margins.NARROWEST and settings.on("perm_invent"):
        margins.draw_sidebar(screen, console, view, glyphs)
    margins.draw_log(screen, console.history)
