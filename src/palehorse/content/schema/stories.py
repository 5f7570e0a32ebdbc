"""What a voice tells the hero, and what the hero may be remembered for."""

from typing import Annotated

from palehorse.content.schema.bounds import SOME, may_use
from palehorse.content.schema.effects import Conditions
from palehorse.content.schema.names import FeatName, RaceName, RoleName
from palehorse.content.terms import Conduct, Entry

# fmt: off
PARTICULARS = (
    "name", "NAME", "rank", "RANK", "a rank", "god", "God", "GOD", "role", "race", "*/*",
)
# fmt: on


class Passage(Entry, frozen=True):
    """A paragraph, for a hero of whom all that it asks is true."""

    text: Annotated[str, may_use(*PARTICULARS)]
    """`{name}`, `{rank}` and `{god}` are the hero's, and in capitals if so written. So are
    `{a rank}`, `{role}` and `{race}`, and a pair such as `{lad/lass}` goes by gender."""
    topic: str = ""
    """Of the passages on one topic, only the first that fits is told."""
    roles: tuple[RoleName, ...] = ()
    races: tuple[RaceName, ...] = ()
    conduct: Conduct | None = None
    """It has been kept."""
    only: Conditions = ()
    unless: Conditions = ()
    since: tuple[FeatName, ...] = ()
    """All of these have been achieved."""
    until: tuple[FeatName, ...] = ()
    """None of these has."""


class Speech(Entry, frozen=True):
    name: str
    passages: Annotated[tuple[Passage, ...], SOME]
    title: str = ""
    """Of its page. Without one, each passage is a message."""


class Feat(Entry, frozen=True):
    """Something that a mechanism or a prize achieves. To kill a unique monster is one already."""

    name: str
    deed: str
    """As the chronicle has it: "opened the gates"."""
    insight: str = ""
    """What enlightenment says from then on."""
