"""Effects: chains of a few kinds of step, which every kind of magic and food shares.

In a file, an effect is a name, a step, or a list of those. A name is that of an entry in
`[effects]`, or of a rule in the code, for what is too odd to be made of steps.
"""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta

from palehorse.content.dose import Dose
from palehorse.content.schema.bounds import WHOLE, Natural, Positive, Small, may_use
from palehorse.content.schema.impacts import Choosy, Sorts
from palehorse.content.schema.names import (
    EffectName,
    FeatName,
    MaterialName,
    MonsterSpellName,
    SpeciesName,
    SpeechName,
)
from palehorse.content.schema.traps import TrapKind
from palehorse.content.terms import Attribute, ByBlessing, Element, Entry, Erosion
from palehorse.content.traits import Power as Gift
from palehorse.content.traits import Trait

# fmt: off
Means = Literal[
    "potion", "splash", "vapour", "scroll", "wand", "spell", "tool", "food", "nature",
]
Circumstance = Literal[
    "attended", "turned-to-stone",
    Means, "blessed", "uncursed", "cursed", "muddled", "lit", "upward", "at-war", "hero", "monster",
    "self", "tame", "hostile", "hurt", "helpless", "unholy", "lifeless", "clumsy", "in-lava",
    "alone", "among-sleepers", "saves",
    "ally", "foe", "among-foes", "watched", "laden", "in-passage",
]
AnyonesRule = Literal[
    "aggravate", "scare", "tame", "provoke", "gain-level", "rise", "weaken", "sicken", "water",
    "douse", "inhale-water", "ignite", "unstone", "petrify", "slime", "polymorph-self", "transform",
    "teleport", "teleport-level", "send-away", "shoot-upward", "enchant-weapon", "enchant-armor",
    "destroy-armor", "curse", "remove-curse", "burn-armor", "fire", "earth", "strike", "free",
    "snare", "rebuke-undead", "drain", "cancel", "soften", "digging", "loosen-rock", "fireball",
    "insects", "nasties", "clone", "raise-undead", "touch-of-death", "steady", "fade", "probe",
    "mercy",
]
HerosRule = Literal[
    "gain-ability", "restore-ability", "restore-a-point", "enlightenment", "juice", "protection",
    "detect-monsters", "detect-objects", "detect-gold", "detect-food", "detect-unseen",
    "magic-mapping", "clairvoyance", "identify", "charging", "confuse-monster", "create-familiar",
    "taming", "wish", "genocide", "amnesia", "punishment", "stinking-cloud", "jump", "spark",
    "toggle-speed", "learn", "fortune", "wolfsbane", "brain-food", "lose-intrinsic", "strain",
    "fire-storm", "blizzard", "breathe", "phase", "warp-to-gold", "make-lava",
    "throw-lava", "show-altar", "leave-branch",
]
OnThings = Literal[
    "smash", "scatter", "open", "lock", "probe", "raise", "drain", "cancel", "soften", "transform",
]
# fmt: on
Occasion = Literal["hit", "struck", "felled", "kill", "death", "meal", "turn", "arrival"]
Conditions = tuple[Literal[Circumstance, Trait], ...]
Text = Annotated[str, may_use("a", "A", "b", "B", "a:*", "A:*", "b:*", "B:*")]
GearText = Annotated[str, may_use("a", "A", "b", "B", "it", "It", "[aAbB]:*", "[iI]t:*")]


