"""A plain room while its walls are being moved, and the few safe ways to move them."""

from collections.abc import Collection, Iterable
from functools import cache

from palehorse.content.terrain import Terrain
from palehorse.state.geometry import INSIDE, STEPS, STRAIGHT, WIDTH, Spot, Step, box, turned
from palehorse.state.level import Level, Room

_RING = tuple(turned(-WIDTH, eighths) for eighths in range(9))
"""All the way round, and back to the first."""
_STONE, _WALL = Terrain.STONE.value, Terrain.WALL.value


@cache
def _around(spot: Spot) -> frozenset[Spot]:
    return frozenset(spot + step for step in STEPS)


def across(side: Step) -> Step:
    return 1 if abs(side) == WIDTH else WIDTH


def wall_of(room: Room, side: Step) -> list[Spot]:
    """From west to east or north to south, without its corners."""
    left, top, right, bottom = room.left, room.top, room.right, room.bottom
    if abs(side) == 1:
        left = right = left - 1 if side < 0 else right + 1
    else:
        top = bottom = top - 1 if side < 0 else bottom + 1
    return list(box(left, top, right, bottom))


def is_on_a_rim(spot: Spot, area: Collection[Spot]) -> bool:
    """Whether an area meets a square in one piece, so that it can neither join nor part two."""
    return bytes([spot + step in area for step in _RING]).count(b"\0\1") == 1


class Site:
    def __init__(self, level: Level, room: Room, spared: set[Spot], closets: list[Spot]) -> None:
        """`closets` are the walls that have one behind them."""
        self.level, self.room, self.spared = level, room, spared
        self.is_lit = level.lit[room.middle]
        self.floor = dict.fromkeys(room.spots())
        """All that can be walked on."""
        self.walls = dict.fromkeys(s for s in room.spots(margin=1) if s not in self.floor)
        self.hollows: dict[Spot, None] = {}
        """What is neither, such as water or a pillar."""
        self.doors = {
            spot: side
            for side in STRAIGHT
            for spot in wall_of(room, side)
            if level.terrain[spot] != _WALL or spot in closets
        }
        """With the way out through each."""

    def is_rock(self, spot: Spot) -> bool:
        return self.level.terrain[spot] == _STONE and spot not in self.spared

    def can_carve(self, spot: Spot) -> bool:
        """It would leave a wall between this room and all else."""
        if not INSIDE[spot] or spot in self.spared:
            return False
        walls, floor, doors = self.walls, self.floor, self.doors
        for step in STEPS:
            near = spot + step
            if near in doors or not (near in walls or near in floor or self.is_rock(near)):
                return False
        return True

    def carve(self, spots: Iterable[Spot], terrain: Terrain = Terrain.FLOOR) -> None:
        level = self.level
        for spot in spots:
            self.walls.pop(spot, None)
            (self.floor if terrain == Terrain.FLOOR else self.hollows)[spot] = None
            level.terrain[spot], level.lit[spot] = terrain, self.is_lit
            for step in STEPS:
                if level.terrain[near := spot + step] == _STONE:
                    level.terrain[near], level.lit[near] = _WALL, self.is_lit
                    self.walls[near] = None

    def is_free(self, spot: Spot) -> bool:
        """It is floor that nothing needs."""
        for door, side in self.doors.items():
            if spot + side == door:
                return False
        return spot in self.floor and spot not in self.spared

    def is_open(self, spot: Spot) -> bool:
        floor = self.floor
        return spot - WIDTH in floor and floor.keys() >= _around(spot)

    def fill(self, spot: Spot, terrain: Terrain = Terrain.WALL) -> None:
        """Unless that would part the floor."""
        if not self.is_free(spot):
            return
        stands_free = self.is_open(spot)
        if stands_free or is_on_a_rim(spot, self.floor):
            self.level.terrain[spot] = terrain
            if terrain != Terrain.ICE:
                del self.floor[spot]
                is_wall = terrain == Terrain.WALL and not stands_free
                (self.walls if is_wall else self.hollows)[spot] = None

    def edge(self) -> list[Spot]:
        """The floor that lies along a wall."""
        walls = self.walls
        return [
            s
            for s in self.floor
            if s - 1 in walls or s + 1 in walls or s - WIDTH in walls or s + WIDTH in walls
        ]

    def finish(self) -> None:
        """A wall that no longer faces the room is only rock."""
        level, within = self.level, self.floor.keys() | self.hollows.keys()
        for spot in self.walls:
            if within.isdisjoint(_around(spot)):
                level.terrain[spot], level.lit[spot] = _STONE, False
