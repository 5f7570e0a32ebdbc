"""A role's quest, and its speeches."""

from typing import Annotated, Literal

from msgspec import Meta

from palehorse.content.schema.bounds import SOME, Percent, may_use
from palehorse.content.schema.names import ArtifactName, BranchName, SpeciesName
from palehorse.content.terms import Entry

Speech = Literal[
    "call", "reminder", "too-green", "impure", "apostate", "dismissal", "assign", "encourage",
    "barred", "nemesis", "victory", "prize", "thanks", "afterwards",
]  # fmt: skip
QuestLine = Annotated[str, may_use("name", "god", "level", "record")]


class Quest(Entry, frozen=True):
    branch: BranchName
    leader: SpeciesName
    """On the branch's first level."""
    nemesis: SpeciesName
    artifact: ArtifactName
    level: Annotated[int, Meta(ge=1, le=30)]
    """The experience level that the leader asks for."""
    record: Percent
    """And the alignment record."""
    lines: dict[Speech, Annotated[tuple[QuestLine, ...], SOME]]
    """Every one of the speeches."""
