"""Which squares the hero can see."""

from typing import Final

import numpy as np
from numpy.typing import NDArray
from tcod.constants import FOV_SYMMETRIC_SHADOWCAST
from tcod.map import compute_fov

from palehorse.content.terrain import CLEAR, WALLS, Terrain
from palehorse.rules.context import Context
from palehorse.rules.queries import objects
from palehorse.rules.queries.stats import stats_of
from palehorse.state import geometry
from palehorse.state.creature import Creature
from palehorse.state.geometry import AREA, HEIGHT, WIDTH, Spot, X, Y
from palehorse.state.level import Level, Sight

_BLIND: Final = -1
_IN_PIT: Final = 0
_DARKSIGHT: Final = 99
_X_RAY: Final = 100
"""Added to a reach for each square of x-ray vision."""
_CLEAR_UNDERSEA: Final = bytes(
    [clear and code != Terrain.WATER for code, clear in enumerate(CLEAR)]
)
_FORGE: Final = int(Terrain.FORGE)
_FORGE_GLOW: Final = 2
PITS: Final = ("pit", "spiked pit")


def sight(t: Context) -> Sight:
    you = t.you
    stats = you.stats or stats_of(t, you)
    traits = stats.traits
    if "blind" in traits or you.engulfed:
        reach = _BLIND
    elif you.trapped and is_in_pit(t):
        reach = _IN_PIT
    else:
        reach = _DARKSIGHT if "darksight" in traits else stats.glow
        if "x-ray-vision" in traits:
            reach += _X_RAY * (3 + you.level // 7 * ("far-seeing" in traits))
    sights, key = t.level.survey.sights, reach * AREA + you.spot
    view = sights.get(key)
    if view is None:
        view = sights[key] = _look(t, you.spot, reach)
    return view


def can_see(t: Context, spot: Spot) -> bool:
    return spot in sight(t).seen


def in_line_of_sight(t: Context, spot: Spot) -> bool:
    """Whether nothing solid lies between the hero and a spot, light or no light."""
    return bool(sight(t).line[spot])


def has_line(t: Context, a: Spot, b: Spot) -> bool:
    """The same, between any two."""
    hero = t.you.spot
    if a == hero or b == hero:  # the hero's lines are worked out already
        return bool(sight(t).line[a if b == hero else b])
    clear = _clear(t.level)
    return all(clear[spot] for spot in geometry.line(a, b) if spot not in (a, b))


def _is_screen(level: Level, mimic: Creature) -> bool:
    """Whether it poses as what cannot be seen through."""
    if mimic.disguise:
        return mimic.disguise.kind == level.boulder
    return mimic.facade != 0 and not CLEAR[mimic.facade]


def is_in_pit(t: Context) -> bool:
    trap = t.level.traps.get(t.you.spot)
    return t.you.trapped > 0 and trap is not None and trap.kind in PITS


def _lines_from(level: Level, origin: Spot) -> bytes:
    """For each spot, whether a clear line joins it to the origin. The relation is symmetric."""
    return _lines_through(_clear(level), origin)


def _lines_through(clear: bytes, origin: Spot) -> bytes:
    grid: NDArray[np.bool_] = np.ndarray((HEIGHT, WIDTH), np.bool_, clear)
    return compute_fov(grid, (Y[origin], X[origin]), 0, True, FOV_SYMMETRIC_SHADOWCAST).tobytes()


def _clear(level: Level) -> bytes:
    if not level.survey.clear:
        clear = level.terrain.translate(_CLEAR_UNDERSEA if "bubbles" in level.flags else CLEAR)
        for spot in level.piles:
            if level.has_boulder(spot):
                clear[spot] = False
        for spot, who in level.monsters.items():
            if (who.disguise or who.facade) and _is_screen(level, who):
                clear[spot] = False
        level.survey.clear = bytes(clear)
    return level.survey.clear


def _look(t: Context, eye: Spot, reach: int) -> Sight:
    level = t.level
    line = _lines_from(level, eye)
    if reach == _BLIND:
        return Sight(line, frozenset(), [])
    seen = {eye, *geometry.around(eye)}
    if level.terrain[eye] == Terrain.CORRIDOR:
        # From behind, a room's wall is just more rock.
        seen = {spot for spot in seen if level.terrain[spot] not in WALLS}
    piercing, reach = divmod(reach, _X_RAY)
    seen.update(geometry.disc(eye, piercing) if piercing else ())
    if reach == _DARKSIGHT:
        seen.update(_all_in_view(level, eye, line))
    elif reach != _IN_PIT:
        seen.update(_lit_in_view(level, eye, line))
        for source, radius in [(eye, reach), *_lamps(t)]:
            if radius > 1:
                rays = line if source == eye else _lines_from(level, source)
                seen.update(s for s in geometry.disc(source, radius) if line[s] and rays[s])
    return Sight(line, frozenset(seen), [spot for spot in seen if not level.lit[spot]])


def _in_line(line: bytes) -> list[Spot]:
    spots: list[Spot] = np.frombuffer(line, np.bool_).nonzero()[0].tolist()
    return spots


def _lit_in_view(level: Level, eye: Spot, line: bytes) -> list[Spot]:
    lit, clear = level.lit, _clear(level)
    # A wall is lit only on its bright side, so a room's walls stay dark from the corridor.
    return [
        spot
        for spot in _in_line(line)
        if lit[spot] and (clear[spot] or lit[spot + geometry.step_toward(spot, eye)])
    ]


def _all_in_view(level: Level, eye: Spot, line: bytes) -> list[Spot]:
    """A wall still shows only from a room's side of it."""
    terrain = level.terrain
    return [
        spot
        for spot in _in_line(line)
        if terrain[spot] not in WALLS
        or terrain[spot + geometry.step_toward(spot, eye)] not in (Terrain.CORRIDOR, Terrain.STONE)
    ]


def is_lit(t: Context, spot: Spot) -> bool:
    """By the room, or by a light that is on that very square."""
    here = t.level.piles.get(spot, []) + (t.you.pack if spot == t.you.spot else [])
    return bool(t.level.lit[spot]) or any(item.lit for item in here)


def _lamps(t: Context) -> list[tuple[Spot, int]]:
    """Those on the floor, those that monsters carry, and forges in the dark."""
    lying = [(spot, item) for spot, pile in t.level.piles.items() for item in pile if item.lit]
    held = [(spot, item) for spot, who in t.level.monsters.items() for item in who.pack if item.lit]
    lamps = [(spot, objects.glow(t, item)) for spot, item in lying + held]
    if _FORGE in t.level.terrain:
        lamps += [(s, _FORGE_GLOW) for s in t.level.squares_of(Terrain.FORGE) if not t.level.lit[s]]
    return lamps
