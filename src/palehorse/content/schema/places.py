"""The dungeon, its branches, and drawn levels."""

from typing import Annotated, Literal

from msgspec import Meta

from palehorse.content.roll import Roll
from palehorse.content.schema.bounds import (
    SOME,
    WEIGHTS,
    Lines,
    Natural,
    Percent,
    Picture,
    Positive,
    Symbol,
)
from palehorse.content.schema.effects import Effect
from palehorse.content.schema.names import (
    BranchName,
    GearName,
    ItemChoice,
    LairName,
    LandmarkName,
    LevelName,
    MaterialName,
    MonsterChoice,
    ObjectName,
    RoleName,
    SpeciesName,
    TerrainName,
    names,
)
from palehorse.content.schema.traps import TrapKind
from palehorse.content.terms import Alignment, Category, Entry
from palehorse.content.traits import Trait

Flag = Literal[
    "no-teleport", "no-level-teleport", "hard-floor", "hard-walls", "no-mapping", "no-phasing",
    "inferno", "endgame", "maze", "open-sky", "timeless", "guarded", "town", "sokoban", "premapped",
    "short-sighted", "graveyard", "caving", "weightless", "fumaroles", "bubbles", "no-bones",
    "no-wanderers", "remote", "primitive",
]  # fmt: skip
Maker = Literal[
    "rooms", "cave", "maze", "lava", "ruins", "halls", "plain", "forest", "swamp", "lakeland",
    "ice", "lava-sea", "grid",
]  # fmt: skip
When = Literal[
    "entered", "weighted", "lightened", "offered", "robbed", "emptied", "written", "erased", "lit",
    "cleared", "waited", "dealt",
]  # fmt: skip
Means = Literal["levitation", "swimming", "drawbridge", "falling"]


class Placement(Entry, frozen=True):
    """Something to put on a level: at a mark, in a region, or anywhere."""

    monster: tuple[MonsterChoice, ...] = ()
    """One of these: a species, a class symbol, or "random"."""
    item: tuple[ItemChoice, ...] = ()
    """One of these: an object, a class name, "random", or "wish: " and a wish."""
    trap: tuple[TrapKind | Literal["random"], ...] = ()
    furniture: Literal["forge", "fountain", "sink", "throne"] | None = None
    """It is built on bare floor."""
    engraving: str | None = None
    """On a grave, it is the epitaph."""
    medium: Literal["dust", "ink", "carved", "burned"] = "burned"
    """Of the engraving."""
    name: str | tuple[str, ...] = ()
    """What the monster or the object is called; with several, one of them."""
    quantity: Roll | None = None
    """Of the object, if it stacks."""
    cursed: Percent = 0
    """The percent chance that the object is, besides its usual one."""
    buried: bool = False
    """The object is under the floor."""
    holding: tuple[ItemChoice, ...] = ()
    """What the monster is given."""
    every: bool = False
    """It is carried out on every square of the mark."""
    then: tuple["Placement", ...] = ()
    """Carried out on the same square."""
    inside: tuple["Placement", ...] = ()
    """The whole contents of the box or statue."""
    disguise: Annotated[str, names("objects", "terrains")] | None = None
    """The object or terrain that a mimic passes for."""
    feat: str | None = None
    """What picking the object up achieves."""
    floors: tuple[int, ...] = ()
    """The only floors of the branch that it is for, unless it is in a `then` or an `inside`."""
    at: str | tuple[str, ...] = ()
    """A mark or a region. With several, it is carried out at each."""
    count: Roll | None = None
    """How many times; by default, once."""
    percent: Percent = 100
    attitude: Literal["hostile", "peaceful", "by-faith"] | None = None
    """`by-faith` is peaceful to a hero who serves its god."""
    gods: tuple[Alignment, ...] = ()
    """It is carried out once for each, and the monster serves that god."""
    level: Roll | None = None
    """In place of the monster's own."""
    kit: GearName | None = None
    """In place of the monster's own."""
    company: Percent = 0
    """The percent chance of a random monster beside it."""
    asleep: bool = False
    deal: bool = False
    """Deal the options out one to a square of the mark, shuffled, instead of picking."""

    @property
    def marks(self) -> tuple[str, ...]:
        return (self.at,) if isinstance(self.at, str) else self.at


