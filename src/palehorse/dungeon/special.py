"""Levels drawn by hand, from the files in content/data/levels."""

from msgspec.structs import replace

from palehorse.content.places import Region, SpecialLevel, Square
from palehorse.content.reading import ContentError
from palehorse.content.terms import Alignment
from palehorse.content.terrain import GROUND, LIQUIDS, OPEN, Terrain
from palehorse.dice import Dice
from palehorse.world import geometry
from palehorse.world.geometry import HEIGHT, INSIDE, STRAIGHT, WIDTH, Spot, X, Y
from palehorse.world.level import Fixture, Level, Room

Marks = dict[str, list[Spot]]

# fmt: off
_PLAIN = {
    " ": "stone", "-": "wall", "|": "wall", ".": "floor", "#": "corridor", "+": "closed-door",
    "S": "secret-door", "'": "doorway", "{": "fountain", "K": "sink", "\\": "throne", "}": "water",
    "L": "lava", "I": "ice", "T": "tree", "C": "cloud", "A": "air", "F": "bars", "G": "grave",
    "B": "raised-bridge",
}
# fmt: on
_LEGEND = {
    **{symbol: Square(terrain=(name,)) for symbol, name in _PLAIN.items()},
    "_": Square(terrain=("altar",), altar="random"),
    "<": Square(mark="up"),
    ">": Square(mark="down"),
    "@": Square(mark="landing"),
}
TERRAINS = {t.name.lower().replace("_", "-"): t for t in Terrain if t != Terrain.UNSEEN}
_GODS: tuple[Alignment, ...] = ("lawful", "neutral", "chaotic")


def draw(dice: Dice, level: Level, design: SpecialLevel, own: Alignment = "neutral") -> Marks:
    """Lay out the map, centred, and return the squares of each mark and region.

    `own` is the alignment that a cross-aligned altar is not.
    """
    rows = design.map.strip("\n").split("\n")
    width = max(map(len, rows))
    if width > WIDTH or len(rows) > HEIGHT:
        raise ContentError(f"{design.name}.toml: the map is larger than {WIDTH} by {HEIGHT}")
    corner = geometry.spot_at((WIDTH - width) // 2, (HEIGHT - len(rows)) // 2)
    squares: dict[str, list[Spot]] = {}
    for y, row in enumerate(rows):
        for x, symbol in enumerate(row):
            squares.setdefault(symbol, []).append(corner + geometry.spot_at(x, y))
    marks: Marks = {}
    for symbol, spots in squares.items():
        square = design.legend.get(symbol) or _LEGEND.get(symbol)
        if square is None:
            raise ContentError(
                f"{design.name}.toml: {symbol!r} is on the map but not in the legend"
            )
        if square.altar == "cross":
            square = replace(square, altar=dice.pick([god for god in _GODS if god != own]))
        if square.percent < 100 and not dice.chance(square.percent, 100):
            square = Square(terrain=("wall",))
        _lay(dice, level, design, square, spots)
        if square.mark:
            marks.setdefault(square.mark, []).extend(spots)
    level.lit[:] = bytes([design.lit]) * len(level.lit)
    for name, region in design.regions.items():
        marks[name] = _mark_out(level, region, corner)
    _hinge_bridges(level, design)
    level.flags += design.flags
    level.title, level.landing = design.title or "", marks.get("landing", [])
    return marks


def _lay(dice: Dice, level: Level, design: SpecialLevel, square: Square, spots: list[Spot]) -> None:
    if unknown := [name for name in square.terrain if name not in TERRAINS]:
        raise ContentError(
            f"{design.name}.toml: there is no terrain {unknown[0]!r}; try {', '.join(TERRAINS)}"
        )
    terrain = TERRAINS[dice.pick(square.terrain)]
    gods = dice.shuffled(_GODS) if terrain == Terrain.ALTAR else []
    for index, spot in enumerate(spots):
        if not INSIDE[spot] and (
            OPEN[terrain] or GROUND[terrain].clear or "door" in terrain.name.lower()
        ):
            raise ContentError(
                f"{design.name}.toml: the map's edge is open at column {X[spot]}, row {Y[spot]}"
            )
        level.terrain[spot] = terrain
        if square.locked and terrain in (Terrain.CLOSED_DOOR, Terrain.SECRET_DOOR):
            level.fixtures[spot] = Fixture(locked=True)
        if terrain == Terrain.ALTAR:
            level.fixtures[spot] = Fixture(
                god=_god(dice, square, gods[index % 3]), high=square.high
            )


def _god(dice: Dice, square: Square, dealt: Alignment) -> Alignment:
    if square.altar == "shuffled":
        return dealt
    return (
        dice.pick(_GODS)
        if square.altar is None or square.altar == "random" or square.altar == "cross"
        else square.altar
    )


def _mark_out(level: Level, region: Region, corner: Spot) -> list[Spot]:
    left, top, right, bottom = region.box
    room = Room(
        X[corner] + left, Y[corner] + top, X[corner] + right, Y[corner] + bottom, region.temple
    )
    temples = [each for each in level.rooms if each.temple]
    if region.temple or region.room:
        level.rooms.append(room)
    if region.lit is not None:
        for spot in room.spots(margin=1):
            level.lit[spot] = region.lit
    inside = [spot for spot in room.spots() if OPEN[level.terrain[spot]]]
    return [spot for spot in inside if not any(spot in temple for temple in temples)]


def _hinge_bridges(level: Level, design: SpecialLevel) -> None:
    for gate in (
        spot for spot, terrain in enumerate(level.terrain) if terrain == Terrain.RAISED_BRIDGE
    ):
        spans = [gate + step for step in STRAIGHT if level.terrain[gate + step] in LIQUIDS]
        if not spans:
            raise ContentError(f"{design.name}.toml: a drawbridge has no moat beside it")
        over_lava = level.terrain[spans[0]] == Terrain.LAVA
        level.fixtures[spans[0]] = Fixture(gate=gate, moat="lava" if over_lava else "water")
