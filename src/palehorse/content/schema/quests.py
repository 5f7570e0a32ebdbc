"""A role's quest, and its speeches."""

from typing import Annotated, Literal

from msgspec import Meta

from palehorse.content.schema.bounds import SOME, Percent, Small, may_use
from palehorse.content.schema.names import ArtifactName, BranchName, SpeciesName
from palehorse.content.terms import Entry

Speech = Literal[
    "call", "reminder", "too-green", "impure", "apostate", "dismissal", "assign", "encourage",
    "barred", "nemesis", "victory", "prize", "thanks", "afterwards",
]  # fmt: skip
"""Those that every quest has."""
Occasion = Literal[
    Speech, "home", "home-again", "middle", "middle-again", "lair", "lair-again", "greeting",
    "greeting-again", "banished", "angered", "guardian", "guardian-after", "nemesis-again",
    "nemesis-robbed", "taunt", "no-bell", "returned", "amulet",
]  # fmt: skip
QuestLine = Annotated[str, may_use("name", "rank", "god", "level", "record", "*/*")]


class Quest(Entry, frozen=True):
    branch: BranchName
    leader: SpeciesName
    """On the branch's first level."""
    nemesis: SpeciesName
    """If it is another role's leader, it is hostile to this one and covets the artifact."""
    artifact: ArtifactName
    level: Annotated[int, Meta(ge=1, le=30)]
    """The experience level that the leader asks for."""
    record: Percent
    """And the alignment record."""
    lines: dict[Occasion, Annotated[tuple[QuestLine, ...], SOME]]
    """For each occasion, texts of which one is picked. One with several paragraphs is a page."""
    guardian: SpeciesName | None = None
    """The leader's people, who have lines of their own and avenge a blow at the leader."""
    middle: Annotated[int, Meta(ge=2, le=100)] = 3
    """The floor on which `middle` is said."""
    patience: Small = 7
    """How often a hero may be refused for their record. The next refusal seals the portal."""
    forgiving: bool = False
    """Nothing seals the portal, and an angered leader only fights."""
    coaligned: bool = True
    """The leader and the guardians are of the alignment that the hero started with."""
