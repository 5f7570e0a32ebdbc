"""Themed rooms, and the mechanisms that they share with drawn levels."""

from collections import Counter
from collections.abc import Iterator
from itertools import product
from typing import get_args

from palehorse.content import maps, outlines
from palehorse.content.checks.places import marks_of, nested, stock_faults
from palehorse.content.contents import Catalogue
from palehorse.content.outlines import Cell, Grid
from palehorse.content.records import Fault, Key
from palehorse.content.schema.places import Drawing, Mechanism, Placement, Square, When
from palehorse.content.schema.rooms import ThemedRoom
from palehorse.content.suggestions import hint
from palehorse.content.terrain import LIQUIDS, OPEN, Terrain

_WALKED = frozenset(
    name
    for name, kind in maps.TERRAINS.items()
    if (OPEN[kind] and kind not in LIQUIDS) or kind == Terrain.CLOSED_DOOR
)
_NEEDS = {"written": "word", "erased": "word", "cleared": "monster", "waited": "turns"}
_UNSITED = ("cleared", "waited", "dealt")
_ONLY_FOR = {
    "consumes": ("offered",),
    "item": ("offered", "robbed"),
    "material": ("offered", "robbed"),
    "species": ("offered", "robbed"),
    "word": ("written", "erased"),
    "turns": ("waited",),
    "squares": tuple(each for each in get_args(When) if each not in (*_UNSITED, "entered")),
}
_NOT_FOR_DEALT = (
    "at", "after", "unless", "told", "heard", "shapes", "wakes", "attitude", "animates", "effect",
    "feat", "asks", "felt",
)  # fmt: skip
_ONLY_ON_A_LEVEL = frozenset({"up-stairs", "down-stairs", "raised-bridge"})
_STOCKED = {"emptied": "item", "robbed": "item", "lightened": "item", "erased": "engraving"}


def faults(c: Catalogue, shipped: Catalogue) -> Iterator[Fault]:
    for name, room in c.themed_rooms.items():
        key = ("themed-rooms", name)
        yield from (Fault((*key, field), text) for field, text in _setting_faults(room))
        if text := next(_map_faults(c, room), None):
            yield Fault((*key, "map"), text)
        yield from stock_faults(room.place, _marks(room), (*key, "place"), most=500)
        yield from _mechanism_faults(room, _marks(room), key)
    for name, level in c.levels.items():
        yield from _mechanism_faults(level, marks_of(level), ("levels", name))


def _marks(room: ThemedRoom) -> dict[str, int]:
    legend, marks = maps.LEGEND | room.legend, Counter[str]()
    for symbol in (symbol for symbol in room.map or "" if symbol in legend):
        marks[legend[symbol].mark or "floor"] += 1
    return {"floor": 0} | marks


def _setting_faults(room: ThemedRoom) -> Iterator[tuple[str, str]]:
    if room.ordinary and (room.dead_end or set(room.makers) != {"rooms"}):
        yield "ordinary", "only a room with a way through it, among rooms, can be."
    if "grid" in room.makers:
        yield "makers", "Rogue's grid has no space for one."
    if "D" in room.legend:
        yield "legend", "D is where a door may go."
    for symbol, square in room.legend.items():
        if square.mark == "door":
            yield "legend", f"the mark 'door' is the room's own, for each D, and not {symbol!r}."
        if barred := _ONLY_ON_A_LEVEL.intersection(square.terrain):
            yield "legend", f"a themed room cannot have {min(barred)!r}."
    if room.ordinary and (room.map or "").count(".") < 4:
        yield "ordinary", "it needs four squares of plain floor, for stairs and the like."


def _where(cell: Cell) -> str:
    return f"row {cell[1] + 1}, column {cell[0] + 1}"


def _map_faults(c: Catalogue, room: ThemedRoom) -> Iterator[str]:
    """Each relies on there having been none before it."""
    rows, is_joined = maps.rows_of(room), "rooms" in room.makers
    (width, height), grid = outlines.size_of(rows), outlines.grid_of(rows)
    most = outlines.LARGEST_AMONG_ROOMS if is_joined else outlines.LARGEST_IN_THE_OPEN
    if not (3 <= width <= most[0] and 3 <= height <= most[1]):
        yield f"it is {width} by {height}, and must be from 3 by 3 to {most[0]} by {most[1]}."
    outside = outlines.outside_of(rows)
    for cell in product(range(width), range(height)):
        if cell not in grid and cell not in outside:
            yield f"the blank at {_where(cell)} is shut in. Draw solid rock as wall."
    for cell, symbol in grid.items():
        if symbol not in room.legend and (symbol not in maps.LEGEND or symbol in "<>@B"):
            yield f"{symbol!r}, at {_where(cell)}, is not in the legend."
    if is_joined:
        yield from _leaks(grid, outside)
        grid = outlines.grid_of(outlines.with_doors(room))
        if "D" not in grid.values():
            yield "no wall has floor behind it for a door. Put a D where one may go."
    yield from _way_faults(c, room, grid, outside)