class Step(Entry, frozen=True, kw_only=True, tag_field="kind", tag=str.lower):
    """What every kind of step may have."""

    needs_a_body: ClassVar[bool] = True

    on: Literal["target", "source", "hero", "near", "in-view"] = "target"
    """Whom it works on. The last two are every other creature that the target has a line to."""
    within: Annotated[int, Meta(ge=1, le=80)] = 1
    """How far `near` reaches."""
    only: Conditions = ()
    """All of these must hold."""
    unless: Conditions = ()
    """None of these may."""
    since: tuple[FeatName, ...] = ()
    """All of these have been achieved."""
    until: tuple[FeatName, ...] = ()
    """None of these has."""
    wielding: Sorts = ()
    """If given, whom it works on must wield such a thing."""
    wearing: Sorts = ()
    """Likewise, of their armor."""
    odds: tuple[Natural, Positive] | None = None
    """So many chances in so many."""
    otherwise: "Effect" = ()
    """What happens if this step does not."""
    told: Text = ""
    """Said first, if the hero sees whom it works on. `{A}` is the source and `{B}` that one."""
    felt: Text = ""
    """In its place, if that is the hero."""
    heard: Text = ""
    """If neither of those was said."""
    unfelt: Text = ""
    """Said last, if it worked on the hero and they could tell no difference."""
    reveals: bool = False
    """A hero who notices learns what kind of object did it."""


class Do(Step, frozen=True):
    """Puts conditions and messages on another effect."""

    needs_a_body: ClassVar[bool] = False
    effect: "Effect"


class Say(Step, frozen=True):
    """Only its messages."""

    needs_a_body: ClassVar[bool] = False


class Grant(Step, frozen=True):
    """A trait, wanted or not."""

    trait: Trait
    turns: Dose | None = None
    """Without it, for good."""
    lasts_if_blessed: bool = False
    renews: bool = False
    """The turns replace those that are left, and do not add to them."""
    halved_by: tuple[Trait, ...] = ()
    irresistible: bool = False
    """Sleep resistance and free action do not keep sleep and paralysis off."""


class Cure(Step, frozen=True):
    """Ends passing traits."""

    traits: tuple[Trait, ...]


class Heal(Step, frozen=True):
    amount: Dose | None = None
    """Without it, all."""
    growth: ByBlessing[Small] = (0, 0, 0)
    """Maximum hit points gained when the healing overflows."""
    cures: ByBlessing[tuple[Trait, ...]] = ((), (), ())
    restores_level: bool = False
    """If blessed."""


class Damage(Step, frozen=True):
    dice: Dose
    element: Element | None = None
    """Whoever resists it takes nothing."""
    halved_by: tuple[Trait, ...] = ()
    """Once for each that the victim has."""
    killer: str = ""
    """What a tombstone says that the hero was killed by, if not the source."""
    never_kills: bool = False
    per_piece: bool = False
    """The dice are rolled once for each piece of armor that `wearing` fits."""


class Ruin(Step, frozen=True):
    """Exposes a pack to an element."""

    element: Literal["fire", "cold", "shock"]


class Haste(Step, frozen=True):
    """A monster goes one step faster, for good."""

    turns: Dose | None = None
    """For which the hero is very fast. Without it, they are fast for good."""


class Slow(Step, frozen=True):
    """One step slower."""


class Vanish(Step, frozen=True):
    """Invisibility, which for a monster is always for good."""

    turns: Dose | None = None


class Shift(Step, frozen=True):
    """Changes one of the hero's attributes."""

    by: Dose
    lowers: bool = False
    attribute: Attribute | None = None
    """Without it, any."""


class Energy(Step, frozen=True):
    """Changes the hero's maximum energy, and what they have by three times that.

    A monster that loses any cannot breathe or cast for so many turns.
    """

    by: Dose
    lowers: bool = False


class Nourish(Step, frozen=True):
    """Feeds the hero or a pet. A diluted potion gives half."""

    amount: Dose


class Summon(Step, frozen=True):
    """Makes monsters beside the target."""

    needs_a_body: ClassVar[bool] = False
    monsters: tuple[SpeciesName, ...] = ()
    """One of these each time. Without it, whatever suits the level."""
    count: Dose = Dose(1)
    side: Literal["own", "hostile", "source"] = "own"
    """As each would be born; or awake, and either hostile or on the side of the source."""


