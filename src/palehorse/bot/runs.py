"""Playing a bot through one game, and through many on several processes or a cluster."""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from importlib import import_module
from typing import Any, NamedTuple, Protocol

from palehorse.api import Command, Game, Question, View
from palehorse.content.reading import ContentError
from palehorse.engine.setup import Setup
from palehorse.rules.events import Message
from palehorse.rules.questions import Answer

_PATIENCE = 500
"""Inputs that take no time, after which a bot is stuck."""


class Bot(Protocol):
    def act(self, view: View, said: list[str]) -> Command: ...
    def answer(self, view: View, question: Question[Any]) -> Answer: ...


class Result(NamedTuple):
    seed: int
    ended: str
    cause: str
    turns: int
    max_depth: int
    xl: int
    race: str


def find_bot(name: str) -> Callable[[], Bot]:
    module, _, attribute = name.partition(":")
    if os.getcwd() not in sys.path:
        sys.path.append(os.getcwd())
    try:
        bot: Callable[[], Bot] = getattr(import_module(module), attribute)
    except (ImportError, AttributeError, ValueError, TypeError, SyntaxError) as error:
        raise ContentError(f"--bot needs module:Class, and {name!r} gave: {error}.") from error
    return bot


def _play_out(game: Game, bot: Bot, most_turns: int, depths: list[int]) -> tuple[str, str]:
    said: list[str] = []
    turn = idle = 0
    first = game.view.status().turn
    while (view := game.view).ending is None:
        status = view.status()
        turn, idle = status.turn, idle + 1 if status.turn == turn else 0
        depths[0] = max(depths[0], status.depth)
        if idle > _PATIENCE or turn - first >= most_turns:
            return "stuck", "no time is passing" if idle > _PATIENCE else "out of turns"
        if question := game.question:
            report = game.answer(bot.answer(view, question))
        else:
            report, said = game.step(bot.act(view, said)), []
        said += [event.text for event in report.events if isinstance(event, Message)]
    return view.ending.outcome, view.ending.cause


def play(bot: str, most_turns: int, setup: Setup) -> Result:
    """An exception, in a rule or in the bot, is that game's result and stops no other."""
    game, depths = None, [0]
    try:
        game = Game.from_setup(setup)
        ended, cause = _play_out(game, find_bot(bot)(), most_turns, depths)
    except Exception as error:
        ended, cause = "crashed", f"{type(error).__name__}: {error}"
    status = game.view.status() if game else None
    turn, depth, level = (status.turn, status.depth, status.level) if status else (0, 0, 0)
    return Result(setup.seed, ended, cause, turn, max(depths[0], depth), level, setup.race or "")


def play_all(
    bot: str, most_turns: int, setups: Sequence[Setup], jobs: int, scheduler: str | None = None
) -> Iterator[Result]:
    """In the order of the setups, however many play at once."""
    one = partial(play, bot, most_turns)
    if scheduler:
        from distributed import Client

        with Client(scheduler, timeout=10) as client:  # type: ignore[no-untyped-call]
            yield from (future.result() for future in client.map(one, setups, pure=False))
    elif jobs == 1:
        yield from map(one, setups)
    else:
        pool = ProcessPoolExecutor(jobs)
        try:
            yield from pool.map(one, setups)
        finally:
            pool.shutdown(wait=False, cancel_futures=True)
