"""Kinds of trap."""

from typing import Literal

from palehorse.content.schema.bounds import Natural, Positive, Symbol
from palehorse.content.schema.names import ObjectName, SpeciesName, SpeciesOrClass
from palehorse.content.terms import Colour, Entry

# fmt: off
TrapKind = Literal[
    "arrow trap", "dart trap", "falling rock trap", "squeaky board", "bear trap", "land mine",
    "rolling boulder trap", "sleeping gas trap", "rust trap", "fire trap", "pit", "spiked pit",
    "hole", "trap door", "teleportation trap", "level teleporter", "magic portal", "web",
    "statue trap", "magic trap", "anti-magic field", "polymorph trap",
    "vibrating square",
]
# fmt: on


class TrapType(Entry, frozen=True):
    name: TrapKind
    colour: Colour
    symbol: Symbol = "^"
    weight: Natural = 7
    """Among the traps allowed on a level; 0 is never random."""
    from_difficulty: int = 1
    needs: Literal["teleport", "level-below", "inferno"] | None = None
    grounded: bool = False
    """It misses whatever is in the air."""
    gapes: bool = False
    """An opening, which also misses what clings to the ceiling or is long enough to span it."""
    airborne_one_in: Positive = 1
    """How seldom a trap that is not grounded goes off under something in the air."""
    unavoidable: bool = False
    obvious: bool = False
    torn_by: tuple[SpeciesOrClass, ...] = ()
    """The species and classes of monster that break it by walking in."""
    tenant: SpeciesName | None = None
    """The species that sits in one when its level is made."""
    salvage: ObjectName | None = None
    """The object that disarming it yields."""
    disarm_one_in: Natural = 0
    """0 is never."""
