"""Corridors, doors and closets."""

from heapq import heappop, heappush
from itertools import pairwise

from palehorse.content.terrain import DOOR_FRAMES, Terrain
from palehorse.dice import Dice
from palehorse.world import geometry
from palehorse.world.geometry import AREA, INSIDE, STRAIGHT, WIDTH, Spot, Step, X, Y
from palehorse.world.level import Fixture, Level, Room

_DOORS = DOOR_FRAMES | {Terrain.SECRET_DOOR}
_DIGGABLE = (Terrain.STONE, Terrain.CORRIDOR, Terrain.SECRET_CORRIDOR)


def join_rooms(dice: Dice, level: Level) -> None:
    """Chain the rooms from west to east, which connects them all; then add loops and dead ends."""
    rooms = level.rooms
    # Corridors wind because the rock is harder in some places than in others.
    hardness = [dice.between(3, 6) for _ in range(AREA)]
    for west, east in pairwise(rooms):
        _join(dice, level, hardness, west, east, spare=False)
    for _ in range(4 + dice.below(len(rooms))):
        first = dice.below(len(rooms))
        others = [room for index, room in enumerate(rooms) if abs(index - first) > 1]
        _join(dice, level, hardness, rooms[first], dice.pick(others), spare=True)


def _facing(a: Room, b: Room) -> Step:
    if b.left > a.right:
        return 1
    if b.right < a.left:
        return -1
    return WIDTH if b.top > a.bottom else -WIDTH


def _wall(room: Room, side: Step) -> list[Spot]:
    return [spot + side for spot in room.spots() if spot + side not in room]


def _has_door_beside(level: Level, spot: Spot) -> bool:
    return any(level.terrain[spot + step] in _DOORS for step in STRAIGHT)


def _door_site(dice: Dice, level: Level, room: Room, side: Step) -> Spot:
    wall = _wall(room, side)
    return dice.pick(
        [s for s in wall if level.terrain[s] in _DOORS or not _has_door_beside(level, s)]
    )


def _join(dice: Dice, level: Level, hardness: list[int], a: Room, b: Room, spare: bool) -> None:
    side = _facing(a, b)
    start, end = _door_site(dice, level, a, side), _door_site(dice, level, b, -side)
    # A spare corridor is dug only through fresh rock, or the map would be nothing but corridor.
    if spare and (level.terrain[start + side] != Terrain.STONE or dice.one_in(2)):
        return
    _hang_door(dice, level, start)
    for spot in _route(level, hardness, start + side, end - side):
        if level.terrain[spot] == Terrain.STONE:
            level.terrain[spot] = Terrain.SECRET_CORRIDOR if dice.one_in(100) else Terrain.CORRIDOR
            if spare and dice.one_in(35):
                return
    _hang_door(dice, level, end)


def _route(level: Level, hardness: list[int], start: Spot, goal: Spot) -> list[Spot]:
    came_from, cost = {start: start}, {start: 0}
    frontier = [(0, start)]
    while (here := heappop(frontier)[1]) != goal:
        for step in STRAIGHT:
            spot = here + step
            if not INSIDE[spot] or level.terrain[spot] not in _DIGGABLE:
                continue
            total = cost[here] + (hardness[spot] if level.terrain[spot] == Terrain.STONE else 2)
            if total < cost.get(spot, total + 1):
                came_from[spot], cost[spot] = here, total
                heappush(
                    frontier, (total + 3 * (abs(X[spot] - X[goal]) + abs(Y[spot] - Y[goal])), spot)
                )
    route = [goal]
    while route[-1] != start:
        route.append(came_from[route[-1]])
    return route[::-1]


def _hang_door(dice: Dice, level: Level, spot: Spot, secret: bool = False) -> None:
    if level.terrain[spot] != Terrain.WALL:
        return
    if secret or dice.one_in(8):
        level.terrain[spot] = Terrain.SECRET_DOOR
        locked, trapped = dice.one_in(5), level.depth >= 4 and dice.one_in(20)
    else:
        states = (Terrain.DOORWAY, Terrain.OPEN_DOOR, Terrain.CLOSED_DOOR)
        level.terrain[spot] = dice.weighted(states, (10, 1, 4))
        shut = level.terrain[spot] == Terrain.CLOSED_DOOR
        locked, trapped = shut and dice.one_in(6), shut and level.depth >= 5 and dice.one_in(25)
    if locked or trapped:
        level.fixtures[spot] = Fixture(locked, trapped)


def dig_closet(dice: Dice, level: Level, secret: bool) -> Spot | None:
    """One square behind a door in some room's north or south wall, if there is room for it."""
    side = dice.pick((WIDTH, -WIDTH))
    door = dice.pick(_wall(dice.pick([room for room in level.rooms if not room.trade]), side))
    closet = door + side
    if not INSIDE[closet] or level.terrain[door] != Terrain.WALL or _has_door_beside(level, door):
        return None
    beyond = [spot for spot in geometry.block(closet, 1) if Y[spot] != Y[door]]
    if any(level.terrain[spot] != Terrain.STONE for spot in beyond):
        return None
    level.terrain[closet] = Terrain.CORRIDOR
    _hang_door(dice, level, door, secret)
    return closet
