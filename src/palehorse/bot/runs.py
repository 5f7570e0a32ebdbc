"""Playing a bot through one game, and through many on several processes or a cluster."""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from importlib import import_module
from typing import Any, NamedTuple, Protocol

from palehorse.api import Answer, Command, Game, Message, Question, Report, View
from palehorse.content.reading import ContentError
from palehorse.engine.setup import Setup
from palehorse.storage import workers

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


def find_bot(name: str) -> Callable[[], Bot]:
    module, _, attribute = name.partition(":")
    if os.getcwd() not in sys.path:
        sys.path.append(os.getcwd())
    try:
        bot: Callable[[], Bot] = getattr(import_module(module), attribute)
    except Exception as error:  # it is the user's module that runs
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
            self.declined += question.prompt == "Die?" and answer != "y"
            report = game.answer(answer)
        elif game.view.busy:
            report = game.step(Command("continue"))
        else:
            said, self._said = self._said, []
            report = game.step(self.bot.act(game.view, said))
        self._said += [event.text for event in report.events if isinstance(event, Message)]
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
    match = None
    try:
        match = Match(Game._from_setup(setup), find_bot(bot)())
        while not (verdict := match.verdict(most_turns)):
            match.advance()
    except (Exception, SystemExit) as error:
        verdict = "crashed", f"{type(error).__name__}: {error}"
    if match is None:
        return Result(setup.seed, *verdict, race=setup.race or "")
    status, race = match.game.view.status(), setup.race or ""
    depth = max(match.deepest, status.depth)
    return Result(setup.seed, *verdict, status.turn, depth, status.level, race, match.declined)


def play_all(
    bot: str, most_turns: int, setups: Sequence[Setup], jobs: int, scheduler: str | None = None
) -> Iterator[Result]:
    """In the order of the setups, however many play at once."""
    one = partial(play, bot, most_turns)
    if scheduler:
        yield from _on_a_cluster(one, setups, scheduler)
    elif jobs == 1:
        yield from map(one, setups)
    else:
        yield from _in_processes(one, setups, jobs)


def _lost(setup: Setup) -> Result:
    return Result(setup.seed, "crashed", "its process died", race=setup.race or "")


def _in_processes(
    one: Callable[[Setup], Result], setups: Sequence[Setup], jobs: int
) -> Iterator[Result]:
    """A process that dies breaks its pool, so the next game is tried alone to see if it was why."""
    done, alone = 0, False
    while done < len(setups):
        batch = setups[done : done + (1 if alone else 500 * jobs)]
        pool, was_alone, alone = workers.pool(min(jobs, len(batch))), alone, False
        try:
            for future in [pool.submit(one, setup) for setup in batch]:
                yield future.result()
                done += 1
        except BrokenProcessPool:
            yield from [_lost(setups[done])] * was_alone
            done, alone = done + was_alone, not was_alone
        finally:
            workers.stop(pool)


def _on_a_cluster(
    one: Callable[[Setup], Result], setups: Sequence[Setup], address: str
) -> Iterator[Result]:
    from distributed import Client, KilledWorker

    with Client(address, timeout=10) as client:  # type: ignore[no-untyped-call]
        for setup, future in zip(setups, client.map(one, setups, pure=False), strict=True):
            try:
                yield future.result()
            except KilledWorker:
                yield _lost(setup)
