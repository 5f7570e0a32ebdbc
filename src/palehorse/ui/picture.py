"""The whole screen of a game, but for what the console lays over it."""

from palehorse.state.geometry import HEIGHT, WIDTH, X, Y
from palehorse.ui import margins
from palehorse.ui.screen import BLANK, MAP_TOP, ROWS, Screen, one_cell
from palehorse.ui.status import StatusRows
from palehorse.ui.widgets.console import Console
from palehorse.view.canvas import Canvas
from palehorse.view.drawing import Layers
from palehorse.view.view import Status, View


class Picture:
    """It keeps its rows from one screen to the next, and makes anew only those that change."""

    def __init__(self) -> None:
        self._canvas, self._status_rows = Canvas(), StatusRows()
        self._rows = [[BLANK] * WIDTH] * HEIGHT
        self.layers: Layers = ([], {})
        """The map as last drawn."""
        self.status: Status | None = None

    def draw(self, screen: Screen, console: Console, view: View) -> None:
        settings = console.settings
        self.layers = view.chart.layers(console.look)
        self.status = status = view.status()
        self._catch_up()
        screen.lay_rows(MAP_TOP, self._rows)
        screen.cursor = (X[view.spot], Y[view.spot] + MAP_TOP)
        score = view.score if settings.on("showscore") else None
        self._status_rows.draw(screen, status, settings, score)
        if screen.columns >= margins.NARROWEST and settings.on("perm_invent"):
            margins.draw_sidebar(
                screen, console, view, [cell for row in self._rows for cell in row]
            )
        if screen.rows > ROWS:
            margins.draw_log(screen, console)

    def _catch_up(self) -> None:
        under, over = self.layers
        shown, rows = self._rows, self._rows.copy()
        for spot, glyph in self._canvas.changes(under, over).items():
            y = Y[spot]
            if rows[y] is shown[y]:
                rows[y] = rows[y].copy()
            rows[y][X[spot]] = one_cell(glyph)
        self._rows = rows