class Lay(Step, frozen=True):
    """Makes a trap under the target, if the floor is bare, and springs it."""

    trap: TrapKind
    tough: bool = False
    """A web that no strength tears and no fire burns."""


class Light(Step, frozen=True):
    """Lights the squares round the target, or darkens them."""

    needs_a_body: ClassVar[bool] = False
    radius: Dose = Dose(5)
    dark: bool = False


class Blast(Step, frozen=True):
    """An explosion round the target."""

    needs_a_body: ClassVar[bool] = False
    dice: Dose
    element: Element | None = None
    """Without it, plain force."""
    killer: str = ""


class Miasma(Step, frozen=True):
    """Bad air round the target. It gathers for a turn, and takes nobody below half health."""

    needs_a_body: ClassVar[bool] = False
    strength: Dose
    """The sides of the die that it rolls each turn."""
    turns: Dose = Dose(3)
    reach: Annotated[int, Meta(ge=0, le=5)] = 1


class Stir(Step, frozen=True):
    """The corpse of a target that has just died will get up, once, if it is left where it lies."""

    needs_a_body: ClassVar[bool] = False
    turns: Dose
    vigour: Annotated[int, Meta(ge=1, le=100)] = 50
    """The percent of its hit points that it has then."""


class Raise(Step, frozen=True):
    """Every whole corpse that the target has a line to gets up now, with half its hit points."""

    radius: Annotated[int, Meta(ge=1, le=20)] = 7


class Tithe(Step, frozen=True):
    """The source takes the best piece of food that the target has loose in its pack."""

    hunger: Dose = Dose(0)
    """The nutrition that one with none loses, though never the last of it."""


class Ray(Step, frozen=True):
    """A bolt that bounces, sent where it was aimed or else at the target."""

    element: Element
    dice: Small = 0
    """How many, as a plain number. 0 is for a spell, whose dice follow the caster's level."""


class Beam(Step, frozen=True):
    """Unseen magic, sent as a ray is, that works on all in a line."""

    effect: "Effect" = ()
    """On each creature."""
    things: OnThings | None = None
    """On each square, and what lies there."""
    writing: Literal["erases", "moves", "rewrites"] | None = None
    """When it is aimed down, or engraved with."""


class Recite(Step, frozen=True):
    """Tells the hero those passages of a speech that fit them. It needs no ears."""

    needs_a_body: ClassVar[bool] = False
    speech: SpeechName


class Cue(Step, frozen=True):
    """Works on every monster of some species on the level, unless it is tame."""

    needs_a_body: ClassVar[bool] = False
    monsters: Annotated[tuple[SpeciesName, ...], Meta(min_length=1)]
    turns: Literal["hostile", "peaceful", "away"] | None = None
    """It wakes in that mood, or leaves the game."""
    effect: "Effect" = ()


class Stampede(Step, frozen=True):
    """Dust rises in lanes that cross on the target, and two turns later they are trampled.

    None points at the source. A level has one stampede at a time.
    """

    tramples: EffectName
    """Its source and target are each one who is caught."""
    lanes: Annotated[int, Meta(ge=1, le=3)] = 1
    """There is one while the source is unhurt, and up to so many as it weakens."""
    rest: Small = 0
    """Turns before the source can raise another."""
    call: Annotated[str, may_use("a", "A", "a:*", "A:*")] = ""
    """Said of the source as the dust rises."""


class Bind(Step, frozen=True):
    """Gives the hero a companion for good, in place of any other, or calls it to their side.

    It is the one of its species on the level, or a new one. It keeps two levels above the hero,
    and never goes wild. With a steed, the hero becomes Skilled in riding.
    """

    monster: SpeciesName
    returns: Positive = 300
    """Turns after it is slain or parted from the hero."""
    traits: tuple[Gift, ...] = ()
    """It has these from now on."""


