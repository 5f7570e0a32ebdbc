"""Whether a level that has been made can be crossed."""

from collections.abc import Collection, Iterator

from palehorse.content.schema.places import Means, SpecialLevel
from palehorse.content.terrain import DOORS, OPEN, ROCK, Terrain
from palehorse.levelgen import special
from palehorse.rules.context import Context
from palehorse.rules.queries.places import depths
from palehorse.rules.queries.traits import has
from palehorse.rules.terrain import bridges, digging
from palehorse.state import geometry
from palehorse.state.geometry import AREA, DIAGONAL, INSIDE, STEPS, Spot, Step, X, Y
from palehorse.state.level import Room

_OPENED = (Terrain.CLOSED_DOOR, Terrain.SECRET_DOOR, Terrain.SECRET_CORRIDOR)
_HUNG = DOORS | {Terrain.SECRET_DOOR}
_OBSTACLES: dict[int, tuple[Means, ...]] = {
    Terrain.WATER: ("levitation", "swimming"),
    Terrain.LAVA: ("levitation",),
    Terrain.RAISED_BRIDGE: (),
}


def cut_off(t: Context, may_dig: bool = True) -> list[str]:
    """A sentence for each way in or out, leader or nemesis that there is no getting to.

    A keep and the ground outside it are crossed separately.
    """
    design = depths.design(t, t.level.place)
    means = design.takes if design else ()
    passable = bytes(INSIDE[s] and _can_pass(t, s, means, may_dig) for s in range(AREA))
    found = []
    for in_keep in (False, True):
        goals = {s: what for s, what in _goals(t) if t.level.is_in_keep(s) == in_keep}
        if not goals:
            continue
        first = next(iter(goals))
        falls = t.level.landing if "falling" in means else []
        reached = _reach(t, [first, *falls], passable)
        start = goals[first] + _where(design, first)
        found += [
            f"nothing leads from {start} to {what}{_where(design, s)}."
            for s, what in goals.items()
            if s not in reached
        ]
    return found


def _where(design: SpecialLevel | None, spot: Spot) -> str:
    """As the level's author would count."""
    corner = special.frame_of(design) if design and design.map else Room(0, 0, 0, 0)
    return f" (row {Y[spot] - corner.top + 1}, column {X[spot] - corner.left + 1})"


def _goals(t: Context) -> Iterator[tuple[Spot, str]]:
    level = t.level
    for spot in sorted(level.stairs, key=level.terrain.__getitem__):
        yield spot, "the way up" if level.terrain[spot] == Terrain.UP_STAIRS else "the way down"
    yield from ((spot, "the portal") for spot, trap in level.traps.items() if trap.leads_to)
    for spot, who in level.monsters.items():
        if has(t, who, "quest-leader") or has(t, who, "quest-nemesis"):
            yield spot, who.form
    for spot in (*level.landing, *level.landing_from_below):
        if spot not in level.stairs:
            yield spot, "the landing"


def _can_pass(t: Context, spot: Spot, means: Collection[Means], may_dig: bool) -> bool:
    terrain = t.level.terrain[spot]
    if terrain in _OBSTACLES:
        is_bridged = "drawbridge" in means and bridges.span_at(t, spot) is not None
        return is_bridged or any(each in means for each in _OBSTACLES[terrain])
    return bool(OPEN[terrain]) or terrain in _OPENED or (may_dig and digging.is_diggable(t, spot))


def _reach(t: Context, starts: list[Spot], passable: bytes) -> set[Spot]:
    frontier, seen = list(starts), set(starts)
    for here in frontier:
        for step in STEPS:
            spot = here + step
            if passable[spot] and spot not in seen and not _is_too_tight(t, here, step):
                seen.add(spot)
                frontier.append(spot)
    return seen


def _is_too_tight(t: Context, start: Spot, step: Step) -> bool:
    """For a laden hero."""
    if step not in DIAGONAL:
        return False
    terrain = t.level.terrain
    in_a_door = terrain[start] in _HUNG or terrain[start + step] in _HUNG
    return in_a_door or all(terrain[start + part] in ROCK for part in geometry.parts(step))
