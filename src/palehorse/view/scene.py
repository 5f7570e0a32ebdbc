"""The map in layers, as the hero knows it, for a host that draws pictures."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, Final, Literal, NamedTuple

from palehorse.content.terrain import DOOR_FRAMES, GROUND, OPEN, Terrain
from palehorse.rules.context import Context
from palehorse.rules.queries.places import dust
from palehorse.rules.queries.places.sight import sight
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import impressions
from palehorse.state.geometry import AREA, WIDTH, Spot
from palehorse.state.item import Item
from palehorse.state.level import Sight
from palehorse.view import drawing, figures, occupants
from palehorse.view.canvas import Canvas
from palehorse.view.drawing import Layers
from palehorse.view.figures import Figure
from palehorse.view.occupants import Occupant
from palehorse.view.symbols import Glyph, remembered

Light = Literal["lit", "seen", "remembered", "dark"]
"""The first two are in view. The last is floor that is remembered as unlit."""

_IN_A_WALL: Final = DOOR_FRAMES | {Terrain.BARS}
_BUILT: Final = frozenset({Terrain.WALL, Terrain.STONE, Terrain.FLOOR})
_HIDES_A_FACE: Final = frozenset({Terrain.UNSEEN, Terrain.STONE, Terrain.WALL})


class Square(NamedTuple):
    glyph: Glyph
    """In the player's own symbols."""
    light: Light = "remembered"
    terrain: int = Terrain.UNSEEN
    ground: tuple[Figure, ...] = ()
    feature: Figure | None = None
    trap: Figure | None = None
    thing: Figure | None = None
    """The top object."""
    is_a_pile: bool = False
    haze: str = ""
    """Gas or dust."""
    occupant: Occupant | None = None


class _Contents(NamedTuple):
    """Of the squares that have any."""

    traps: dict[Spot, Figure]
    things: dict[Spot, tuple[Figure, bool]]
    haze: dict[Spot, str]
    occupants: dict[Spot, Occupant]
    marks: Mapping[Spot, Glyph]


