"""How a player likes the map drawn."""

from dataclasses import dataclass, field, replace
from typing import Final, NamedTuple

from palehorse.content.schema.species import Species
from palehorse.content.terms import Colour
from palehorse.content.terrain import DOOR_FRAMES, DOORS, GROUND, Terrain
from palehorse.state.geometry import AREA, WIDTH
from palehorse.state.level import Level


class Glyph(NamedTuple):
    symbol: str
    colour: Colour = "gray"
    inverse: bool = False
    effect: str = ""
    """Such as "bold"."""
    what: str = ""
    """On the map: the terrain, trap, species or object's look, each after a word for its kind."""


class Palette(NamedTuple):
    wall: Colour = "gray"
    floor: Colour = "gray"
    door: Colour = "brown"


_JOINTS: Final = " ───│┘└┴│┐┌┬│┤├┼"
"""By which of west, east, north and south a wall joins, as bits."""
_BOUNDLESS: Final = {"weightless": Terrain.AIR, "bubbles": Terrain.WATER}
_PRIMITIVE_TERRAIN: Final[dict[int, str]] = {
    Terrain.UP_STAIRS: "%",
    Terrain.DOWN_STAIRS: "%",
    Terrain.DOORWAY: "+",
    Terrain.BROKEN_DOOR: "+",
}
_PRIMITIVE_OBJECTS: Final = {"[": "]", "%": ":", '"': ",", "$": "*"}
_UNLIT: Final = bytearray(AREA)
_MASONRY: Final = bytes([code == Terrain.WALL or code in DOOR_FRAMES for code in range(256)])


@dataclass
class Look:
    flat: dict[int, str] = field(default_factory=dict)
    upright: dict[int, str] = field(default_factory=dict)
    """For a wall or door that runs north to south."""
    objects: dict[str, str] = field(default_factory=dict)
    monsters: dict[str, str] = field(default_factory=dict)
    boulder: str = "`"
    lines: bool = False
    marks_pets: bool = True
    marks_piles: bool = False
    lights_corridors: bool = False
    shows_race: bool = False
    dark_room: str = "unlit"
    """Floor that is out of sight is dim if it is unlit. "on" dims it all, and "off" blanks that."""
    in_colour: bool = True
    colours: dict[int, Colour] = field(default_factory=dict)
    """In place of a terrain's own."""

    def __post_init__(self) -> None:
        lined: dict[int, str] = {Terrain.OPEN_DOOR: "▒"} if self.lines else {}
        flat = {code: ground.symbol for code, ground in GROUND.items()} | lined | self.flat
        turned = {Terrain.WALL: "|", Terrain.OPEN_DOOR: "-"} | lined | self.upright
        self._tables = [
            {
                code: Glyph(
                    symbol,
                    self.colours.get(code, GROUND[code].colour) if self.in_colour else "gray",
                    what=f"terrain {GROUND[code].name}",
                )
                for code, symbol in symbols.items()
            }
            for symbols in (flat, flat | turned)
        ]
        self.floor = self._tables[0][Terrain.FLOOR]
        wall = self._tables[0][Terrain.WALL]
        self._joints = [wall._replace(symbol=symbol) for symbol in _JOINTS]
        self._dark = self.floor._replace(colour="black") if self.in_colour else self.floor
        if self.dark_room == "off":
            self._dark = self._dark._replace(symbol=" ")
        self.follows_sight = self.lights_corridors or self.dark_room == "on"
        """Lit terrain too may look otherwise while it can be seen."""
        self.in_view: dict[int, Glyph] = {Terrain.FLOOR: self.floor}
        """How unlit terrain looks while it can be seen, where that is not as remembered."""
        if self.lights_corridors:
            corridor = self._tables[0][Terrain.CORRIDOR]
            self.in_view[Terrain.CORRIDOR] = corridor._replace(colour="white")
        self._monsters: dict[object, Glyph] = {}
        self._drawn: tuple[list[bytearray], list[Glyph], list[Glyph]] = ([], [], [])
        self._primitive: Look | None = None
        self._tinted: dict[Palette, Look] = {}

    def on(self, level: Level, palette: Palette) -> "Look":
        """A primitive level is drawn as Rogue drew it, whatever its palette."""
        if "primitive" not in level.flags:
            return self if palette == Palette() else self._in(palette)
        if self._primitive is None:
            self._primitive = replace(
                self,
                flat=self.flat | _PRIMITIVE_TERRAIN,
                upright=self.upright | _PRIMITIVE_TERRAIN,
                objects=self.objects | _PRIMITIVE_OBJECTS,
                lines=False,
                in_colour=False,
            )
        return self._primitive

    def _in(self, palette: Palette) -> "Look":
        if palette not in self._tinted:
            colours: dict[int, Colour] = {Terrain.WALL: palette.wall, Terrain.FLOOR: palette.floor}
            for frame in sorted(DOOR_FRAMES):
                colours[frame] = palette.door if frame in DOORS else palette.floor
            self._tinted[palette] = replace(self, colours=colours)
        return self._tinted[palette]

    def monster(self, species: Species, is_pet: bool) -> Glyph:
        key = (species.name, species.symbol, species.colour, is_pet)
        if key not in self._monsters:
            symbol = self.monsters.get(species.symbol, species.symbol)
            what = f"{'pet' if is_pet else 'monster'} {species.name}"
            self._monsters[key] = Glyph(
                symbol, species.colour, is_pet and self.marks_pets, "", what
            )
        return self._monsters[key]

    def ground(self, level: Level, blind: bool = False) -> list[Glyph]:
        """The terrain as remembered, with every unlit floor dark: one list, until it changes."""
        is_all_dim = self.dark_room == "on" or (blind and self.dark_room != "off")
        known, lighting = remembered(level), _UNLIT if is_all_dim else _known_light(level)
        # In one read, since a server's threads share the plain look.
        drawn, plain, glyphs = self._drawn
        if drawn != (layers := [known, lighting, level.upright]):
            plain = self._redrawn(plain, drawn, layers)
            glyphs = _with_lines(level, plain[:], self._joints) if self.lines else plain
            self._drawn = [layer.copy() for layer in layers], plain, glyphs
        return glyphs

    def _redrawn(self, old: list[Glyph], was: list[bytearray], now: list[bytearray]) -> list[Glyph]:
        """A new list, in which only the rows that have changed are worked out again."""
        known, lit, upright = now
        glyphs, floor = old[:] if was else [self._dark] * AREA, int(Terrain.FLOOR)
        for start in range(0, AREA, WIDTH):
            if was and _is_unchanged(was, now, start):
                continue
            for spot in range(start, start + WIDTH):
                is_dark = known[spot] == floor and not lit[spot]
                glyphs[spot] = self._dark if is_dark else self._tables[upright[spot]][known[spot]]
        return glyphs


