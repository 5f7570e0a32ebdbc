"""The schema of materials.toml."""

from typing import Literal

from palehorse.content.schema.places import Flag
from palehorse.content.terms import Colour, Entry, Erosion
from palehorse.content.traits import Trait

Shape = Literal["any", "sharp", "blade", "blunt"]
"""Sharp is any edge or point; a blade is a dagger, knife, axe, sword or mattock."""


class Hatred(Entry, frozen=True):
    by: frozenset[Trait]
    who: str
    """The same, in words."""
    unless: frozenset[Trait] = frozenset()
    die: int = 6
    """Extra damage from any contact. The hero takes half that die for handling it."""
    unbearable: bool = False
    """It cannot be handled at all, even through gloves."""


class Material(Entry, frozen=True):
    name: str
    adjective: str
    colour: Colour
    density: int
    price: int
    ac: int
    metal: bool = False
    """Metal armor hampers casting and always grants at least one point."""
    hard: bool = False
    """A hard helmet turns falling rocks."""
    soft: bool = False
    """A soft weapon does nothing to thick skin."""
    organic: bool = False
    brittle: bool = False
    erodes: tuple[Erosion, ...] = ()
    damage: dict[Shape, int] = {}
    """Added by a weapon of that shape."""
    spectral_damage: int | None = None
    """Added against a shade, which any material without this passes through."""
    cancellation: int = 0
    """The least magic cancellation that body armor gives."""
    soaks_drain: bool = False
    wards_illness: int = 0
    """Percent for each piece of armor worn."""
    scarce_in: Flag | None = None
    golem: str | None = None
    hatred: Hatred | None = None
