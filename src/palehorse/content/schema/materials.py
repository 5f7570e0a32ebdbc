"""Materials."""

from typing import Annotated, Literal

from palehorse.content.schema.bounds import SOME, WEIGHTS, Natural, Percent, Positive, Signed
from palehorse.content.schema.forging import Working
from palehorse.content.schema.names import SpeciesName, names
from palehorse.content.schema.objects import Tag, ToolUse
from palehorse.content.schema.places import Flag
from palehorse.content.terms import Category, Colour, Entry, Erosion
from palehorse.content.traits import Trait

Shape = Literal["any", "sharp", "blade", "blunt"]
"""Sharp is any edge or point; a blade is a dagger, knife, axe, sword or mattock."""


class Hatred(Entry, frozen=True):
    by: frozenset[Trait]
    who: str
    """The same, in words."""
    unless: frozenset[Trait] = frozenset()
    die: Positive = 6
    """Extra damage from any contact. The hero takes half that die for handling it."""
    unbearable: bool = False
    """It cannot be handled at all, even through gloves."""


class Material(Entry, frozen=True):
    name: str
    adjective: Annotated[str, SOME]
    """As in "wooden"."""
    colour: Colour
    density: Positive
    """An object's weight moves by the ratio of this to its base material's."""
    price: Positive
    """Likewise for its price."""
    ac: Signed
    """Armor's AC moves by the difference from its base material's."""
    metal: bool = False
    """Metal armor hampers casting and always grants at least one point."""
    hard: bool = False
    """A hard helmet turns falling rocks."""
    soft: bool = False
    """A soft weapon does nothing to thick skin."""
    organic: bool = False
    """It can be eaten by what devours."""
    brittle: bool = False
    """It may shatter."""
    stony: bool = False
    """It streaks a touchstone in its colour, and stone to flesh works on it."""
    scratches: str = ""
    """The marks that it leaves on a stone, as in "silvery"."""
    splits: bool = False
    """A weapon of it divides a pudding."""
    animal: Literal["killed", "farmed"] | None = None
    """Eating the first is not vegetarian, and the second is not vegan."""
    kindling: bool = False
    """A fiery artifact burns a body of it right up."""
    burns_one_part_in: Natural = 0
    """A fire trap takes at least that share of the hit points of a body of it."""
    not_for: frozenset[Literal[Category, Tag, ToolUse]] = frozenset()
    """Objects of these classes, tags and uses are never made of it."""
    erodes: tuple[Erosion, ...] = ()
    damage: dict[Shape, Signed] = {}
    """Added by a weapon of that shape."""
    spectral_damage: int | None = None
    """Added against a shade, which any material without this passes through."""
    cancellation: int = 0
    """The least magic cancellation that body armor gives."""
    soaks_drain: bool = False
    wards_illness: Percent = 0
    """Percent for each piece of armor worn."""
    scarce_in: Flag | None = None
    """It is seldom made on a level with this flag."""
    golem: SpeciesName | None = None
    """What polymorph raises from a pile of it."""
    hatred: Hatred | None = None
    forging: Working | None = None
    """Without it, nothing can be remade in this at a forge."""


MaterialList = Annotated[dict[Annotated[str, names("materials", also=("base",))], int], WEIGHTS]
