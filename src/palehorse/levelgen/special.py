"""Levels drawn by hand, from the files of packs."""

from msgspec.structs import replace

from palehorse.content.maps import LEGEND, TERRAINS, rows_of
from palehorse.content.reading import ContentError
from palehorse.content.schema.places import Drawing, Region, SpecialLevel, Square
from palehorse.content.terms import Alignment
from palehorse.content.terrain import GROUND, LIQUIDS, OPEN, Terrain
from palehorse.dice import Dice
from palehorse.levelgen import walls
from palehorse.state import geometry
from palehorse.state.geometry import AREA, HEIGHT, INSIDE, STRAIGHT, WIDTH, Spot, X, Y
from palehorse.state.level import Fixture, Level, Room

Marks = dict[str, list[Spot]]

_GODS: tuple[Alignment, ...] = ("lawful", "neutral", "chaotic")


def draw(dice: Dice, level: Level, design: SpecialLevel, own: Alignment = "neutral") -> Marks:
    """Lay out the map, centred, and return the squares of each mark and region.

    `own` is the hero's alignment, for co-aligned and cross-aligned altars.
    """
    level.flags += design.flags
    level.title = design.title or level.title
    if design.map is None:
        return {}
    rows, frame = rows_of(design), frame_of(design)
    corner = geometry.spot_at(frame.left, frame.top)
    if design.surround:
        clear_ground(level, frame)
    marks = lay_map(dice, level, design, squares_of(rows, corner, bool(design.surround)), own)
    for spot in frame.spots() if design.surround else range(AREA):
        level.lit[spot] = design.lit
    for name, region in design.regions.items():
        marks[name] = _mark_out(dice, level, region, corner)
    if design.surround:
        walls.wall_in(level)
        marks["outside"] = [spot for spot in walls.bare_floor(level) if spot not in frame]
    for spot in walls.squares_of(level, [Terrain.LAVA]):
        level.lit[spot] = True
    level.landing = marks.get("landing") or marks.get("outside", [])
    level.landing_from_below = marks.get("landing-from-below", [])
    return marks


def frame_of(design: SpecialLevel) -> Room:
    """Where on the level its map lies."""
    rows = rows_of(design)
    width = max(map(len, rows))
    if width > WIDTH or len(rows) > HEIGHT:
        raise ContentError(f"{design.name}.toml: the map is larger than {WIDTH} by {HEIGHT}")
    left, top = (WIDTH - width) // 2, (HEIGHT - len(rows)) // 2
    return Room(left, top, left + width - 1, top + len(rows) - 1)


def clear_ground(level: Level, frame: Room) -> None:
    """With a path all round, which joins up whatever the map cuts through."""
    for spot in frame.spots(margin=1):
        if INSIDE[spot]:
            level.terrain[spot] = Terrain.FLOOR


def squares_of(rows: list[str], corner: Spot, see_through: bool) -> dict[str, list[Spot]]:
    squares: dict[str, list[Spot]] = {}
    for y, row in enumerate(rows):
        for x, symbol in enumerate(row):
            if symbol != " " or not see_through:
                squares.setdefault(symbol, []).append(corner + geometry.spot_at(x, y))
    return squares


def lay_map(
    dice: Dice, level: Level, design: Drawing, squares: dict[str, list[Spot]], own: Alignment
) -> Marks:
    marks: Marks = {}
    laid: list[tuple[Square, list[Spot]]] = []
    for symbol, drawn in squares.items():
        square = design.legend.get(symbol) or LEGEND.get(symbol)
        if square is None:
            raise ContentError(
                f"{design.name}.toml: {symbol!r} is on the map but not in the legend"
            )
        square = _settled(dice, square, own)
        spots = sorted(dice.shuffled(drawn)[: square.only]) if square.only else drawn
        for spot in drawn:
            level.terrain[spot] = Terrain.WALL
        _lay(dice, level, design, square, spots)
        laid.append((square, spots))
    for square, spots in laid:
        if square.mark:
            marks.setdefault(square.mark, []).extend(spots)
        for gate in [spot for spot in spots if level.terrain[spot] == Terrain.RAISED_BRIDGE]:
            _hinge_bridge(dice, level, design, gate, square.lowered)
    for square, spots in laid:
        for name, percent in square.scatter.items():
            walls.scatter(dice, level, spots, TERRAINS[name], percent)
    return marks


def _settled(dice: Dice, square: Square, own: Alignment) -> Square:
    if square.altar == "cross":
        square = replace(square, altar=dice.pick([god for god in _GODS if god != own]))
    elif square.altar == "own":
        square = replace(square, altar=own)
    if square.percent < 100 and not dice.chance(square.percent, 100):
        return Square(terrain=("wall",))
    return square


def _lay(dice: Dice, level: Level, design: Drawing, square: Square, spots: list[Spot]) -> None:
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
    match square.altar:
        case "shuffled":
            return dealt
        case None | "random" | "own" | "cross":
            return dice.pick(_GODS)
        case god:
            return god


def _mark_out(dice: Dice, level: Level, region: Region, corner: Spot) -> list[Spot]:
    left, top, right, bottom = region.box
    x, y = X[corner], Y[corner]
    room = Room(x + left, y + top, x + right, y + bottom, region.temple, abandoned=region.abandoned)
    taken = [each for each in level.rooms if each.temple or each.trade]
    if region.percent == 100 or dice.chance(region.percent, 100):
        room.lair, room.trade = region.lair or "", region.shop or ""
    if region.room or not room.is_ordinary:
        level.rooms.append(room)
    if region.hard or region.keep:
        level.hard.append(room)
    level.keep = room if region.keep else level.keep
    if region.lit is not None:
        for spot in room.spots(margin=1):
            level.lit[spot] = region.lit
    inside = [spot for spot in room.spots() if OPEN[level.terrain[spot]]]
    return [spot for spot in inside if not any(spot in other for other in taken)]


def _hinge_bridge(dice: Dice, level: Level, design: Drawing, gate: Spot, lowered: int) -> None:
    spans = [gate + step for step in STRAIGHT if level.terrain[gate + step] in LIQUIDS]
    if not spans:
        raise ContentError(f"{design.name}.toml: a drawbridge has no moat beside it")
    over_lava = level.terrain[spans[0]] == Terrain.LAVA
    level.fixtures[spans[0]] = Fixture(gate=gate, moat="lava" if over_lava else "water")
    if lowered and dice.chance(lowered, 100):
        level.terrain[spans[0]], level.terrain[gate] = Terrain.LOWERED_BRIDGE, Terrain.DOORWAY
