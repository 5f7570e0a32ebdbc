"""One visitor's game. Its methods block, and are never run two at a time."""

from collections.abc import Callable

from palehorse.engine.game import Game, Report
from palehorse.engine.journal import Input
from palehorse.engine.setup import Setup
from palehorse.storage import files, preferences
from palehorse.storage.errors import SaveError
from palehorse.storage.keeper import DiskKeeper
from palehorse.storage.saves import Slot
from palehorse.ui.config import rcfile
from palehorse.ui.interface import Interface
from palehorse.ui.screen import COLUMNS, ROWS, spot_under
from palehorse.web import starting
from palehorse.web.frames import Frame, Framer
from palehorse.web.limits import Limits, Refusal
from palehorse.web.messages import Choices, Message

_FOLDER = "web"


def _discreet(text: str) -> str:
    """A visitor has no business with where the server keeps things."""
    return text.replace(str(files.home()), "(server)")


class _Keeper(DiskKeeper):
    def find(self, name: str) -> tuple[Game, Report, list[str]] | None:
        found = super().find(name)
        return found and (found[0], found[1], [_discreet(note) for note in found[2]])

    def _attempt(self, write: Callable[[], object]) -> str:
        return _discreet(super()._attempt(write))

    def report(self, game: Game, entry: Input | None, error: Exception) -> str:
        return _discreet(super().report(game, entry, error))


class Seat:
    def __init__(self, visitor: str, limits: Limits) -> None:
        self._slot, self._limits = Slot(f"{_FOLDER}/{visitor}"), limits
        self._playing: tuple[Interface, _Keeper] | None = None
        self._framer, self._size = Framer(), (COLUMNS, ROWS)

    def arrive(self) -> Frame:
        """All that a new page needs: the game in progress, or word that there is none."""
        self._framer = Framer()
        if self._playing is None and self._slot.is_taken():
            self._open(Setup(0))
        return self._show()

    def handle(self, message: Message) -> Frame:
        if message.start:
            self._start(message.start)
        self._size = message.size or self._size
        if message.hover:
            return {"type": "hover", "text": self._describe(*message.hover)}
        if message.key and self._playing:
            self._playing[0].press(message.key)
        return self._show()

    def leave(self) -> None:
        if self._playing:
            (interface, keeper), self._playing = self._playing, None
            if interface.game and not interface.game.world.ending:
                keeper.keep(interface.game)
            keeper.close()

    def _start(self, choices: Choices) -> None:
        if self._playing or self._slot.is_taken():
            raise Refusal("You have a game in progress. Finish it, or #quit, to start another.")
        setup = starting.setup_for(choices)
        if sum(1 for _ in self._slot.latest.parent.glob("*.save")) >= self._limits.saved_games:
            raise Refusal(f"This server holds {self._limits.saved_games:,} games, and no more.")
        self._open(setup)

    def _open(self, setup: Setup) -> None:
        keeper = _Keeper(chosen_seed=setup.calendar is None, slot=self._slot)
        try:
            settings = rcfile.read(preferences.changed(self._slot.options), setup.seed)
            self._playing = Interface(setup, keeper, settings, can_draw_lines=True), keeper
        except SaveError as error:
            keeper.close()
            raise Refusal(_discreet(str(error))) from error
        self._framer = Framer()

    def _show(self) -> Frame:
        if self._playing is None:
            return {"type": "lobby"}
        interface, keeper = self._playing
        if interface.farewell is None:
            interface.resize(*self._size)
            return self._framer.frame(interface)
        ended = interface.game is not None and interface.game.world.ending is not None
        self.leave()
        lines = interface.farewell if ended else ["Saved. Come back in this browser to go on."]
        return {"type": "over", "lines": lines, "dump": f"/games/{keeper.game_id}" * ended}

    def _describe(self, x: int, y: int) -> str:
        interface = self._playing[0] if self._playing else None
        spot = spot_under(x, y) if x >= 0 else None
        if not (interface and interface.game) or interface.console.window or spot is None:
            return ""
        chart = interface.game.view.chart
        return ". ".join(filter(None, (chart.describe(spot), chart.figures(spot))))
