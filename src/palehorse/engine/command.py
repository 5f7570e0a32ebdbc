"""What the hero is told to do."""

from msgspec import Struct

from palehorse.rules.questions import Answer


class Command(Struct, frozen=True):
    """A verb from `verbs.VERBS`, with any answers that are known before they are asked for."""

    verb: str
    answers: tuple[Answer, ...] = ()
    count: int = 1
    """How many times to search, wait or move."""


CONTINUE = Command("continue")
