"""Everything that can be done to a game, as data. A snapshot and what followed it make the game."""

from msgspec import Struct

from palehorse.engine.clock import Command
from palehorse.engine.game import Game, Report
from palehorse.rules.questions import Answer
from palehorse.world.world import Options


class Step(Struct, tag="s", array_like=True):
    command: Command


class Reply(Struct, tag="r", array_like=True):
    answer: Answer


class Configure(Struct, tag="c", array_like=True):
    options: Options


class Fault(Struct, tag="f", array_like=True):
    """A rule crashed, and its command was taken back."""


Input = Step | Reply | Configure | Fault


def apply(game: Game, entry: Input) -> Report:
    match entry:
        case Step():
            return game.step(entry.command)
        case Reply():
            return game.answer(entry.answer)
        case Configure():
            game.configure(entry.options)
        case Fault():
            game.abandon()
    return Report([])
