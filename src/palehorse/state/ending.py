"""How a game ended."""

from typing import Literal

from palehorse.state.record import Record

Outcome = Literal["died", "ascended", "escaped", "quit"]


class Ending(Record):
    outcome: Outcome
    cause: str
    """As the tombstone has it: "killed by a newt"."""
    helpless: str = ""
    killer: str = ""
    """A species."""
    petrified: bool = False
