"""Fields that name another entry. The loader checks each against the table that it says."""

from typing import Annotated

from msgspec import Meta


def names(*tables: str, also: tuple[str, ...] = (), wishes: bool = False) -> Meta:
    """A table is a section of a pack, or one of `references.DERIVED`."""
    return Meta(extra={"names": tables, "also": also, "wishes": wishes})


WISH = "wish: "
# fmt: off
_NETHACKS_ROLES = (
    "Archeologist", "Barbarian", "Caveman", "Healer", "Knight", "Monk", "Priest", "Ranger", "Rogue",
    "Samurai", "Tourist", "Valkyrie",
)
# fmt: on

SpeciesName = Annotated[str, names("monsters")]
ObjectName = Annotated[str, names("objects")]
TrapName = Annotated[str, names("traps")]
EffectName = Annotated[str, names("effects")]
MonsterSpellName = Annotated[str, names("monster-spells")]
SpellListName = Annotated[str, names("spell-lists")]
PowerName = Annotated[str, names("powers")]
ArtifactName = Annotated[str, names("artifacts")]
MaterialName = Annotated[str, names("materials")]
MaterialListName = Annotated[str, names("material-lists")]
PoolName = Annotated[str, names("appearances")]
RechargeName = Annotated[str, names("recharging")]
GearName = Annotated[str, names("gear")]
VoiceName = Annotated[str, names("voices")]
RoleName = Annotated[str, names("roles")]
RaceName = Annotated[str, names("races")]
BranchName = Annotated[str, names("branches")]
LevelName = Annotated[str, names("levels")]
FeatName = Annotated[str, names("feats", "monsters")]
SpeechName = Annotated[str, names("speeches")]
LairName = Annotated[str, names("lairs")]
LandmarkName = Annotated[str, names("landmarks", "branches")]
SkillName = Annotated[str, names("skills")]
SpellbookName = Annotated[str, names("spellbooks")]
TerrainName = Annotated[str, names("terrains")]

AnyRoleName = Annotated[str, names("roles", also=_NETHACKS_ROLES)]
SpeciesOrClass = Annotated[str, names("monsters", "monster classes")]
MonsterChoice = Annotated[str, names("monsters", "monster classes", also=("random",))]
ItemChoice = Annotated[
    str, names("objects", "artifacts", "object classes", also=("random",), wishes=True)
]
