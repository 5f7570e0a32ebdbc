"""The road by which every input reaches a game, so that none is shown before it is safe."""

from typing import Protocol

from palehorse.engine import journal
from palehorse.engine.clock import Command
from palehorse.engine.game import Game, Report
from palehorse.engine.journal import Fault, Input, Reply, Step
from palehorse.rules.events import Message


class Keeper(Protocol):
    """Where a host keeps a game. Whatever writes returns what went wrong, or ""."""

    def find(self, name: str) -> tuple[Game, Report, list[str]] | None: ...
    def record(self, game: Game, entry: Input) -> str: ...
    def keep(self, game: Game) -> str: ...
    def finish(self, game: Game, dumps: dict[str, str]) -> str: ...
    def report(self, game: Game, entry: Input | None, error: Exception) -> str: ...
    def remember(self, option: str, value: bool | str) -> str: ...
    def standings(self) -> list[str]: ...


def send(game: Game, keeper: Keeper | None, entry: Input) -> Report:
    """With no keeper, a rule's exception is raised."""
    if keeper is None:
        return journal.apply(game, entry)
    asked = game.pending
    try:
        report = journal.apply(game, entry)
    except Exception as error:
        if asked and isinstance(entry, Reply):
            entry = Step(Command(asked.verb, (*asked.answers, entry.answer), asked.count))
        return survive(game, keeper, entry, error)
    if problem := keeper.record(game, entry):
        report.events.append(Message(problem))
    return report


def survive(game: Game, keeper: Keeper, entry: Input | None, error: Exception) -> Report:
    where = keeper.report(game, entry, error)
    game.abandon()
    lines = [
        f"Something in the game broke ({type(error).__name__}), so that did not happen.",
        where,
    ]
    lines.append(keeper.record(game, Fault()))
    return Report([Message(line) for line in lines if line])
