"""What a page may send. Anything else is refused whole."""

import re

import msgspec
from msgspec import Struct

from palehorse.ui import keys
from palehorse.ui.controls import Aim, Button, Order, Pick, Point, Tap, Typed
from palehorse.web.limits import Refusal

_HOVER = re.compile(r'\{"hover": ?-?(0|[1-9][0-9]{0,8})\}')


class Choices(Struct, forbid_unknown_fields=True):
    """Whatever is left empty is picked by the seed."""

    name: str = ""
    role: str = ""
    race: str = ""
    gender: str = ""
    align: str = ""
    descendant: str = ""
    riders: str = ""
    scenario: str = ""
    seed: str = ""
    explore: bool = False
    classic: bool = False
    daily: str = ""
    """The date of the daily game that the page offered."""
    watchable: bool = False


class Tapped(Struct, forbid_unknown_fields=True):
    """One of these, on the control that had that ticket."""

    ticket: int
    button: Button | None = None
    pick: Pick | None = None
    typed: Typed | None = None
    aim: Aim | None = None
    point: Point | None = None
    order: Order | None = None

    @property
    def what(self) -> Tap | None:
        return self.button or self.pick or self.typed or self.aim or self.point or self.order


class Message(Struct, forbid_unknown_fields=True):
    key: str | None = None
    tap: Tapped | None = None
    hover: int | None = None
    """A square."""
    start: Choices | None = None
    share: bool | None = None
    """Whether others may watch."""


def is_a_hover(data: str) -> bool:
    """Without reading it, which a message past its allowance does not deserve."""
    return _HOVER.fullmatch(data) is not None


def read(data: str) -> Message:
    try:
        message = msgspec.json.decode(data, type=Message)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Refusal(f"That message makes no sense here: {error}.") from error
    if sum(part is not None for part in msgspec.structs.astuple(message)) > 1:
        raise Refusal("A message says one thing.")
    if message.key is not None and not keys.is_key(message.key):
        raise Refusal("There is no such key.")
    return message
