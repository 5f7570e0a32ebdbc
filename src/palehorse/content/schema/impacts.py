"""Words for sorts of object, and for what a creature is hit by."""

from typing import Annotated, Final

from palehorse.content.schema.names import names
from palehorse.content.terms import Entry

WAYS: Final = ("melee", "reach", "missile")
"""How a blow can arrive. Anything else is magic."""
ENERGIES: Final = ("fire", "cold", "shock", "acid", "magic-missile", "force")
_OF_THINGS = ("metals", "sharp", "blade", "blunt", "jewel", "lit")
_OF_BLOWS = (*WAYS, *ENERGIES, "unarmed", "mighty")
_TABLES = ("materials", "skills", "object classes")

Sorts = tuple[Annotated[str, names(*_TABLES, also=_OF_THINGS)], ...]
"""An object is of these if any one word fits it."""
Impacts = tuple[Annotated[str, names(*_TABLES, also=_OF_THINGS + _OF_BLOWS)], ...]


class Choosy(Entry, frozen=True, kw_only=True):
    """Whatever may depend on what a creature was hit by."""

    by: Impacts = ()
    """One of these. Without it, any blow that carries no fire, cold or the like."""
    and_by: Impacts = ()
    """And one of these."""
    not_by: Impacts = ()
    """And none of these."""

    @property
    def is_choosy(self) -> bool:
        return bool(self.by or self.and_by or self.not_by)

    def fits(self, words: frozenset[str]) -> bool:
        plain = not words.isdisjoint(WAYS) and words.isdisjoint(ENERGIES)
        first = not words.isdisjoint(self.by) if self.by else plain
        second = not self.and_by or not words.isdisjoint(self.and_by)
        return first and second and words.isdisjoint(self.not_by)
