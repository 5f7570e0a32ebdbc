"""Fields that name another entry. The loader checks each against the table that it says."""

from typing import Annotated

from msgspec import Meta

SpeciesName = Annotated[str, Meta(extra={"names": "monsters"})]
ObjectName = Annotated[str, Meta(extra={"names": "objects"})]
TrapName = Annotated[str, Meta(extra={"names": "traps"})]
EffectName = Annotated[str, Meta(extra={"names": "effects"})]
MonsterSpellName = Annotated[str, Meta(extra={"names": "monster-spells"})]
SpellListName = Annotated[str, Meta(extra={"names": "spell-lists"})]
PowerName = Annotated[str, Meta(extra={"names": "powers"})]
