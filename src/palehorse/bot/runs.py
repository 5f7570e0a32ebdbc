"""Playing a bot through one game."""

import os
import sys
from collections.abc import Callable
from importlib import import_module
from typing import Any, NamedTuple, Protocol

from palehorse.api import Answer, Command, Game, Message, Page, Question, Report, View, YesNo
from palehorse.content.reading import ContentError
from palehorse.engine.new_game import Setup, new_hero_record

_PATIENCE = 500
"""Inputs that take no time, after which a bot is stuck."""


class Bot(Protocol):
    def act(self, view: View, said: list[str]) -> Command: ...
    def answer(self, view: View, question: Question[Any]) -> Answer: ...


class Result(NamedTuple):
    seed: int
    ended: str
    cause: str
    turns: int = 0
    max_depth: int = 0
    xl: int = 0
    race: str = ""
    declined: int = 0
    """Deaths, in explore mode."""
    role: str = ""


def result_of(setup: Setup, ended: str, cause: str) -> Result:
    hero = new_hero_record(setup)
    return Result(setup.seed, ended, cause, race=hero.race, role=hero.role)


def find_bot(name: str) -> Callable[[], Bot]:
    module, _, attribute = name.partition(":")
    if os.getcwd() not in sys.path:
        sys.path.append(os.getcwd())
    try:
        bot: Callable[[], Bot] = getattr(import_module(module), attribute)
    except (Exception, SystemExit) as error:  # it is the user's module that runs
        raise ContentError(f"--bot needs module:Class, and {name!r} gave: {error}.") from error
    if not all(callable(getattr(bot, method, None)) for method in ("act", "answer")):
        raise ContentError(f"{name} needs the methods act(view, said) and answer(view, question).")
    return bot


class Match:
    """A bot at a game."""

    def __init__(self, game: Game, bot: Bot) -> None:
        self.game, self.bot = game, bot
        self.deepest = self.declined = 0
        self._said: list[str] = []
        self._began = self._turn = game.view.status().turn
        self._idle = 0

    def advance(self) -> Report:
        """By one command or answer."""
        game = self.game
        if question := game.question:
            answer = self.bot.answer(game.view, question)
            self.declined += (
                isinstance(question, YesNo) and question.topic == "die" and answer != "y"
            )
            report = game.answer(answer)
        elif game.view.busy:
            report = game.step(Command("continue"))
        else:
            said, self._said = self._said, []
            report = game.step(self.bot.act(game.view, said))
        for event in report.events:
            if isinstance(event, Message):
                self._said.append(event.text)
            elif isinstance(event, Page):
                self._said.append(" ".join(filter(None, (event.title, *event.lines))))
        status = game.view.status()
        self._turn, self._idle = status.turn, (self._idle + 1) * (status.turn == self._turn)
        self.deepest = max(self.deepest, status.depth)
        return report

    def verdict(self, most_turns: int) -> tuple[str, str] | None:
        """How it has ended, and why."""
        if ending := self.game.view.ending:
            return ending.outcome, ending.cause
        if self._idle > _PATIENCE:
            return "stuck", "no time is passing"
        return ("stuck", "out of turns") if self._turn - self._began >= most_turns else None


def play(bot: str, most_turns: int, setup: Setup) -> Result:
    """An exception, in a rule or in the bot, is that game's result and stops no other."""
    match, make_bot = None, find_bot(bot)
    try:
        match = Match(Game._from_setup(setup), make_bot())
        while not (verdict := match.verdict(most_turns)):
            match.advance()
    except (Exception, SystemExit) as error:
        verdict = "crashed", f"{type(error).__name__}: {error}"
    result = result_of(setup, *verdict)
    if match is None:
        return result
    status = match.game.view.status()
    depth = max(match.deepest, status.depth)
    return result._replace(
        turns=status.turn, max_depth=depth, xl=status.level, declined=match.declined
    )