def _known_light(level: Level) -> bytearray:
    """A square that has only been mapped or felt is dark, and any other is as it was last seen."""
    memory, lit = level.memory, level.lit
    if memory.mapped != _UNLIT:
        unmapped = int.from_bytes(lit, "big") & ~int.from_bytes(memory.mapped, "big")
        lit = bytearray(unmapped.to_bytes(AREA, "big"))
    if memory.light:
        lit = lit.copy()
        for spot, seems_lit in memory.light.items():
            lit[spot] = seems_lit
    return lit


def _is_unchanged(was: list[bytearray], now: list[bytearray], row: int) -> bool:
    end = row + WIDTH
    return all(old[row:end] == new[row:end] for old, new in zip(was, now, strict=True))


def remembered(level: Level) -> bytearray:
    """Open sky and open water have no walls, though the map's edge is solid there as anywhere."""
    for flag in level.flags:
        if flag in _BOUNDLESS:
            return level.memory.terrain.replace(bytes([Terrain.WALL]), bytes([_BOUNDLESS[flag]]))
    return level.memory.terrain


def _with_lines(level: Level, glyphs: list[Glyph], joints: list[Glyph]) -> list[Glyph]:
    known = remembered(level)
    built = bytes(WIDTH) + known.translate(_MASONRY) + bytes(WIDTH)
    spot = known.find(Terrain.WALL)
    while spot >= 0:
        at, x = spot + WIDTH, spot % WIDTH
        joins = (x > 0 and built[at - 1]) + 2 * (x < WIDTH - 1 and built[at + 1])
        joins += 4 * built[at - WIDTH] + 8 * built[at + WIDTH]
        if joins.bit_count() > 2:
            joins = _outline(built, at, joins)
        else:
            joins = joins or (12 if level.upright[spot] else 3)
        glyphs[spot] = joints[joins]
        spot = known.find(Terrain.WALL, spot + 1)
    return glyphs


def _outline(built: bytes, at: int, joins: int) -> int:
    """Leave out each join that has masonry all along both sides, so a thick wall is no lattice."""
    for bit, step, side in ((1, -1, WIDTH), (2, 1, WIDTH), (4, -WIDTH, 1), (8, WIDTH, 1)):
        flanks = (at - side, at + side, at + step - side, at + step + side)
        if joins & bit and all(0 <= each < len(built) and built[each] for each in flanks):
            joins -= bit
    return joins


PLAIN: Final = Look()