class OnGear(Step, frozen=True, kw_only=True):
    """It works on one of the target's things, by chance. With none, it does not happen."""

    among: Literal["weapon", "armor", "arms", "loose", "pack"] = "arms"
    """What has just struck the source, or else is wielded; worn; either; neither; anything."""
    of: Sorts = ()
    """Without it, of any sort."""
    tells: GearText = ""
    """Said first. `{it}` is the thing."""
    effect: "Effect" = ()
    """What follows, if it worked."""


class Spoil(OnGear, frozen=True):
    """Erodes a piece of gear, shatters it if it is brittle, or eats at it."""

    how: Literal[Erosion, "shatter", "eat"]
    """Eating takes a point of enchantment, and leaves nothing at -3."""


class Recast(OnGear, frozen=True):
    """Changes the material of a piece of gear, if its type can be made of the new one."""

    into: MaterialName


class Seize(OnGear, frozen=True):
    """The source takes one thing, or up to 20 coins."""


class Push(Step, frozen=True):
    """Knocks the target away from the source, though not into water or lava."""

    distance: Dose = Dose(1)


class Swap(Step, frozen=True):
    """The source and a target beside it change places."""


class Charge(Step, frozen=True):
    """The source runs in a line, where it aimed or else at the target."""

    distance: Annotated[int, Meta(ge=1, le=20)] = 7
    effect: "Effect" = ()
    """On whomever it runs into."""
    crash: "Effect" = ()
    """On itself, if it runs into a wall."""


class Split(Step, frozen=True):
    """The target divides in two, and each has half of its hit points."""


class Grow(Step, frozen=True):
    """A monster gains a level, and a hero in another form the hit points of one."""

    up_to: Small
    """The level at which it stops."""


class Frost(Step, frozen=True):
    """Freezes the water round the target, and for a time the floor under it."""

    turns: Dose


AnyStep = (
    Miasma | Stir | Raise | Tithe |
    Do | Say | Grant | Cure | Heal | Damage | Ruin | Haste | Slow | Vanish | Shift | Energy
    | Nourish | Summon | Lay | Light | Blast | Ray | Beam
    | Spoil | Recast | Seize | Push | Swap | Charge | Split | Grow | Frost
    | Recite | Cue | Stampede | Bind
)  # fmt: skip
Effect = Annotated[EffectName | AnyStep | tuple[EffectName | AnyStep, ...], WHOLE]


def chain(effect: Effect) -> tuple[str | AnyStep, ...]:
    return effect if isinstance(effect, tuple) else (effect,)


class Trigger(Choosy, frozen=True):
    """An effect whose source is whoever has the trigger."""

    on: Occasion
    """The target is the other creature for `hit`, `struck` and `death`, and else the source."""
    effect: Effect
    only: Conditions = ()
    """All of these must hold of its bearer."""
    unless: Conditions = ()
    rest: Small = 0
    """Turns before it can go off again."""
    dying: bool = False
    """For `struck`: even by the blow that kills."""


class MonsterSpell(Entry, frozen=True):
    name: str
    effect: Effect
    """Its target is the caster's foe. `attack` dice are those of the caster's attack."""
    aimed: bool = True
    """If not, it can be cast from a distance."""
    only: Conditions = ()
    """It is passed over unless these hold, of the foe if it is aimed and else of the caster."""
    unless: Conditions = ()


class SpellList(Entry, frozen=True):
    """What a `cast` attack whose harm has this name may do."""

    name: str
    spells: Annotated[tuple[MonsterSpellName, ...], Meta(min_length=1)]
    lapse: Positive | None = None
    """With this, a caster of level n knows the first n. One that draws past the end falls back
    on the first one time in so many."""
    known_by: Trait | None = None
    """A caster with this trait uses it in place of any other."""
    tires: bool = True


class Power(Entry, frozen=True):
    """What a race can do with #monster."""

    name: str
    label: str
    """In the menu."""
    effect: Effect
    energy: Small = 0
    aimed: bool = False
    only: Conditions = ()
    refusal: str = "You can't do that now."
    """If those do not hold."""
