"""The context in which the calculator runs a rule."""

from typing import TypeVar

from palehorse.rules.context import Context
from palehorse.rules.questions import Question
from palehorse.state.creature import Creature

T = TypeVar("T")


class Rehearsal(Context):
    rehearsal = True

    def say(self, text: str) -> None:
        """Nobody is listening."""

    def ask(self, question: Question[T]) -> T | None:
        return None

    @property
    def foe(self) -> Creature | None:
        return next(iter([*self.level.monsters.values(), *self.level.swallowed]), None)
