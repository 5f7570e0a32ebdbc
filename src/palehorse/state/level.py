"""One level, and the hero's memory of it."""

from dataclasses import dataclass, field
from typing import Literal

from palehorse.content.schema.places import Flag
from palehorse.content.schema.traps import TrapKind
from palehorse.content.terms import Alignment
from palehorse.content.terrain import DOOR_FRAMES, DOORS, Terrain
from palehorse.state.creature import Attitude, Creature
from palehorse.state.geometry import (
    AREA,
    HEIGHT,
    INSIDE,
    WIDTH,
    Spot,
    Step,
    X,
    Y,
    block,
    box,
    spot_at,
)
from palehorse.state.item import Item
from palehorse.state.place import Place
from palehorse.state.record import Record
from palehorse.state.shop import Shop
from palehorse.state.unsaved import Unsaved


class Room(Record):
    """The floor inside four walls."""

    left: int
    top: int
    right: int
    bottom: int
    temple: bool = False
    lair: str = ""
    trade: str = ""
    abandoned: bool = False
    entered: bool = False
    theme: str = ""
    staged: bool = False
    """It holds only what its theme places, and nothing lands in it by chance."""
    spent: bool = False
    """In bones: the dead hero set it off or cleared it, so its greeting no longer holds."""

    @property
    def is_ordinary(self) -> bool:
        return not (self.temple or self.lair or self.trade or self.staged)

    @property
    def middle(self) -> Spot:
        return spot_at((self.left + self.right) // 2, (self.top + self.bottom) // 2)

    def __contains__(self, spot: Spot) -> bool:
        return self.left <= X[spot] <= self.right and self.top <= Y[spot] <= self.bottom

    def is_around(self, spot: Spot) -> bool:
        """Whether a spot is in it or in its walls."""
        across = self.left - 1 <= X[spot] <= self.right + 1
        return across and self.top - 1 <= Y[spot] <= self.bottom + 1

    def spots(self, margin: int = 0) -> list[Spot]:
        edges = (self.left - margin, self.top - margin, self.right + margin, self.bottom + margin)
        return list(box(*edges))


class Fixture(Record):
    """The particulars of a door, altar or other piece of terrain."""

    locked: bool = False
    trapped: bool = False
    god: Alignment | None = None
    high: bool = False
    outsider: str = ""
    """The god of an unaligned altar that is not Moloch's."""
    spent: list[str] = []
    """What it has already given up, for things that happen once."""
    heats: int = 0
    """Those left in a forge. They are rolled when it is first used."""
    gate: Spot = 0
    """Of a drawbridge's span: the square where it stands when raised."""
    moat: Literal["water", "lava"] = "water"


class Trap(Record):
    kind: TrapKind
    seen: bool = False
    fired: bool = False
    own: bool = False
    leads_to: Place | None = None
    target: Spot = 0
    """Where a vault's teleporter leads, once."""
    launch: Spot = 0
    """Where a rolling boulder waits."""
    tough: bool = False
    """A web that cannot be torn or burnt."""


class Engraving(Record):
    text: str
    medium: Literal["dust", "ink", "carved", "burned", "headstone"]


class Thaw(Record):
    spot: Spot
    due: int
    dry: bool = False
    """It is only frost, with floor under it."""


class Cloud(Record):
    """Poison gas, in a diamond."""

    centre: Spot
    reach: int
    strength: int
    turns: int
    own: bool = False
    mild: bool = False
    """It is a miasma, which neither blinds nor kills."""
    gathering: bool = False
    """It will do no harm until next turn."""

    def spots(self) -> list[Spot]:
        x, y = X[self.centre], Y[self.centre]
        square = block(self.centre, self.reach)
        return [s for s in square if abs(X[s] - x) + abs(Y[s] - y) <= self.reach]


class Stampede(Record):
    """Lanes of dust, and what is about to come down them."""

    lanes: list[list[Spot]]
    effect: str
    turns: int

    def spots(self) -> list[Spot]:
        return list(dict.fromkeys([spot for lane in self.lanes for spot in lane]))


class Bubble(Record):
    """Of air in the water, or of cloud in the air."""

    centre: Spot
    reach: int
    step: Step
    outline: list[tuple[int, int]] = []
    """Across and down from the centre, for each square of one that is not round."""

    def spots(self) -> list[Spot]:
        """A round one is twice as wide as it is high, so that it looks so."""
        x, y, most = X[self.centre], Y[self.centre], self.reach * (self.reach + 1)
        if self.outline:
            cells = [(x + across, y + down) for across, down in self.outline]
            return [spot_at(i, j) for i, j in cells if 0 < i < WIDTH - 1 and 0 < j < HEIGHT - 1]
        near = block(self.centre, self.reach)
        return [s for s in near if INSIDE[s] and (X[s] - x) ** 2 + 3 * (Y[s] - y) ** 2 <= most]


class Escort(Record):
    """A vault's guard, and the way out that he opens."""

    guard: int
    path: list[Spot]
    was: list[int]
    """The terrain along it."""
    patience: int = 6
    is_open: bool = False


class Works(Record):
    """The mechanisms of a themed room or a drawn level, as they were built."""

    design: str
    marks: dict[str, list[Spot]]
    frame: Room
    """Its `theme` is empty if the design is the level's."""
    worked: list[str] = []
    worked_at: int = 0
    """The turn of the last of those."""
    declined: list[str] = []
    """Those that have asked and been refused, while their cause lasts."""
    shut: dict[Spot, int] = {}
    """What the squares were that now shut in the hero or a pet."""
    shut_at: int = 0


class Shadow(Record):
    """The omen that a level lies under."""

    omen: str
    herald: int = 0
    """Its id, once it has been sent."""
    post: Spot = 0
    beside: Spot = 0
    wanting: int = 0
    """How far the terms were from being met, when that was last told."""
    met: bool = False
    """The hero has come upon the herald."""
    slain: bool = False


class Rising(Record):
    """A corpse that will get up, if it is still there."""

    spot: Spot
    form: str
    max_hp: int
    due: int
    name: str = ""
    attitude: Attitude = "hostile"


def _layer() -> bytearray:
    return bytearray(AREA)


@dataclass(eq=False, slots=True)
class Memory:
    terrain: bytearray = field(default_factory=_layer)
    items: dict[Spot, Item] = field(default_factory=dict)
    """A copy of the top object as it was last seen."""
    heaps: dict[Spot, list[Item]] = field(default_factory=dict)
    """Copies of all that was there when the hero last stood on it."""
    prices: dict[int, int] = field(default_factory=dict)
    """What was asked for each ware, by its id."""
    unseen: list[Spot] = field(default_factory=list)
    """Where something invisible was last felt."""
    altars: list[Spot] = field(default_factory=list)
    """Altars whose god the hero has made out."""
    locked: list[Spot] = field(default_factory=list)
    """Doors that the hero has found locked."""
    destination: Spot | None = None
    """Of the last journey that was cut short."""
    note: str = ""
    trodden: bytearray = field(default_factory=_layer)
    mapped: bytearray = field(default_factory=_layer)
    """Whether the hero knows of a square only by magic, and has yet to see it."""
    light: dict[Spot, bool] = field(default_factory=dict)
    """Whether the hero takes a square to be lit, where that may not be so. Seeing it settles it."""


class Sight:
    __slots__ = ("line", "seen", "unlit")

    def __init__(self, line: bytes, seen: frozenset[Spot], unlit: list[Spot]) -> None:
        self.line = line
        """For each spot, whether a clear line joins it to the hero."""
        self.seen = seen
        self.unlit = unlit
        """Those of them that no room's light shows."""


class Survey(Unsaved):
    """Fields of view and ways to walk, worked out since the map last changed. Never saved."""

    __slots__ = ("clear", "exits", "remembered", "sights")

    def __init__(self) -> None:
        self.clear = b""
        self.sights: dict[int, Sight] = {}
        self.exits: dict[Spot, tuple[list[Spot], list[Spot]]] = {}
        self.remembered: Sight | None = None


@dataclass(eq=False, slots=True)
class Level:
    place: Place
    depth: int
    title: str = ""
    flags: list[Flag] = field(default_factory=list)
    terrain: bytearray = field(default_factory=lambda: bytearray([Terrain.STONE]) * AREA)
    lit: bytearray = field(default_factory=_layer)
    upright: bytearray = field(default_factory=_layer)
    """Whether a wall or door runs north to south."""
    rooms: list[Room] = field(default_factory=list)
    stairs: dict[Spot, Place | None] = field(default_factory=dict)
    """Where each staircase leads; None is out of the dungeon."""
    landing: list[Spot] = field(default_factory=list)
    """Where a hero who comes by no staircase may appear; anywhere, if empty."""
    landing_from_below: list[Spot] = field(default_factory=list)
    hard: list[Room] = field(default_factory=list)
    """Their walls resist digging and phasing."""
    keep: Room | None = None
    vault: Room | None = None
    works: list[Works] = field(default_factory=list)
    stratum: str = ""
    pockets: list[Spot] = field(default_factory=list)
    """Squares that are shut away behind bars."""
    shadow: Shadow | None = None
    lifted: str = ""
    """The omen that it once lay under."""
    risings: list[Rising] = field(default_factory=list)
    escort: Escort | None = None
    shops: list[Shop] = field(default_factory=list)
    bubbles: list[Bubble] = field(default_factory=list)
    warned: bool = False
    """The watch has given its one warning."""
    fixtures: dict[Spot, Fixture] = field(default_factory=dict)
    traps: dict[Spot, Trap] = field(default_factory=dict)
    engravings: dict[Spot, Engraving] = field(default_factory=dict)
    thaws: list[Thaw] = field(default_factory=list)
    clouds: list[Cloud] = field(default_factory=list)
    stampede: Stampede | None = None
    piles: dict[Spot, list[Item]] = field(default_factory=dict)
    """Topmost last."""
    buried: dict[Spot, list[Item]] = field(default_factory=dict)
    monsters: dict[Spot, Creature] = field(default_factory=dict)
    swallowed: list[Creature] = field(default_factory=list)
    """Monsters inside other creatures. Each shares its engulfer's square, out of all reach."""
    tails: dict[Spot, Spot] = field(default_factory=dict)
    """For each square that a long worm's tail lies on, the square of its head."""
    memory: Memory = field(default_factory=Memory)
    left_at: int = 0
    boulder: str = "boulder"
    """The catalogue's, kept here because sight and routes ask after it for every square."""
    survey: Survey = field(default_factory=Survey)

    def changed(self) -> None:
        """Terrain, boulders or light have. Rules go through the methods below, and `core`."""
        self.survey.clear = b""
        self.survey.sights.clear()
        self.survey.exits.clear()

    def shape(self, spot: Spot, terrain: Terrain) -> None:
        self.terrain[spot] = terrain
        self.changed()

    def repaint(self, terrain: bytearray, lit: bytearray) -> None:
        self.terrain[:], self.lit[:] = terrain, lit
        self.changed()

    def illuminate(self, spots: list[Spot], lit: bool) -> None:
        memory = self.memory
        for spot in spots:
            if memory.terrain[spot] != Terrain.UNSEEN and not memory.mapped[spot]:
                memory.light.setdefault(spot, bool(self.lit[spot]))
            self.lit[spot] = lit
        self.changed()

    def fixture(self, spot: Spot) -> Fixture:
        """The record for a spot, made on demand so that it can be changed."""
        return self.fixtures.setdefault(spot, Fixture())

    def squares_of(self, terrain: Terrain) -> list[Spot]:
        """Quick for what is rare."""
        found: list[Spot] = []
        spot = self.terrain.find(terrain)
        while spot >= 0:
            found.append(spot)
            spot = self.terrain.find(terrain, spot + 1)
        return found

    def is_burning_low(self, spot: Spot) -> bool:
        """Whether a forge has one heat left."""
        return spot in self.fixtures and self.fixtures[spot].heats == 1

    def monster_at(self, spot: Spot) -> Creature | None:
        """Whoever is there, by head or tail."""
        return self.monsters.get(self.tails.get(spot, spot) if self.tails else spot)

    @property
    def straits(self) -> frozenset[Terrain]:
        """What cannot be entered or left diagonally."""
        return DOOR_FRAMES if "primitive" in self.flags else DOORS

    @property
    def has_corridors(self) -> bool:
        """It is made of rooms, and is no cave or maze with a set piece in it."""
        return any(not room.theme for room in self.rooms)

    def is_in_keep(self, spot: Spot) -> bool:
        return self.keep is not None and spot in self.keep

    def unstaged(self, spots: list[Spot]) -> list[Spot]:
        """Those that chance may pick: a staged room may have cells and islands with no way out."""
        barred = {spot for room in self.rooms if room.staged for spot in room.spots(margin=1)}
        barred.update(self.pockets)
        return [spot for spot in spots if spot not in barred] if barred else spots

    def is_unopened(self, spot: Spot) -> bool:
        """Whether it is in a staged room that the hero has yet to come to."""
        return any(room.staged and not room.entered and spot in room for room in self.rooms)

    def is_hard(self, spot: Spot) -> bool:
        return any(room.is_around(spot) for room in self.hard)

    def shop_at(self, spot: Spot) -> Shop | None:
        return next((shop for shop in self.shops if spot in shop), None)

    def is_locked(self, spot: Spot) -> bool:
        return spot in self.fixtures and self.fixtures[spot].locked

    def room_at(self, spot: Spot) -> Room | None:
        return next((room for room in self.rooms if spot in room), None)

    def has_boulder(self, spot: Spot) -> bool:
        # A boulder always lies on top of its pile.
        return spot in self.piles and self.piles[spot][-1].kind == self.boulder