def _leaks(grid: Grid, outside: set[Cell]) -> Iterator[str]:
    for (x, y), symbol in grid.items():
        near = product((x - 1, x, x + 1), (y - 1, y, y + 1))
        if symbol not in "-|D" and not outside.isdisjoint(near):
            yield f"it is open to the rock at {_where((x, y))}. Wall it all round, corners too."


def _way_faults(c: Catalogue, room: ThemedRoom, grid: Grid, outside: set[Cell]) -> Iterator[str]:
    """Whoever cannot swim, fly, dig or squeeze must still get from any door to any other."""
    legend, barred = maps.LEGEND | room.legend, _barred_marks(c, room)
    safe = {cell for cell, symbol in grid.items() if _is_safe(legend[symbol], barred)}
    starts = []
    for door in (cell for cell, symbol in grid.items() if symbol == "D"):
        within = outlines.threshold(grid, outside, door)
        if within is None or within not in safe:
            yield f"the D at {_where(door)} needs a wall on each side, and safe ground behind."
        starts.append(within or door)
    joined = outlines.flood(starts[:1], safe.__contains__)
    wanted = sorted(safe) if room.ordinary else starts
    is_passage = "rooms" in room.makers and not room.dead_end
    for cell in (cell for cell in wanted if is_passage and cell not in joined):
        yield f"no safe walk joins {_where(starts[0])} to {_where(cell)}."


def _barred_marks(c: Catalogue, room: ThemedRoom) -> set[str]:
    """Those that are given a trap or a boulder, or that a mechanism may close."""
    laid = {
        mark
        for each in _placements(room)
        if any(part.trap or c.staples.boulder in part.item for part in nested((each,)))
        for mark in each.marks
    }
    shaped = (pair for each in room.mechanisms.values() for pair in each.shapes.items())
    return laid - {"floor"} | {mark for mark, terrain in shaped if terrain not in _WALKED}


def _placements(drawing: Drawing) -> list[Placement]:
    return [*drawing.place, *(part for each in drawing.mechanisms.values() for part in each.place)]


def _is_safe(square: Square, barred: set[str]) -> bool:
    is_sure = square.percent == 100 and square.only is None and not square.locked
    return is_sure and _WALKED.issuperset(square.terrain) and square.mark not in barred


def _mechanism_faults(drawing: Drawing, marks: dict[str, int], key: Key) -> Iterator[Fault]:
    for name, each in drawing.mechanisms.items():
        own = (*key, "mechanisms", name)
        yield from (Fault((*own, field), text) for field, text in _lacks(each))
        if text := _why_it_goes_off_at_once(drawing, each):
            yield Fault((*own, "when"), text)
        yield from stock_faults(each.place, marks, (*own, "place"), most=500)
        for field, wanted, known, what in (
            ("at", filter(None, [each.at]), marks, "mark"),
            ("animates", filter(None, [each.animates]), marks, "mark"),
            ("shapes", each.shapes, marks, "mark"),
            ("after", each.after, drawing.mechanisms, "mechanism"),
            ("unless", each.unless, drawing.mechanisms, "mechanism"),
        ):
            for word in (word for word in wanted if word not in known):
                yield Fault((*own, field), f"there is no {what} {word[:80]!r}.{hint(word, known)}")


def _why_it_goes_off_at_once(drawing: Drawing, mechanism: Mechanism) -> str:
    if mechanism.after or not mechanism.at:
        return ""
    if mechanism.when == "lit" and isinstance(drawing, ThemedRoom) and drawing.lit is not False:
        return "'lit' would work at once, unless the room has lit = false."
    there = tuple(
        each for each in _placements(drawing) if mechanism.at in (each.marks or ["floor"])
    )
    field = _STOCKED.get(mechanism.when)
    if field and not any(getattr(each, field) for each in nested(there)):
        return f"{mechanism.when!r} would work at once, since no {field} is placed at its mark."
    return ""


def _lacks(mechanism: Mechanism) -> Iterator[tuple[str, str]]:
    if (field := _NEEDS.get(mechanism.when)) and not getattr(mechanism, field):
        yield "when", f"{mechanism.when!r} needs a `{field}`."
    for field, whens in _ONLY_FOR.items():
        if getattr(mechanism, field) and mechanism.when not in whens:
            yield field, f"it means nothing unless `when` is {' or '.join(map(repr, whens))}."
    for field in _NOT_FOR_DEALT if mechanism.when == "dealt" else ():
        if getattr(mechanism, field):
            yield field, "a mechanism that is dealt can only `place` things."
    if mechanism.attitude and not mechanism.monster:
        yield "attitude", "it needs a `monster`."
    if mechanism.when == "waited" and not mechanism.after:
        yield "when", "'waited' needs a mechanism to come `after`."
    if mechanism.when not in _UNSITED and not mechanism.at:
        yield "when", f"{mechanism.when!r} needs a mark to be `at`."
    if fixed := (_ONLY_ON_A_LEVEL | {"altar"}).intersection(mechanism.shapes.values()):
        yield "shapes", f"only a map can make {min(fixed)!r}."
