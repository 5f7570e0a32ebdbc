"""Corridors and doors."""

from heapq import heappop, heappush

from palehorse.content.terrain import DOOR_FRAMES, Terrain
from palehorse.dice import Dice
from palehorse.state.geometry import AREA, INSIDE, STRAIGHT, WIDTH, Spot, Step, X, Y
from palehorse.state.level import Fixture, Level, Room

_DOORS = DOOR_FRAMES | {Terrain.SECRET_DOOR}
_DIGGABLE = (Terrain.STONE, Terrain.CORRIDOR, Terrain.SECRET_CORRIDOR)


def join_rooms(dice: Dice, level: Level) -> list[Spot]:
    """Chain the rooms from west to east, which connects them all; then add loops and dead ends.

    Returns where boulders lie. Only the spare corridors have any, so there is always a way round.
    """
    rooms, boulders = level.rooms, []
    # Corridors wind because the rock is harder in some places than in others.
    hardness = [dice.between(3, 6) for _ in range(AREA)]
    for west, east in _chain(dice, len(rooms)):
        _join(dice, level, hardness, rooms[west], rooms[east], spare=False)
    for _ in range(4 + dice.below(len(rooms))):
        first = dice.below(len(rooms))
        others = [room for index, room in enumerate(rooms) if index - first not in (0, 1)]
        dug = _join(dice, level, hardness, rooms[first], dice.pick(others), spare=True)
        boulders += [s for s in dug if level.terrain[s] == Terrain.CORRIDOR and dice.one_in(50)]
    return boulders


def _chain(dice: Dice, count: int) -> list[tuple[int, int]]:
    """Each room to the next; or, once that has happened to break off, to the next but one."""
    last = next((index for index in range(1, count) if dice.one_in(50)), count - 1)
    return [(east - (1 if east <= last else 2), east) for east in range(1, count)]


def _facing(a: Room, b: Room) -> Step:
    if b.left > a.right:
        return 1
    if b.bottom < a.top:
        return -WIDTH
    return -1 if b.right < a.left else WIDTH


def _wall(room: Room, side: Step) -> list[Spot]:
    return [spot + side for spot in room.spots() if spot + side not in room]


def _has_door_beside(level: Level, spot: Spot) -> bool:
    return any(level.terrain[spot + step] in _DOORS for step in STRAIGHT)


def door_sites(level: Level, room: Room, side: Step) -> list[Spot]:
    plain = [spot for spot in _wall(room, side) if level.terrain[spot] == Terrain.WALL]
    return [spot for spot in plain if not _has_door_beside(level, spot)]


def _way_out(dice: Dice, level: Level, room: Room, side: Step) -> Spot:
    """A door is shared only when its wall has no room for another."""
    doors = [spot for spot in _wall(room, side) if level.terrain[spot] in _DOORS]
    return dice.pick(door_sites(level, room, side) or doors)


def _join(
    dice: Dice, level: Level, hardness: list[int], a: Room, b: Room, spare: bool
) -> list[Spot]:
    """Returns the squares that were newly dug."""
    side = _facing(a, b)
    start, end = _way_out(dice, level, a, side), _way_out(dice, level, b, -side)
    dug: list[Spot] = []
    # A spare corridor sets out only into fresh rock, or the map would be nothing but corridor.
    if spare and level.terrain[start + side] != Terrain.STONE:
        return dug
    hang_door(dice, level, start, secret=dice.one_in(8))
    # Each has its own idea of where the rock is hard, or they would all run together.
    shift = dice.below(AREA)
    for spot in _route(level, hardness[shift:] + hardness[:shift], start + side, end - side):
        if spare and dug and dice.one_in(35):
            return dug
        if level.terrain[spot] == Terrain.STONE:
            level.terrain[spot] = Terrain.SECRET_CORRIDOR if dice.one_in(100) else Terrain.CORRIDOR
            dug.append(spot)
    hang_door(dice, level, end, secret=dice.one_in(8))
    return dug


def _route(level: Level, hardness: list[int], start: Spot, goal: Spot) -> list[Spot]:
    came_from, cost = {start: start}, {start: 0}
    frontier = [(0, start)]
    while (here := heappop(frontier)[1]) != goal:
        for step in STRAIGHT:
            spot = here + step
            if not INSIDE[spot] or level.terrain[spot] not in _DIGGABLE:
                continue
            total = cost[here] + hardness[spot]
            if total < cost.get(spot, total + 1):
                came_from[spot], cost[spot] = here, total
                heappush(
                    frontier, (total + 3 * (abs(X[spot] - X[goal]) + abs(Y[spot] - Y[goal])), spot)
                )
    route = [goal]
    while route[-1] != start:
        route.append(came_from[route[-1]])
    return route[::-1]


def hang_door(dice: Dice, level: Level, spot: Spot, secret: bool) -> None:
    if level.terrain[spot] != Terrain.WALL:
        return
    if secret:
        level.terrain[spot] = Terrain.SECRET_DOOR
        locked, trapped = dice.one_in(5), level.depth >= 4 and dice.one_in(20)
    else:
        states = (Terrain.DOORWAY, Terrain.OPEN_DOOR, Terrain.CLOSED_DOOR)
        level.terrain[spot] = dice.weighted(states, (10, 1, 4))
        shut = level.terrain[spot] == Terrain.CLOSED_DOOR
        locked, trapped = shut and dice.one_in(6), shut and level.depth >= 5 and dice.one_in(25)
    if locked or trapped:
        level.fixtures[spot] = Fixture(locked, trapped)
