"""What a page may send. Anything else is refused whole."""

import re

import msgspec
from msgspec import Struct

from palehorse.web.limits import Refusal

_KEY = re.compile(
    r"(M-)?[^\ud800-\udfff]|LEFT|RIGHT|UP|DOWN|HOME|END|PGUP|PGDOWN|(CLICK|LOOK) \d{1,3} \d{1,3}",
    re.ASCII,
)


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


class Message(Struct, forbid_unknown_fields=True):
    key: str | None = None
    size: tuple[int, int] | None = None
    hover: tuple[int, int] | None = None
    start: Choices | None = None


def read(data: str) -> Message:
    try:
        message = msgspec.json.decode(data, type=Message)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Refusal(f"That message makes no sense here: {error}.") from error
    if message.key is not None and not _KEY.fullmatch(message.key):
        raise Refusal("There is no such key.")
    return message