class Entrance(Entry, frozen=True):
    branch: BranchName
    floors: Roll | None = None
    """Where in that branch the way in lies."""
    after: str | None = None
    """A landmark that `floors` is counted from."""
    before: str | None = None
    """A landmark that it lies above."""
    apart: bool = False
    """It is never on a drawn level."""
    in_vault: bool = False
    """The portal is in a vault, on a level with no other way to a branch."""
    percent: Percent = 100
    """The percent of games in which that vault has its portal."""
    depth: Roll | None = None
    """Of the branch's first floor, in place of what the way in would give it."""
    by: Literal["stairs", "portal", "phasing", "fall"] = "stairs"
    """A fall is through that branch's last floor."""
    needs_amulet: bool = False
    """It is at the top of the first staircase."""
    welcome: Effect = ()
    """Works on the hero when they first come to the level that it is on."""
    place: tuple[Placement, ...] = ()
    """Carried out on its own square."""


class Landmark(Entry, frozen=True):
    level: Annotated[tuple[LevelName, ...], SOME]
    """One of these."""
    floors: Roll
    """It is on one of these."""
    name: str | None = None
    """Whichever of them it is."""
    also: tuple[str, ...] = ()
    """Other names for its floor."""
    then: tuple[LevelName, ...] = ()
    """For the floors that follow."""
    from_bottom: bool = False
    percent: Percent = 100


class Stretch(Entry, frozen=True):
    """The floors below a landmark, which may use another maker."""

    maker: Maker
    below: str
    percent: Percent = 100


class Filler(Entry, frozen=True):
    """How a branch makes some of the floors that no landmark has taken."""

    floors: tuple[int, ...] = ()
    """By default, all. The first filler that lists a floor is the one that it gets."""
    maker: Maker | None = None
    """In place of the branch's."""
    level: tuple[LevelName, ...] = ()
    """One of these drawn levels, in place of all else here."""
    lit: bool | None = None
    """By default the maker decides."""
    rooms: Annotated[int, Meta(ge=3, le=40)] = 40
    """The most that the `rooms` maker builds."""
    lairs: dict[LairName, Annotated[int, Meta(ge=1, le=9)]] = {}
    """How many of those rooms are of each kind."""
    flags: tuple[Flag, ...] = ()
    stock: tuple[Placement, ...] = ()
    """Besides the branch's."""


class Branch(Entry, frozen=True):
    name: str
    title: str
    floors: Roll
    """How many levels."""
    floor_title: str = ""
    """Its levels go by this and their number, in place of their depth."""
    maker: Maker = "rooms"
    mix: Annotated[dict[Maker, int], WEIGHTS] = {}
    """By weight, in place of `maker`."""
    rises: bool = False
    """It goes upward."""
    stairs: bool = True
    sealed: bool = False
    """Only the invocation opens its last floor."""
    object_odds: Annotated[dict[Category, int], WEIGHTS] = {}
    """By weight, in place of the dungeon's."""
    entrance: Entrance | None = None
    flags: tuple[Flag, ...] = ()
    """Given to each of its levels."""
    alignment: Alignment | None = None
    """It tilts which monsters are born there."""
    stretches: tuple[Stretch, ...] = ()
    landmarks: tuple[Landmark, ...] = ()
    """Its drawn levels."""
    fillers: tuple[Filler, ...] = ()
    stock: tuple[Placement, ...] = ()
    """What each of its generated levels holds. Their rooms are then never special."""
    themed: Percent = 50
    """The percent of its generated floors that are dealt themed rooms, if any suit them."""
    themes_each: Annotated[int, Meta(ge=1, le=5)] = 3
    """Such a floor is dealt from one to so many, and has those that fit."""
    natives: Annotated[dict[MonsterChoice, int], WEIGHTS] = {}
    """By weight, the species and classes that take the place of random monsters, or "random"."""
    settlers: tuple[Trait, ...] = ()
    """A hero of one of these peoples finds two thirds of their own kin replaced at random."""
    role: RoleName | None = None
    """It exists only for that role, and for any other whose quest it is."""

    def filler(self, floor: int) -> Filler | None:
        return next((each for each in self.fillers if floor in (each.floors or (floor,))), None)

    @property
    def drawn(self) -> list[str]:
        """Every drawn level that it may have."""
        marked = [name for each in self.landmarks for name in (*each.level, *each.then)]
        return marked + [name for each in self.fillers for name in each.level]


