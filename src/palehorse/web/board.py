"""The map, as the squares that have changed. static/board/board.js draws it."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from palehorse.content.terrain import DOOR_FRAMES, Terrain
from palehorse.rules.events import SPARKLE, Flight
from palehorse.state.geometry import Spot
from palehorse.ui.interface import Interface
from palehorse.view import figures
from palehorse.view.figures import Figure
from palehorse.view.scene import Scene, Square
from palehorse.view.symbols import Glyph
from palehorse.web import tile_sets
from palehorse.web.tile_sets import TileSet

_MOST_FLIGHTS = 12
"""The last of one key's. A long rest under fire would otherwise be shown shot by shot."""
_STROKES = ("-", "\\", "|", "/")


class Board:
    def __init__(self) -> None:
        self._scene = Scene()
        self._facts: dict[str, Any] = {}
        self._style: tuple[TileSet, bool] | None = None
        self._flown: list[Flight] = []

    def changes(self, interface: Interface) -> dict[str, Any]:
        """The interface must have drawn its screen."""
        if interface.game is None:
            return {"squares": []}
        console, view = interface.console, interface.game.view
        tiles = tile_sets.of(view.chart.content)
        self._scene.shows_race = console.look.shows_race
        changed = view.chart.stage(self._scene, interface.picture.layers, console.marks)
        if (style := (tiles, console.settings.on("color"))) != self._style:
            changed, self._style = self._scene.squares, style
        self._facts = {
            "tiles": tiles.address,
            "primitive": view.chart.is_primitive,
            "focus": view.spot if console.pointer is None else console.pointer,
            "pointing": console.pointer is not None,
        }
        flights = [_flight(tiles, each) for each in self._new(interface.flights)]
        return {**self._facts, "squares": self._grouped(changed), "flights": flights}

    def whole(self) -> dict[str, Any]:
        return {**self._facts, "squares": self._grouped(self._scene.squares)}

    def _new(self, flights: list[Flight]) -> list[Flight]:
        """They stay until the next key, and a frame may come before that."""
        old, self._flown = self._flown, [each for each in flights if each.marks][-_MOST_FLIGHTS:]
        return [each for each in self._flown if not any(each is shown for shown in old)]

    def _grouped(self, squares: Mapping[Spot, Square]) -> list[tuple[dict[str, Any], list[Spot]]]:
        """Each look once, with the spots that have it."""
        if self._style is None:
            return []
        groups: dict[Square, list[Spot]] = {}
        for spot in sorted(squares):
            groups.setdefault(squares[spot], []).append(spot)
        return [(_look(*self._style, square), spots) for square, spots in groups.items()]


@lru_cache(maxsize=4096)
def _look(tiles: TileSet, in_colour: bool, square: Square) -> dict[str, Any]:
    """`ground` takes the light, `things` fade in memory, and `over` is always fresh."""
    occupant = square.occupant
    look = {
        "glyph": text_of(square.glyph, in_colour),
        "kind": _kind(square),
        "light": square.light,
        "ground": tiles.sprites(*square.ground),
        "things": tiles.sprites(
            square.feature, square.trap, square.thing, _mark("pile", square.is_a_pile)
        ),
        "over": tiles.sprites(*_over(square)),
        "wounds": occupant.wounds if occupant else 0,
    }
    return {name: value for name, value in look.items() if value}


def text_of(glyph: Glyph, in_colour: bool) -> tuple[str, str, bool]:
    return glyph.symbol, glyph.colour if in_colour else "gray", glyph.inverse


def _mark(name: str, applies: bool) -> Figure | None:
    return Figure((f"mark {name}",)) if applies else None


def _over(square: Square) -> list[Figure | None]:
    haze, who = Figure((f"effect {square.haze}",)) if square.haze else None, square.occupant
    if who is None:
        return [haze]
    badges = [_mark("pet", who.attitude == "tame"), _mark("peaceful", who.attitude == "peaceful")]
    ring = _mark("hero", who.attitude == "hero")
    return [haze, ring, *who.figures, *badges, _mark("asleep", who.asleep)]


def _kind(square: Square) -> str:
    """What the overview shows it as."""
    if square.occupant and square.occupant.attitude:
        return square.occupant.attitude
    if square.feature and square.terrain != Terrain.TREE:
        return "feature"
    if square.thing:
        return "thing"
    if square.terrain in (Terrain.UNSEEN, Terrain.STONE):
        return ""
    if square.terrain in DOOR_FRAMES:
        return "door"
    return "wall" if square.terrain == Terrain.WALL else "ground"


def _flight(tiles: TileSet, flight: Flight) -> dict[str, Any]:
    first = flight.marks[0]
    if first.what == SPARKLE:
        kind, figure, turns = "sparkle", Figure((first.what,), first.colour), False
    elif flight.trail:
        kind = "blast" if first.what else "ray"
        is_a_bolt = kind == "ray" and first.symbol in _STROKES
        figure = Figure(("effect bolt" if is_a_bolt else "effect blast",), first.colour)
        turns = is_a_bolt
    else:
        kind, figure = "missile", figures.of_category(first.symbol, first.colour, first.what)
        turns = first.symbol == ")"
    marks = [(mark.spot, mark.symbol, mark.colour) for mark in flight.marks]
    return {"kind": kind, "sprite": tiles.sprites(figure)[0], "turns": turns, "marks": marks}
