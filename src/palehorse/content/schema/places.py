"""The schema of dungeon.toml and levels/*.toml."""

from typing import Annotated, Literal

from msgspec import Meta

from palehorse.content.roll import Roll
from palehorse.content.schema.traps import TrapKind
from palehorse.content.terms import Alignment, Category, Entry
from palehorse.content.traits import Trait

Flag = Literal[
    "no-teleport", "no-level-teleport", "hard-floor", "hard-walls", "no-mapping", "no-phasing",
    "inferno", "endgame", "maze", "open-sky", "timeless", "guarded", "town", "sokoban", "premapped",
    "short-sighted", "graveyard", "caving", "weightless", "fumaroles", "bubbles", "no-bones",
]  # fmt: skip
Maker = Literal["rooms", "cave", "maze", "lava", "ruins"]


class Placement(Entry, frozen=True):
    """Something to put on a level: at a mark, in a region, or anywhere."""

    monster: tuple[str, ...] = ()
    """One of these: a species, a class symbol, or "random"."""
    item: tuple[str, ...] = ()
    """One of these: an object, a class name, "random", or "wish: " and a wish."""
    trap: tuple[TrapKind | Literal["random"], ...] = ()
    engraving: str | None = None
    holding: tuple[str, ...] = ()
    """What the monster is given."""
    every: bool = False
    """It is carried out on every square of the mark."""
    then: tuple["Placement", ...] = ()
    """Carried out on the same square."""
    inside: tuple["Placement", ...] = ()
    """The whole contents of the box or statue."""
    disguise: str | None = None
    """The object or terrain that a mimic passes for."""
    feat: str | None = None
    """What picking the object up achieves."""
    floors: tuple[int, ...] = ()
    """In a branch's stock, the only floors that it is for."""
    at: str | tuple[str, ...] = ()
    """With several, it is carried out at each."""
    count: Roll | None = None
    percent: int = 100
    attitude: Literal["hostile", "peaceful", "by-faith"] | None = None
    gods: tuple[Alignment, ...] = ()
    """It is carried out once for each, and the monster serves that god."""
    level: Roll | None = None
    kit: str | None = None
    """From gear.toml, in place of its own."""
    company: int = 0
    """The percent chance of a random monster beside it."""
    asleep: bool = False
    deal: bool = False
    """Deal the options out one to a square of the mark, shuffled, instead of picking."""

    @property
    def marks(self) -> tuple[str, ...]:
        return (self.at,) if isinstance(self.at, str) else self.at


class Entrance(Entry, frozen=True):
    branch: str
    floors: Roll | None = None
    """Where in that branch the way in lies."""
    after: str | None = None
    """A landmark that `floors` is counted from."""
    apart: bool = False
    """It is never on a drawn level."""
    by: Literal["stairs", "portal", "phasing", "fall"] = "stairs"
    """A fall is through that branch's last floor."""
    needs_amulet: bool = False
    """It is at the top of the first staircase."""


class Landmark(Entry, frozen=True):
    level: tuple[str, ...]
    """One of these files in levels/."""
    floors: Roll
    name: str | None = None
    """Whichever of them it is."""
    then: tuple[str, ...] = ()
    """For the floors that follow."""
    from_bottom: bool = False
    percent: int = 100


class Stretch(Entry, frozen=True):
    """The floors below a landmark, which may use another maker."""

    maker: Maker
    below: str
    percent: int = 100


class Branch(Entry, frozen=True):
    name: str
    title: str
    floors: Roll
    floor_title: str = ""
    """Its levels go by this and their number, in place of their depth."""
    maker: Maker = "rooms"
    mix: dict[Maker, int] = {}
    """By weight, in place of `maker`."""
    rises: bool = False
    stairs: bool = True
    sealed: bool = False
    """Only the invocation opens its last floor."""
    object_odds: dict[Category, int] = {}
    entrance: Entrance | None = None
    flags: tuple[Flag, ...] = ()
    alignment: Alignment | None = None
    stretches: tuple[Stretch, ...] = ()
    landmarks: tuple[Landmark, ...] = ()
    stock: tuple[Placement, ...] = ()
    """What each of its generated levels holds."""
    natives: dict[str, int] = {}
    """By weight, the species and classes that take the place of random monsters."""
    settlers: tuple[Trait, ...] = ()
    """A hero of one of these peoples finds two thirds of their own kin replaced at random."""
    role: str | None = None
    """It exists only for that role."""


class Victims(Entry, frozen=True):
    """The dead who lie on traps near the surface."""

    deepest: Annotated[int, Meta(ge=1)]
    """A trap has one if a die with so many sides rolls the level's difficulty or more."""
    traps: dict[TrapKind, tuple[str, ...]]
    """The kinds that leave a body, and the missiles that lie under it."""
    species: dict[str, int]
    """By weight."""
    belongings: tuple[Category, ...]
    keepsakes: dict[str, tuple[str, ...]] = {}
    """One in ten of a species also had one of these."""


class Dungeon(Entry, frozen=True):
    start: str
    object_odds: dict[Category, int]
    box_odds: dict[Category, int]
    victims: Victims
    maze_stock: tuple[Placement, ...]
    graffiti: tuple[str, ...]
    epitaphs: tuple[str, ...]


class Square(Entry, frozen=True):
    """What one character of a map stands for."""

    terrain: tuple[str, ...] = ("floor",)
    """One of these, chosen once for all squares with this character."""
    mark: str | None = None
    locked: bool = False
    altar: Alignment | Literal["shuffled", "random", "cross"] | None = None
    high: bool = False
    percent: int = 100
    """Failing which, its squares are wall and its mark is on none."""


class Region(Entry, frozen=True):
    box: tuple[int, int, int, int]
    """Left, top, right and bottom, counted from the map's corner."""
    lit: bool | None = None
    room: bool = False
    """Stock it as an ordinary room."""
    temple: bool = False
    lair: str | None = None
    shop: str | None = None
    """A trade in rooms.toml, or "random"."""
    percent: int = 100
    """Failing which, a shop or a lair is an empty room."""
    abandoned: bool = False
    """It has no priest or keeper."""
    holding: tuple[str, ...] = ()
    """What its priest is given."""
    hard: bool = False
    """Its walls cannot be dug or walked through."""
    keep: bool = False
    """Besides that, no teleport or fall crosses them."""


class SpecialLevel(Entry, frozen=True):
    name: str
    map: str
    title: str | None = None
    """Shown in place of the depth."""
    label: str | None = None
    """Its name in the overview."""
    surround: Maker | None = None
    """What makes the rest of the level."""
    portal_to: str | None = None
    suits: tuple[Trait, ...] = ()
    """A random monster here has one of these."""
    home_of: str | None = None
    """A species that has thrice the hit points here, and keeps out the rest of its class."""
    minerals: bool = False
    """Its rock holds gold and gems, as a generated level's does."""
    arrival: str | None = None
    """Said on the first visit."""
    lit: bool = False
    flags: tuple[Flag, ...] = ()
    legend: dict[str, Square] = {}
    regions: dict[str, Region] = {}
    place: tuple[Placement, ...] = ()
