"""Ways across the map as the hero remembers it."""

from collections import deque
from collections.abc import Callable, Iterator

from palehorse.content.terrain import DOORS, LIQUIDS, OPEN, ROCK, Terrain
from palehorse.rules.queries import load
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.places.senses import perceives
from palehorse.rules.queries.places.sight import can_see
from palehorse.rules.queries.traits import at_least, has
from palehorse.rules.turn import Turn
from palehorse.world import geometry
from palehorse.world.geometry import DIAGONAL, INSIDE, STEPS, Spot, Step
from palehorse.world.level import Trap

_NO_FOOTING = LIQUIDS | {Terrain.AIR}


def can_step(t: Turn, here: Spot, step: Step, through_doors: bool = True) -> bool:
    """Whether the hero believes the step to be possible and safe."""
    level, spot = t.level, here + step
    known = level.memory.terrain
    if known[spot] == Terrain.CLOSED_DOOR:
        if not through_doors or spot in level.memory.locked:
            return False
    elif not OPEN[known[spot]] or (
        known[spot] in _NO_FOOTING and not ground.is_above_the_surface(t, t.you)
    ):
        return False
    if (spot in level.traps and _is_feared(level.traps[spot])) or _recalls_boulder(t, spot):
        return False
    return step not in DIAGONAL or _cuts_corner(t, here, step)


def can_seep(t: Turn, spot: Spot) -> bool:
    """Whether it is something solid that the hero knows of and can pass through."""
    known = t.level.memory.terrain[spot]
    solid = known in ROCK or known == Terrain.CLOSED_DOOR
    return solid and has(t, t.you, "phases") and ground.fits(t, t.you, spot)


def _recalls_boulder(t: Turn, spot: Spot) -> bool:
    return spot in t.level.memory.items and t.level.memory.items[spot].kind == "boulder"


def _cuts_corner(t: Turn, here: Spot, step: Step) -> bool:
    known = t.level.memory.terrain
    if known[here] in DOORS or known[here + step] in DOORS:
        return False
    if "sokoban" in t.level.flags:
        return not all(ground.is_solid(t, here + part) for part in geometry.parts(step))
    tight = all(
        known[here + part] in ROCK or not known[here + part] for part in geometry.parts(step)
    )
    return not tight or (load.carried(t, t.you) <= 600 and not at_least(t, t.you, "large"))


def _flood(t: Turn, came_from: dict[Spot, Spot]) -> Iterator[Spot]:
    """Reachable squares, nearest first. A visible monster that will not move is a wall.

    A way past something unseen, or through rock, is tried only once all others are spent.
    """
    came_from[t.you.spot] = t.you.spot
    blocked = {
        s
        for s, who in t.level.monsters.items()
        if not who.pet and t.species(who).speed <= 1 and perceives(t, who)
    } | {spot for spot in t.level.tails if can_see(t, spot)}
    unseen, phases = t.level.memory.unseen, has(t, t.you, "phases")
    queue, last_resorts = deque([t.you.spot]), deque[Spot]()
    while queue or last_resorts:
        here = (queue or last_resorts).popleft()
        if here in unseen:
            yield here
        for step in STEPS:
            spot = here + step
            if spot in came_from or spot in blocked or not INSIDE[spot]:
                continue
            walkable = can_step(t, here, step)
            if walkable and spot not in unseen:
                came_from[spot] = here
                queue.append(spot)
                yield spot
            elif walkable or (phases and can_seep(t, spot)):
                came_from[spot] = here
                last_resorts.append(spot)


def _path(t: Turn, came_from: dict[Spot, Spot], goal: Spot) -> list[Spot]:
    path = []
    while goal != t.you.spot:
        path.append(goal)
        goal = came_from[goal]
    return path


def to_nearest(t: Turn, wanted: Callable[[Spot], bool]) -> list[Spot]:
    """The squares to go, nearest last; empty if there is no way."""
    came_from: dict[Spot, Spot] = {}
    goal = next(filter(wanted, _flood(t, came_from)), t.you.spot)
    return _path(t, came_from, goal)


def toward(t: Turn, goal: Spot) -> list[Spot]:
    """To the goal, or as near to it as the hero knows how to get."""
    came_from: dict[Spot, Spot] = {}
    best = t.you.spot
    for spot in _flood(t, came_from):
        if geometry.squared(spot, goal) < geometry.squared(best, goal):
            best = spot
            if best == goal:
                break
    return _path(t, came_from, best)


def is_worth_a_visit(t: Turn, spot: Spot) -> bool:
    memory = t.level.memory
    if memory.trodden[spot] or not INSIDE[spot]:
        return False
    if spot in memory.items and memory.items[spot].kind not in ("corpse", "rock", "statue"):
        # Nobody wants to be walked over every ware, and into every mimic.
        return not any(shop.visited and spot in shop for shop in t.level.shops)
    return any(memory.terrain[spot + step] == Terrain.UNSEEN for step in STEPS)


def _is_feared(trap: Trap) -> bool:
    return trap.seen and trap.kind != "vibrating square"
