"""What gods, monsters and shopkeepers say, and how a game opens and ends."""

from typing import Annotated, Literal

from palehorse.content.schema.bounds import SOME, may_use
from palehorse.content.schema.names import SpeciesName, names
from palehorse.content.schema.stories import PARTICULARS, Passage
from palehorse.content.terms import Entry

Said = Annotated[str, SOME, may_use(*PARTICULARS)]
# fmt: off
GodOccasion = Literal[
    "charge", "pleased", "displeased", "angry", "smiting", "gift", "crowning", "converting",
    "altar", "amulet", "usurping", "refusing", "overhearing",
]
MonsterOccasion = Literal[
    "greeting", "taunt", "amulet", "chat", "peaceful", "demand", "bribed", "refused", "touch",
    "dying", "stoned", "rising",
]
ShopOccasion = Literal[
    "greeting", "again", "pricing", "thanks", "chat", "refusal", "short", "rage", "threat",
]
Finale = Literal["ascension", "disgrace", "oblivion", "escape", "quitting", "death"]
Memory = Literal[
    "accompanied", "mounted", "quest-done", "crowned", "converted", "revived", "rider-killed",
    "swift", "slow", "brief", "deep", "amulet", "fake", "first-level", "gehennom", "astral",
    "near-altar", "petrified", "dead",
]
_REMEMBERED = (
    "turns", "pets", "steed", "deaths", "DEATHS", "riders", "leader", "nemesis", "title", "rival",
)
# fmt: on


class Recollection(Passage, frozen=True):
    """A paragraph of an ending."""

    text: Annotated[str, SOME, may_use(*PARTICULARS, *_REMEMBERED)]
    """It may also use `{turns}`, `{pets}`, `{steed}`, `{deaths}`, `{riders}`, `{leader}`,
    `{nemesis}`, `{title}` and `{rival}`."""
    when: tuple[Memory, ...] = ()
    """All of these are so."""
    gods: tuple[str, ...] = ()
    """The hero serves one of these."""
    causes: tuple[str, ...] = ()
    """One of these is part of the cause of death."""
    before: str = ""
    """For a topic that we lack, the one of ours that it comes before. By default, the last."""


class Endings(Entry, frozen=True):
    """A pack's passages are tried before ours on the same topic."""

    ascension: tuple[Recollection, ...] = ()
    disgrace: tuple[Recollection, ...] = ()
    """The Amulet was given to another god."""
    oblivion: tuple[Recollection, ...] = ()
    """Or to Moloch."""
    escape: tuple[Recollection, ...] = ()
    quitting: tuple[Recollection, ...] = ()
    death: tuple[Recollection, ...] = ()


class Talk(Entry, frozen=True):
    """A list takes the place of ours for that speaker and occasion, and an empty one is silence."""

    openings: dict[Annotated[str, names("roles", also=("any",))], Said] = {}
    """By role; `any` is for a role that has none. A blank line parts paragraphs."""
    endings: Endings = Endings()
    gods: dict[str, dict[GodOccasion, tuple[Said, ...]]] = {}
    """By name, or by alignment for a god who has nothing of their own to say."""
    monsters: dict[SpeciesName, dict[MonsterOccasion, tuple[Said, ...]]] = {}
    """A line in quotation marks is speech; any other follows the monster's name, if it is seen."""
    trades: dict[Annotated[str, names("trades")], dict[ShopOccasion, tuple[Said, ...]]] = {}
    """Written as a monster's are."""
    temperaments: dict[str, dict[ShopOccasion, tuple[Said, ...]]] = {}
    """Likewise. One that has a keeper's name is that keeper's alone."""
    keepers: dict[str, str] = {}
    """The temperament of each. Any other keeper's is picked by the name."""
