"""How a role fights."""

from typing import Annotated

from msgspec import Meta

from palehorse.content.schema.bounds import Small
from palehorse.content.schema.names import ArtifactName, ObjectName, SkillName, names
from palehorse.content.terms import Entry

Verb = Annotated[str, Meta(pattern="^[a-z]+( [a-z]+)?$")]
MonsterClass = Annotated[str, names("monster classes")]


class Archery(Entry, frozen=True):
    """+1 to hit with any launcher of this one's skill, and +2 with this one."""

    launcher: ObjectName
    missile: ObjectName
    """From that launcher it does 1 more damage, and a volley has one more."""


class Fighting(Entry, frozen=True):
    """What sets a role apart in a fight. Two weapons need only the skill of that name."""

    verb: Verb = "hit"
    """As in "You hit the newt.\""""
    unarmed_verb: Verb | None = None
    """If that differs with no weapon."""
    martial_arts: bool = False
    """A bare hand does d4 and gains more from skill, and kicks are martial."""
    fights_unarmored: bool = False
    """-20 to hit in body armor. With no suit, weapon or shield, +2 and a third of the level."""
    backstabs: bool = False
    """One weapon in melee does up to the hero's level more to a fleeing monster."""
    shatters_with: tuple[ObjectName, ...] = ()
    """With no shield, these can break a foe's weapon as a two-handed one can."""
    chivalrous: bool = False
    """While lawful, an attack on the sleeping, paralysed or fleeing costs a point of alignment."""
    spares_the_peaceful: bool = False
    """An attack on the peaceful or tame costs a point of alignment."""
    horsemanship: bool = False
    """+20% to saddle a beast, and mounting costs it no tameness."""
    whip_flair: Annotated[int, Meta(ge=0, le=3)] = 0
    """Added to what Dexterity gives with an applied whip."""
    archery: Archery | None = None
    good_shot_with: tuple[SkillName, ...] = ()
    """The perk `poor-shot` does not count against these."""
    turning: dict[MonsterClass, Small] = {}
    """With any entry the hero can #turn. By class, the level from which that destroys."""
    catches: tuple[ArtifactName, ...] = ()
    """Thrown from the hand, these come back."""
    spell_focus: ArtifactName | None = None
    """Carried, it doubles what ray spells, striking, undead turning and drain life do."""
    holy_ward: ArtifactName | None = None
    """Worn, it halves the blows of the undead and demons."""