class Scene:
    """It works out again only the squares that something has touched."""

    def __init__(self) -> None:
        self.squares: dict[Spot, Square] = {}
        self.shows_race = False
        self._canvas = Canvas()
        self._setting: tuple[object, ...] = ()
        self._omen = ""
        self._under: list[Glyph] = []
        self._contents = _Contents({}, {}, {}, {}, {})
        self._sight: Sight | None = None
        self._seen: frozenset[Spot] = frozenset()
        self._unlit: frozenset[Spot] = frozenset()
        self._lying: dict[Spot, tuple[Item, Figure]] = {}
        self._discovered: list[str] = []

    def changes(self, t: Context, text: Layers, marks: Mapping[Spot, Glyph]) -> dict[Spot, Square]:
        """`text` is the map as it has just been drawn, and `marks` lie over it for a moment."""
        touched = self._redrawn(t, text) | self._relit(t) | self._refilled(t, marks)
        known, changed = remembered(t.level), {}
        for spot in touched:
            square = self._square(t, spot, known, text[1].get(spot) or text[0][spot])
            if square != self.squares.get(spot):
                changed[spot] = self.squares[spot] = square
        return changed

    def _redrawn(self, t: Context, text: Layers) -> set[Spot]:
        spots = set(self._canvas.changes(*text))
        if text[0] is not self._under:  # a wall's face depends on what is south of it
            spots.update([spot - WIDTH for spot in spots if spot >= WIDTH])
        self._omen = t.level.shadow.omen if t.level.shadow else ""
        setting = (t.level.place, self._omen, bool(t.you.engulfed), bytes(t.level.upright))
        is_elsewhere, self._setting, self._under = setting != self._setting, setting, text[0]
        return set(range(AREA)) if is_elsewhere else spots

    def _relit(self, t: Context) -> frozenset[Spot]:
        view = sight(t)
        if view is self._sight:
            return frozenset()
        seen, unlit = view.seen, frozenset(view.unlit)
        spots = (seen ^ self._seen) | (unlit ^ self._unlit)
        self._sight, self._seen, self._unlit = view, seen, unlit
        return spots

    def _refilled(self, t: Context, marks: Mapping[Spot, Glyph]) -> set[Spot]:
        haze = dict.fromkeys(drawing.gas(t), "gas") | dict.fromkeys(dust.in_view(t), "dust")
        present = occupants.on_the_level(t, self.shows_race)
        now = _Contents(_traps(t), self._things(t), haze, present, dict(marks))
        old, self._contents = self._contents, now
        return {spot for spots in map(_differences, old, now) for spot in spots}

    def _things(self, t: Context) -> dict[Spot, tuple[Figure, bool]]:
        if t.world.discoveries.known != self._discovered:  # which may tell of a material
            self._lying, self._discovered = {}, t.world.discoveries.known.copy()
        lucid, lying, found = not has(t, t.you, "hallucinating"), self._lying, {}
        for spot, item in t.level.memory.items.items():
            if not lucid:
                figure = figures.of_category(*impressions.symbol_and_colour(t, item))
            elif spot in lying and lying[spot][0] is item:
                figure = lying[spot][1]
            else:
                figure = figures.of_object(t, item)
                lying[spot] = item, figure
            found[spot] = figure, drawing.is_a_pile(t, spot)
        return found

    def _square(self, t: Context, spot: Spot, known: bytearray, glyph: Glyph) -> Square:
        traps, things, haze, present, marks = self._contents
        mark, occupant = marks.get(spot), present.get(spot)
        is_bared = mark is not None and mark.what.startswith(("terrain ", "trap "))
        if mark and not is_bared:
            occupant = Occupant((figures.of_class(mark.symbol, mark.colour),))
        if t.you.engulfed and not is_bared:
            return Square(mark or glyph, occupant=occupant)
        terrain = known[spot]
        has_face = spot + WIDTH < AREA and known[spot + WIDTH] not in _HIDES_A_FACE
        is_turned = has_face if terrain == Terrain.WALL else bool(t.level.upright[spot])
        ground, feature = _ground(
            terrain, is_turned, t.level.place.branch, t.level.stratum, self._omen
        )
        light, trap = self._light(spot, terrain), traps.get(spot)
        if light == "dark" and self._under[spot].symbol == " ":
            ground = ()
        if is_bared:
            return Square(mark or glyph, light, terrain, ground, feature, trap)
        thing, is_a_pile = things.get(spot, (None, False))
        over = haze.get(spot, ""), occupant
        return Square(mark or glyph, light, terrain, ground, feature, trap, thing, is_a_pile, *over)

    def _light(self, spot: Spot, terrain: int) -> Light:
        """What is solid is never shown as lit, since a secret passage may be."""
        if spot in self._seen:
            return "lit" if OPEN[terrain] and spot not in self._unlit else "seen"
        is_dark = terrain == Terrain.FLOOR and self._under[spot].colour == "black"
        return "dark" if is_dark else "remembered"


def _differences(old: Any, new: Any) -> list[Spot]:
    """Of two dicts by spot."""
    return [] if old == new else [spot for spot, _ in old.items() ^ new.items()]


def _traps(t: Context) -> dict[Spot, Figure]:
    spots = [spot for spot, trap in t.level.traps.items() if trap.seen]
    kinds = {spot: t.catalogue.traps[impressions.trap(t, spot)] for spot in spots}
    return {s: Figure((f"trap {k.name}",), k.colour, k.symbol) for s, k in kinds.items()}


def _local(names: tuple[str, ...], stratum: str) -> tuple[str, ...]:
    """Each after the stratum's own drawing of it."""
    if not stratum:
        return names
    return tuple(each for name in names for each in (f"{name} in {stratum}", name))


@lru_cache(maxsize=1024)
def _ground(
    terrain: int, is_turned: bool, branch: str, stratum: str, omen: str
) -> tuple[tuple[Figure, ...], Figure | None]:
    """With whatever stands on it. A wall is turned to show its face, and a door to be upright."""
    if terrain == Terrain.UNSEEN:
        return (), None
    kind, wash = (
        GROUND[terrain],
        Figure((f"omen {omen}", f"stratum {stratum}", f"branch {branch}"), pose="wash"),
    )
    name, floor = f"terrain {kind.name}", Figure(_local(("terrain floor",), stratum))
    turned = (f"{name} {'face' if terrain == Terrain.WALL else 'upright'}",) * is_turned
    own = Figure(_local((*turned, name), stratum), kind.colour, kind.symbol)
    if kind.notable or terrain == Terrain.TREE:
        return (floor, wash), own
    if terrain in _IN_A_WALL:
        return (floor, own, wash), None
    return (own, wash) if terrain in _BUILT else (own,), None