class Victims(Entry, frozen=True):
    """The dead who lie on traps near the surface."""

    deepest: Annotated[int, Meta(ge=1)]
    """A trap has one if a die with so many sides rolls the level's difficulty or more."""
    traps: dict[TrapKind, tuple[ObjectName, ...]]
    """The kinds that leave a body, and the missiles that lie under it."""
    species: Annotated[dict[SpeciesName, int], WEIGHTS]
    """By weight."""
    belongings: Annotated[tuple[Category, ...], SOME]
    """The classes of the cursed things left behind."""
    keepsakes: dict[SpeciesName, Annotated[tuple[ObjectName, ...], SOME]] = {}
    """One in ten of a species also had one of these."""


class Dungeon(Entry, frozen=True):
    start: BranchName
    object_odds: Annotated[dict[Category, int], WEIGHTS]
    box_odds: Annotated[dict[Category, int], WEIGHTS]
    victims: Victims
    maze_stock: tuple[Placement, ...]
    graffiti: Lines
    epitaphs: Lines
    endgame_bonus: Annotated[int, Meta(ge=0, le=100)] = 0
    """An `endgame` level is as hard as if the dungeon went so many levels deeper."""


class Square(Entry, frozen=True):
    """What one character of a map stands for."""

    terrain: Annotated[tuple[TerrainName, ...], SOME] = ("floor",)
    """One of these, chosen once for all squares with this character."""
    mark: str | None = None
    """A name for placements to be `at`."""
    locked: bool = False
    altar: Alignment | Literal["shuffled", "random", "own", "cross"] | None = None
    """Whose it is. `own` is the hero's god's, `cross` is not, and `shuffled` deals all three."""
    high: bool = False
    """It is a high altar."""
    percent: Percent = 100
    """Failing which, its squares are wall and its mark is on none."""
    only: Annotated[int, Meta(ge=1)] | None = None
    """So many of its squares, picked at random, are as it says. The rest are wall."""
    scatter: dict[TerrainName, Percent] = {}
    """The percent of its squares that are another terrain, though never so as to bar a way."""
    lowered: Percent = 0
    """The percent chance that a drawbridge is down."""


class Region(Entry, frozen=True):
    box: tuple[int, int, int, int]
    """Left, top, right and bottom, counted from the map's corner."""
    lit: bool | None = None
    room: bool = False
    """Stock it as an ordinary room."""
    temple: bool = False
    lair: LairName | None = None
    shop: Annotated[str, names("trades", also=("random",))] | None = None
    """It needs exactly one door."""
    percent: Percent = 100
    """Failing which, a shop or a lair is an empty room."""
    abandoned: bool = False
    """It has no priest or keeper."""
    hostile: bool = False
    """Its priest is."""
    holding: tuple[ItemChoice, ...] = ()
    """What its priest is given."""
    hard: bool = False
    """Its walls cannot be dug or walked through."""
    keep: bool = False
    """Besides that, no teleport or fall crosses them."""


