"""A command, with what to say to whatever it asks."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from palehorse.api import Answer, Command, Line, Menu, Question, Where, WhichItem, WhichWay, YesNo


class Plan(NamedTuple):
    verb: str
    why: str
    items: str = ""
    """A letter for each object that it asks for."""
    way: str = ""
    spot: int | None = None
    rows: tuple[int, ...] = ()
    text: str = ""
    agree: tuple[str, ...] = ()
    """It says yes to a prompt with any of these words, and no to the rest."""
    times: int = 1
    pause: int = 0
    """Turns before it may be tried again, for what can take time and get nowhere."""

    def command(self) -> Command:
        """An answer that is sure to be asked for goes with it, which saves the game a replay."""
        early: tuple[Answer, ...] = ()
        if self.verb in ("move", "step", "fight"):
            early = (self.way,)
        elif self.verb == "travel":
            early = (self.spot,)
        elif self.verb == "cast":
            early = (((self.rows[0], 0),), *[self.way] * bool(self.way))
        return Command(self.verb, early, self.times)


Plans = Iterator[Plan]
"""In order of preference. The next is wanted only if the game refused the last."""


def reply(plan: Plan, question: Question[Any]) -> tuple[Answer, Plan]:
    """The answer, and what is left of the plan."""
    match question:
        case YesNo():
            return _yes_or_no(plan, question), plan
        case WhichItem() if plan.items and question.accepts(plan.items[0]):
            return plan.items[0], plan._replace(items=plan.items[1:])
        case WhichWay() if plan.way:
            return plan.way, plan
        case Where():
            return plan.spot if plan.verb != "travel" else None, plan
        case Line() if plan.text:
            return plan.text, plan._replace(text="")
        case Menu():
            rows = plan.rows or ((0,) if plan.verb != "pickup" else ())
            picks = tuple((row, 0) for row in rows if row < len(question.rows))
            return picks if question.accepts(picks) else None, plan
    return None, plan


def _yes_or_no(plan: Plan, question: YesNo) -> str:
    if "y" in question.choices and any(words in question.prompt for words in plan.agree):
        return "y"
    if plan.text and plan.text in question.choices:
        return plan.text
    return "n" if "n" in question.choices else question.choices[-1]
