"""How a role lives."""

from typing import Annotated, Literal

from msgspec import Meta

from palehorse.content.schema.bounds import Percent, Small
from palehorse.content.schema.names import ObjectName, SpeciesName, SpellbookName
from palehorse.content.terms import Entry
from palehorse.content.traits import Trait

Misdeed = Literal["meat", "defacing", "gluttony", "undermining", "exhuming", "toppling", "poison"]
Words = Annotated[str, Meta(min_length=1, max_length=40)]


class Customs(Entry, frozen=True):
    """What sets a role apart outside a fight."""

    greeting: Words = "Hello"
    shop_greeting: Words | None = None
    """What a shopkeeper says, if not the `greeting`."""
    farewell: Words = "Goodbye"
    words: dict[ObjectName, Words] = {}
    """The role's own names for objects. Any hero may wish by them."""
    warned_by_title: bool = False
    """Hunger and wounds bring "Wizard needs food, badly!" and the like, as they do for an elf."""
    namesakes: tuple[SpeciesName, ...] = ()
    """The species whose genocide is the hero's own, a man's first and a woman's last. By default,
    the one that has the role's name."""
    traits: tuple[Trait, ...] = ()
    """Unlike intrinsics, these cannot be lost."""
    scruples: dict[Misdeed, Small] = {}
    """The alignment record lost by eating `meat` or `defacing` a historic statue; and, while
    lawful, by `gluttony`, `undermining` a shop, `exhuming` a grave, `toppling` its stone or hitting
    with `poison`. Any other lawful hero loses 1 for the last three, while above -10."""
    fasts: bool = False
    """Being satiated abuses Wisdom, and being weak exercises it."""
    senses_blessings: bool = False
    """Whatever has been seen is known to be blessed, cursed or neither."""
    physician: bool = False
    """A stethoscope tells more, the dead are heard to rise, nurses do no harm, and healing a friend
    earns alignment record whatever the hero's god."""
    assayer: bool = False
    """An uncursed touchstone works as a blessed one."""
    sure_footed: bool = False
    """An earthquake more seldom throws the hero about in a pit."""
    dupe_below: Small = 0
    """The experience level under which shopkeepers charge more and offer less."""
    shoplifts: bool = False
    """Robbing a shop, and making amends, leave the alignment record alone."""
    lock_bonus: dict[ObjectName, tuple[Percent, Percent]] = {}
    """By tool, the percent a turn that is added on doors and on boxes."""
    trap_bonus: Small = 0
    """Taken from the n of the 1 in n to disarm a trap in the floor."""
    burglar: bool = False
    """Experience counts for more against every trap, and so does carrying the quest's artifact."""
    lacquers: tuple[ObjectName, ...] = ()
    """These are made proof against erosion on the role's quest."""
    crowning_book: SpellbookName | None = None
    """Given in place of a crown's sword, unless one is carried or an artifact is wielded."""