class Mechanism(Entry, frozen=True):
    """Something that happens once, when a drawing's squares come to be as it says."""

    when: When
    """`entered`: the hero is on one of its squares. `weighted`: each bears a `weight`, and
    `lightened`: one does not. `offered`: each has an offering, and `robbed`: one that the hero is
    not on has none. `emptied`: one has nothing on it. `written`: one has the `word`, and `erased`:
    one does not. `lit`: each is. `cleared`: no hostile `monster` is on them, or without `at` on
    the level. `waited`: `turns` have passed since the drawing's last mechanism worked. `dealt`: it
    is the one of that sort that is picked as the level is made."""
    at: str = ""
    """The mark whose squares it watches."""
    squares: Natural = 0
    """How many of them must be so, in place of one or each."""
    weight: Positive = 1000
    """Of the objects on a square, and whoever stands there with all that they carry."""
    item: tuple[Annotated[str, names("objects", "object classes")], ...] = ()
    """An offering is one of these."""
    material: tuple[MaterialName, ...] = ()
    """An offering is made of one of these."""
    species: tuple[SpeciesName, ...] = ()
    """An offering is the egg, corpse, tin, statue or figurine of one of these."""
    quantity: Positive = 1
    """An offering is so many."""
    consumes: bool = False
    """The offerings are gone."""
    word: str = ""
    turns: Natural = 0
    monster: tuple[SpeciesName, ...] = ()
    after: tuple[str, ...] = ()
    """It waits until all of these others have worked."""
    unless: tuple[str, ...] = ()
    """It never works once one of these others has."""
    asks: str = ""
    """It works only on a yes. After a no, it asks again once its `when` has come about anew."""
    told: str = ""
    """Said if the hero sees a square that it watches or shapes."""
    heard: str = ""
    """Otherwise, by ear."""
    felt: str = ""
    """Otherwise, to a hero who is deaf too. By default the floor shudders."""
    shapes: dict[str, TerrainName] = {}
    """What the squares of each mark become. One with anything on it stays passable."""
    wakes: bool = False
    """Every monster on the drawing stops sleeping, waiting and hiding."""
    attitude: Literal["hostile", "peaceful", "tame"] | None = None
    """What each `monster` on the drawing becomes, unless it is a pet."""
    animates: str = ""
    """A mark whose statues come to life."""
    place: tuple[Placement, ...] = ()
    effect: Effect = ()
    """Its source and target are the hero, who escapes it by being outside the room."""
    feat: Annotated[str, names("feats")] = ""
    """What it achieves."""


class Drawing(Entry, frozen=True):
    """What drawn levels and themed rooms share."""

    name: str
    map: Picture | None = None
    """A level without one is all `surround`."""
    legend: dict[Symbol, Square] = {}
    place: tuple[Placement, ...] = ()
    mechanisms: dict[str, Mechanism] = {}


class SpecialLevel(Drawing, frozen=True):
    title: str | None = None
    """Shown in place of the depth."""
    label: str | None = None
    """Its name in the overview."""
    surround: Maker | None = None
    """What makes the rest of the level."""
    surround_lit: bool | None = None
    """By default its maker decides."""
    takes: tuple[Means, ...] = ()
    """What a hero needs to cross it, besides searching and digging."""
    portal_to: LandmarkName | None = None
    suits: tuple[Trait, ...] = ()
    """A random monster here has one of these."""
    home_of: SpeciesName | None = None
    """A species that has thrice the hit points here, and keeps out the rest of its class."""
    minerals: bool = False
    """Its rock holds gold and gems, as a generated level's does."""
    arrival: str | None = None
    """Said on the first visit."""
    welcome: Effect = ()
    """Works on the hero after that."""
    alarm: SpeciesName | None = None
    """Until this is dead, the hero's every arrival wakes the whole level."""
    object_odds: Annotated[dict[Category, int], WEIGHTS] = {}
    """By weight, in place of the branch's."""
    lit: bool = False
    flags: tuple[Flag, ...] = ()
    regions: dict[str, Region] = {}
