"""Strata: the stretches of a branch that have a look of their own."""

from typing import Annotated, Literal

from msgspec import Meta

from palehorse.content.roll import Roll
from palehorse.content.schema.bounds import Percent
from palehorse.content.schema.names import BranchName
from palehorse.content.schema.places import Placement
from palehorse.content.terms import Colour, Entry


class Shaping(Entry, frozen=True):
    """One pass over a level's plain rooms. None bars a way."""

    kind: Literal["grow", "corners", "apse", "pillars", "pool", "vent", "erode", "widen"]
    """Pushes the walls out; cuts the corners; adds a bay; sets rows of pillars; floods an edge,
    away from doors and stairs; adds a hollow behind bars; makes the walls ragged; or widens the
    corridors outside the doors."""
    percent: Percent = 100
    """Of the rooms."""
    size: Annotated[int, Meta(ge=1, le=6)] = 2
    """How far it reaches. For pillars, the gap between them."""
    terrain: Literal["wall", "water", "lava", "ice", "tree", "bars"] | None = None
    """Of pillars, a pool or a vent. By default they are wall, water and lava."""


class Stratum(Entry, frozen=True):
    """A level is in the last one that takes it in."""

    name: str
    branch: BranchName = "dungeon"
    depths: Roll | None = None
    """By default, all."""
    floors: Roll | None = None
    """Counted from the branch's first, whatever their depth. By default, all."""
    title: str = ""
    """Follows each of its levels in the overview."""
    arrival: str = ""
    """Said when the hero first comes to it from another level."""
    felt: str = ""
    """In its place, to a hero who cannot see."""
    wall: Colour = "gray"
    floor: Colour = "gray"
    """While it is lit or in view."""
    door: Colour = "brown"
    shaping: Annotated[tuple[Shaping, ...], Meta(max_length=20)] = ()
    """In order, on floors of the `rooms` maker. Shops, lairs and themed rooms are spared."""
    litter: tuple[Placement, ...] = ()
    """Put on those floors, in the open parts of the plain rooms."""

    def takes_in(self, branch: str, floor: int, depth: int) -> bool:
        return branch == self.branch and _spans(self.floors, floor) and _spans(self.depths, depth)


def _spans(span: Roll | None, number: int) -> bool:
    return span is None or span.least <= number <= span.most
