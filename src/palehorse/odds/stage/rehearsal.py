"""The context in which the calculator runs a rule."""

from collections.abc import Iterable
from typing import TypeVar

from palehorse.rules.context import Context, Fate
from palehorse.rules.questions import Answer, Question, Where, WhichWay
from palehorse.state.creature import Creature
from palehorse.state.geometry import Spot, direction_of, step_toward
from palehorse.state.world import World

T = TypeVar("T")


class Rehearsal(Context):
    rehearsal = True
    assumed: tuple[str, ...] = ()
    """What was taken for granted in making its hero, for the answer to say."""
    home: World | None = None
    """The same world, with the level and the dungeon that the cell stands in for."""
    foe_id: int = 0
    aim: Spot = 0
    """While the hero attacks: the square that answers a rule's "where?" and "which way?"."""
    fates: list[tuple[Fate, Creature]] | None = None
    """A list, if the question is about one attack and looks no further."""
    parts: tuple[int, ...] | None = None
    """Of a volley, the only ones to carry out."""
    volleyed: int = 0
    """How many parts the last one had."""

    def say(self, text: str) -> None:
        """Nobody is listening."""

    def ask(self, question: Question[T]) -> T | None:
        return question.value(self._answer(question)) if self.aim else None

    def _answer(self, question: object) -> Answer:
        if isinstance(question, WhichWay):
            return direction_of(step_toward(self.you.spot, self.aim))
        return self.aim if isinstance(question, Where) else None

    def witness(self, fate: Fate, who: Creature) -> None:
        if self.fates is not None:
            self.fates.append((fate, who))

    def is_answered(self) -> bool:
        return self.fates is None

    def volley(self, count: int) -> Iterable[int]:
        self.volleyed = count
        return range(count) if self.parts is None else self.parts

    def duration(self, count: int, sides: int) -> int:
        return self.dice.roll(count, sides) if self.fates is None else count

    @property
    def foe(self) -> Creature | None:
        """The monster asked about, while it is here."""
        for who in [*self.level.monsters.values(), *self.level.swallowed]:
            if who.id == self.foe_id or not self.foe_id:
                return who
        return None
