"""New traps."""

from palehorse.content.schema.traps import TrapKind, TrapType
from palehorse.content.terrain import OPEN, Terrain
from palehorse.rules.context import Context
from palehorse.rules.core import items
from palehorse.rules.making import items as new_items
from palehorse.rules.making import monsters
from palehorse.rules.queries.places import depths, ground
from palehorse.state.geometry import STEPS, Spot
from palehorse.state.level import Trap


def _allowed_traps(t: Context) -> list[TrapType]:
    met = {
        None: True,
        "teleport": "no-teleport" not in t.level.flags,
        "level-below": depths.can_fall(t),
        "inferno": "inferno" in t.level.flags,
    }
    return [
        trap
        for trap in t.catalogue.traps.values()
        if trap.weight and trap.from_difficulty <= depths.difficulty(t) and met[trap.needs]
    ]


def random_trap(t: Context) -> TrapKind:
    if "inferno" in t.level.flags and t.dice.one_in(5):
        return "fire trap"
    allowed = _allowed_traps(t)
    return t.dice.weighted(allowed, [trap.weight for trap in allowed]).name


def lay(t: Context, spot: Spot, kind: TrapKind) -> Trap:
    """Put a trap on a square, with whatever it needs to work."""
    trap = t.level.traps[spot] = Trap(kind)
    if kind == "rolling boulder trap":
        _poise_boulder(t, spot, trap)
    elif kind == "statue trap" and (species := monsters.random_species(t)):
        items.place(t, spot, new_items.statue(t, species))
    return trap


def _poise_boulder(t: Context, spot: Spot, trap: Trap) -> None:
    starts = [spot + step * distance for step in STEPS for distance in _run_up(t, spot, step)]
    if starts:
        trap.launch = t.dice.pick(starts)
        items.place(t, trap.launch, new_items.plain(t, t.staples.boulder))


def _run_up(t: Context, spot: Spot, step: int) -> list[int]:
    """Distances in one direction at which a boulder could wait without stopping up a way."""
    level, found = t.level, []
    for distance in range(1, 9):
        here = spot + step * distance
        if level.terrain[here] != Terrain.FLOOR or level.has_boulder(here):
            break
        if any(room.staged and room.is_around(here) and spot not in room for room in level.rooms):
            break
        roomy = all(OPEN[level.terrain[here + s]] for s in STEPS)
        if distance >= 2 and roomy and here not in level.traps and not ground.creature_at(t, here):
            found.append(distance)
    return found
