"""Ways across the map as the hero remembers it."""

from collections import deque
from collections.abc import Callable, Iterator

from palehorse.content.terrain import OPEN, Terrain
from palehorse.rules.context import Context
from palehorse.rules.queries.places import footing
from palehorse.rules.queries.places.senses import perceives
from palehorse.rules.queries.places.sight import can_see
from palehorse.rules.queries.words import names
from palehorse.state import geometry
from palehorse.state.geometry import DIAGONAL, INSIDE, STEPS, Spot, Step


def can_step(t: Context, here: Spot, step: Step, through_doors: bool = True) -> bool:
    """Whether the hero believes the step to be possible and safe."""
    spot = here + step
    if not through_doors and t.level.memory.terrain[spot] == Terrain.CLOSED_DOOR:
        return False
    return _has_room(t, here, step) and not footing.obstacle(t, spot)


def _has_room(t: Context, here: Spot, step: Step) -> bool:
    """As far as the walls go."""
    known = t.level.memory.terrain[here + step]
    if not OPEN[known] and known != Terrain.CLOSED_DOOR:
        return False
    return step not in DIAGONAL or footing.cuts_corner(t, here, step)


def _flood(t: Context, came_from: dict[Spot, Spot], bold: bool = False) -> Iterator[Spot]:
    """Reachable squares, nearest first. A visible monster that will not move is a wall.

    A way past something unseen, or through something solid, is tried only once all others are
    spent. So, if `bold`, is one past an obstacle.
    """
    came_from[t.you.spot] = t.you.spot
    blocked = set() if bold else _squatted(t)
    unseen, seeps = t.level.memory.unseen, footing.may_seep(t)
    queue, last_resorts = deque([t.you.spot]), deque[Spot]()
    while queue or last_resorts:
        fresh = bool(queue)
        here = (queue or last_resorts).popleft()
        if not fresh and (bold or here in unseen):
            yield here
        for step in STEPS:
            spot = here + step
            if spot in came_from or spot in blocked or not INSIDE[spot]:
                continue
            roomy = _has_room(t, here, step)
            walkable = roomy and not footing.obstacle(t, spot)
            if walkable and spot not in unseen:
                came_from[spot] = here
                queue.append(spot)
                yield spot
            elif walkable or (bold and roomy) or (seeps and footing.can_seep(t, here, step)):
                came_from[spot] = here
                last_resorts.append(spot)


def _squatted(t: Context) -> set[Spot]:
    return {
        s
        for s, who in t.level.monsters.items()
        if not who.pet and t.species(who).speed <= 1 and perceives(t, who)
    } | {spot for spot in t.level.tails if can_see(t, spot)}


def _path(t: Context, came_from: dict[Spot, Spot], goal: Spot) -> list[Spot]:
    path = []
    while goal != t.you.spot:
        path.append(goal)
        goal = came_from[goal]
    return path


def to_nearest(t: Context, wanted: Callable[[Spot], bool], bold: bool = False) -> list[Spot]:
    """The squares to go, nearest last; empty if there is no way."""
    came_from: dict[Spot, Spot] = {}
    goal = next(filter(wanted, _flood(t, came_from, bold)), t.you.spot)
    return _path(t, came_from, goal)


def toward(t: Context, goal: Spot) -> list[Spot]:
    """To the goal, or as near to it as the hero knows how to get."""
    came_from: dict[Spot, Spot] = {}
    best = t.you.spot
    for spot in _flood(t, came_from):
        if geometry.squared(spot, goal) < geometry.squared(best, goal):
            best = spot
            if best == goal:
                break
    return _path(t, came_from, best)


def what_bars(t: Context, wanted: Callable[[Spot], bool]) -> str:
    """The first thing in the way of getting to such a square, or "" if it is only walls."""
    squatted = _squatted(t)
    for spot in reversed(to_nearest(t, wanted, bold=True)):
        if spot in squatted and (who := t.level.monster_at(spot)):
            return names.a(t, who)
        if obstacle := footing.obstacle(t, spot):
            return obstacle
    return ""


def is_worth_a_visit(t: Context, spot: Spot) -> bool:
    return is_unvisited(t, spot) and not _is_left_to_the_player(t, spot)


def _is_left_to_the_player(t: Context, spot: Spot) -> bool:
    """What lies in a staged room may be bait, so exploring goes in only to find a way through."""
    for room in t.level.rooms:
        if (
            room.staged
            and room.theme
            and spot in room
            and t.level.terrain[spot] != Terrain.CORRIDOR
        ):
            is_dead_end = t.catalogue.themed_rooms[room.theme].dead_end
            return room.entered and (is_dead_end or spot in t.level.memory.items)
    return False


def is_unvisited(t: Context, spot: Spot) -> bool:
    memory = t.level.memory
    if memory.trodden[spot] or not INSIDE[spot]:
        return False
    dull = (t.staples.corpse, t.staples.rock, t.staples.statue)
    if spot in memory.items and memory.items[spot].kind not in dull:
        # Nobody wants to be walked over every ware, and into every mimic.
        return not any(shop.visited and spot in shop for shop in t.level.shops)
    return is_frontier(t, spot)


def is_frontier(t: Context, spot: Spot) -> bool:
    """Whether going there would show the hero something that they have never seen."""
    memory = t.level.memory
    if memory.trodden[spot] or not INSIDE[spot]:
        return False
    unknown = any(memory.terrain[spot + step] == Terrain.UNSEEN for step in STEPS)
    return unknown or bool(memory.mapped[spot])
