"""The particular species, objects and materials that the rules call for."""

from typing import Annotated

from palehorse.content.schema.bounds import SOME, WEIGHTS, WHOLE
from palehorse.content.schema.names import (
    ArtifactName,
    MaterialName,
    ObjectName,
    SpeciesName,
    SpeciesOrClass,
    SpellbookName,
)
from palehorse.content.terms import Alignment, Category, Entry


class Rising(Entry, frozen=True):
    """What a hero who was killed by the undead comes back as, in bones."""

    killer: SpeciesOrClass
    form: SpeciesName
    kin: SpeciesName | None = None
    """Only for a race with this kin."""


class Crown(Entry, frozen=True):
    title: str
    gifts: tuple[ArtifactName, ...] = ()
    """The first that does not exist yet."""


class Staples(Entry, frozen=True):
    gold: ObjectName
    """Money."""
    corpse: ObjectName
    statue: ObjectName
    boulder: ObjectName
    """It blocks a square, and can be pushed."""
    rock: ObjectName
    """Rubble, and what falls from a ceiling."""
    water: ObjectName
    """What an altar blesses, and a potion is diluted to."""
    egg: ObjectName
    """What is laid."""
    tin: ObjectName
    """What a tinning kit makes."""
    fruit: ObjectName
    """What the `fruit` option renames."""
    saddle: ObjectName
    """For a steed that comes with one."""
    ball: ObjectName
    """With `chain`, a punishment."""
    chain: ObjectName
    arrow: ObjectName
    """What an artifact is invoked for."""
    acid_spit: ObjectName
    blinding_spit: ObjectName
    bad_mixture: ObjectName
    """What alchemy makes when it is left to chance and goes badly."""
    explorers_wand: ObjectName
    """The gift of explore mode, with three charges."""
    crowning_page: SpellbookName
    """Where a book that a god gives at a crowning lies open."""
    crowns: dict[Alignment, Crown]
    """For a god with no `title`, or no `crown-gifts`, of its own."""
    turning: SpellbookName
    """The spell that #turn casts."""
    emergency_spells: tuple[SpellbookName, ...]
    """A role's `casting.emergency` makes these easier or harder."""
    closet_escape: ObjectName
    """Left in a closet that has no way out."""
    chest: ObjectName
    """A throne room's coffers, and a third of other rooms' boxes."""
    box: ObjectName
    """The rest of them."""
    tree_fruit: Annotated[tuple[ObjectName, ...], SOME]
    """Kicking a tree brings down any. Felling it leaves the first."""
    seaweed: ObjectName
    """It grows in a level's water."""
    plenty_treats: dict[ObjectName, ObjectName]
    """What a horn of plenty gives, one time in seven, in place of a food."""
    meats: dict[Category, ObjectName]
    """What stone to flesh makes of each class of stone object."""

    stone: MaterialName
    """What petrification makes of a golem."""
    flesh: MaterialName
    """What stone to flesh makes of one."""
    ironwork: MaterialName
    """Of bars and of a pit's spikes."""

    human: SpeciesName
    """Whose corpse a grave holds, and what a petrified hero is a statue of."""
    ghost: SpeciesName
    """It haunts bones and untended temples."""
    slime: SpeciesName
    """What the slimed become."""
    risings: tuple[Rising, ...]
    """The first that fits."""
    grave_guard: SpeciesName
    """It objects to writing on a headstone."""
    grave_tenants: tuple[SpeciesOrClass, ...]
    """Digging up a grave finds one of these, or nobody, or twice as often a corpse."""
    shopkeeper: SpeciesName
    priest: SpeciesName
    high_priest: SpeciesName
    vault_guard: SpeciesName
    vault_owner: SpeciesName
    """A vault's guard leaves anybody who gives this name."""
    avenging_angel: SpeciesName
    """Sent in place of a guardian to a hero who causes conflict."""
    minions: dict[Alignment, Annotated[tuple[SpeciesName, ...], SOME]]
    """Whom an angry god sends. One with no list sends a demon."""
    fountain_nymph: SpeciesName
    fountain_snake: SpeciesName
    fountain_demon: SpeciesName
    sink_vermin: SpeciesName
    sink_elemental: SpeciesName
    sink_pudding: SpeciesName
    sink_callers: tuple[SpeciesName, SpeciesName]
    """Who answers a woman's kick, and who a man's."""
    tree_swarm: SpeciesName
    rubble_dwellers: Annotated[tuple[SpeciesName, ...], SOME]
    """Roused by digging on the Plane of Earth."""
    swamp_fish: Annotated[dict[SpeciesOrClass, int], WEIGHTS, WHOLE]
    """By weight. Given whole."""
    swamp_growth: SpeciesOrClass
    """On a swamp's dry squares."""
    djinni: SpeciesName
    """It lives in a magic lamp, and may grant a wish."""
    camera_demons: tuple[SpeciesName, SpeciesName]
    """In a broken camera: the first a third of the time."""
    shriek_answer: SpeciesName
    """One in thirteen of those that a shriek calls up."""
    storm: SpeciesName
    """What a cloud's lightning counts as coming from."""
