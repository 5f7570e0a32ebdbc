"""The cheapest way to every square, counting doors, water, rock and monsters as costs."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from tcod.path import CustomGraph, Pathfinder

from palehorse.api import Terrain
from palehorse.bot.reference import spoilers
from palehorse.bot.reference.maps import Ground
from palehorse.bot.reference.situation import HERALDS_REACH, Mask, Now
from palehorse.content.terrain import DOOR_FRAMES, DOORS, LIQUIDS, OPEN, ROCK
from palehorse.state.geometry import HEIGHT, INSIDE, WIDTH, Spot, X, Y, block, spot_at

PACE = 4
"""What a straight step costs. A diagonal one costs one more."""
_NO_WAY = np.iinfo(np.int32).max
INNER = np.frombuffer(INSIDE, np.bool_).reshape(HEIGHT, WIDTH)
_PLAIN = np.frombuffer(OPEN, np.uint8).astype(np.int32)
_LEAVES = ("trap door", "hole", "level teleporter", "magic portal", "teleportation trap")
_GRAVE = ("polymorph trap", "fire trap", "land mine", "magic trap", "anti-magic field")
SOLID = (Terrain.UNSEEN, *ROCK)
FLOATERS = ("ring of levitation",)


def among(ground: Ground, *terrains: int) -> Mask:
    table = np.zeros(256, np.bool_)
    table[list(terrains)] = True
    return table[ground]


def shifted(grid: NDArray[Any], down: int, across: int) -> NDArray[Any]:
    """Each square gets the value of its neighbour that way. The map's edge is never stood on."""
    flat, step = grid.ravel(), down * WIDTH + across
    return np.concatenate((flat[step:], flat[:step])).reshape(HEIGHT, WIDTH)


def _terrain_costs(now: Now, digging: bool) -> NDArray[np.int32]:
    costs, traits = _PLAIN.copy(), now.body.traits
    costs[Terrain.CLOSED_DOOR], costs[Terrain.RAISED_BRIDGE] = 2, 20
    if now.crosses_water:
        costs[Terrain.LAVA] = 1 if now.shows("Lev", "Fly") else 30
    else:
        costs[list(LIQUIDS)] = 4 if now.carrying(*FLOATERS) else 0 if now.mortal else 150
    if "phases" in traits:
        costs[list(SOLID)] = 3
    elif digging:
        costs[list(SOLID)] = 8
    return costs


def _costs(now: Now, ground: Ground, digging: bool, hopeful: bool) -> NDArray[np.int32]:
    table, page = _terrain_costs(now, digging), now.page
    if hopeful:
        table[Terrain.UNSEEN] = 2
    grid = table[ground] * INNER
    flat = grid.ravel()
    extras = [(spot, 12 * times) for spot, times in page.snags.items()]
    extras += [(spot, 8) for spot in page.locked]
    extras += [(spot, 30 if now.pressed(2) else 8) for spot in now.boulders]
    extras += [(who.spot, 6) for who in now.monsters if who.attitude == "peaceful"]
    for spot, kind in now.traps.items():
        extras.append((spot, 400 if kind in _LEAVES else 60 if kind in _GRAVE else 15))
    for foe in now.foes:
        nasty = foe.species is not None and spoilers.is_unsafe_to_hit(foe.species)
        extras.append((foe.spot, 60 if nasty or foe.has("rider") or now.is_futile(foe) else 3))
    extras += [(spot, 6) for post in now.posts for spot in block(post, HERALDS_REACH)]
    for spot, extra in extras:
        flat[spot] += extra if flat[spot] else 0
    flat[[*page.barred, *now.shunned]] = 0
    flat[now.marked("drop")] *= 400
    for spot in page.too_hard:
        flat[spot] *= bool(OPEN[now.squares[spot]])
    for spot in page.locked if page.shut_shop else ():
        flat[spot] *= 20
    return grid


class Paths:
    def __init__(self, now: Now, digging: bool = False, hopeful: bool = False) -> None:
        """If `hopeful`, what has not been seen is as the spoilers have it, or else open."""
        ground = now.spoiler.laid_under(now.ground) if hopeful and now.spoiler else now.ground
        costs, graph = _costs(now, ground, digging, hopeful), CustomGraph((HEIGHT, WIDTH))
        awkward, solid = among(ground, *DOORS, Terrain.RAISED_BRIDGE), among(ground, *ROCK)
        if now.page.landmark == "the Rogue level":
            awkward |= among(ground, *DOOR_FRAMES)
        slanting = costs * ~(awkward | (among(ground, *SOLID) & digging))
        for way in ((0, 1), (0, -1), (1, 0), (-1, 0)):
            graph.add_edge(way, PACE, cost=costs)
        for down, across in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
            barred = awkward
            if now.turn < now.notes.too_wide_until or digging:
                barred = barred | (shifted(solid, down, 0) & shifted(solid, 0, across))
            graph.add_edge((down, across), PACE + 1, cost=slanting, condition=~barred)
        self._finder = Pathfinder(graph)
        self._finder.add_root((Y[now.spot], X[now.spot]))
        self._finder.resolve()
        self.reachable: Mask = self._finder.distance < _NO_WAY
        self.steps = self._finder.distance / PACE
        """About how many turns away each square is."""

    def to(self, goal: Spot) -> list[Spot]:
        """The squares after the hero's own. Empty if there is no way."""
        if not self.reachable[Y[goal], X[goal]]:
            return []
        return [spot_at(x, y) for y, x in self._finder.path_to((Y[goal], X[goal]))[1:].tolist()]

    def nearest(self, spots: list[Spot]) -> Spot | None:
        near = [spot for spot in spots if self.reachable.flat[spot]]
        return min(near, key=lambda spot: self.steps.flat[spot], default=None)

    def best(self, worth: NDArray[np.generic], effort: int) -> Spot | None:
        """The square with the most worth for the time that it would take."""
        rate = worth * self.reachable / (self.steps + effort)
        spot = int(rate.argmax())
        return spot if rate.flat[spot] > 0 else None


def of(now: Now, digging: bool = False, hopeful: bool = False) -> Paths:
    key = f"paths {digging} {hopeful}"
    paths = now.kept.get(key)
    if not isinstance(paths, Paths):
        paths = now.kept[key] = Paths(now, digging, hopeful)
    return paths
