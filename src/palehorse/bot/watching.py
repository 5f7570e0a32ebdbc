"""Watching a bot play."""

import sys

from palehorse.api import Game, Report, View
from palehorse.bot import runs
from palehorse.content.grammar import printable
from palehorse.engine.new_game import Setup
from palehorse.rules.events import Message, Page
from palehorse.ui.config import symbols
from palehorse.ui.config.settings import Settings
from palehorse.ui.picture import Picture
from palehorse.ui.playback import Show
from palehorse.ui.screen import COLUMNS, Screen


class _Stepwise(Game):
    """It stops after each step of a journey, so that there is something to see."""

    def _carry_on(self, report: Report) -> Report:
        return report


class Watching(Show):
    def __init__(
        self, bot: str, setup: Setup, settings: Settings, can_draw_lines: bool = False
    ) -> None:
        super().__init__(settings)
        self.console.look = symbols.look_of(settings, can_draw_lines)
        self._match, self._seed = (
            runs.Match(_Stepwise._from_setup(setup), runs.find_bot(bot)()),
            setup.seed,
        )
        self._outcome, self._picture = "", Picture()

    @property
    def view(self) -> View:
        return self._match.game.view

    def advance(self) -> bool:
        if self._outcome:
            return False
        self.console.show("")
        try:
            self._tell(self._match.advance())
            verdict = self._match.verdict(sys.maxsize)
        except Exception as error:  # it may be the user's own bot
            verdict = "crashed", f"{type(error).__name__}: {error}"
        self._outcome = printable(": ".join(dict.fromkeys(verdict or ())))
        return True

    def _tell(self, report: Report) -> None:
        said = [
            e.text if isinstance(e, Message) else e.title
            for e in report.events
            if isinstance(e, (Message, Page))
        ]
        self.console.history[:] = [*self.console.history, *said][-100:]
        if texts := [*said, *([report.question.prompt] if report.question else [])]:
            self.console.show("  ".join(texts)[-2 * COLUMNS :])

    def draw(self, screen: Screen) -> None:
        self._picture.draw(screen, self.console, self.view)

    def caption(self, pace: str) -> str:
        return (
            self._outcome or f"{printable(str(getattr(self._match.bot, 'why', '')))} {pace}".strip()
        )

    def press(self, key: str) -> None:
        super().press(key)
        if self.farewell is not None:
            turn = self.view.status().turn
            self.farewell = [f"Seed {self._seed}, turn {turn}: {self._outcome or 'still playing'}."]
