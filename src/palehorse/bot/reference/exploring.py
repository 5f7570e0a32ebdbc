"""Finding the rest of a level: by walking, by searching, and by treading on hidden portals."""

import numpy as np

from palehorse.api import Terrain
from palehorse.bot.reference import paths, walking
from palehorse.bot.reference.notebook import Grid
from palehorse.bot.reference.paths import among, shifted
from palehorse.bot.reference.plans import Plan, Plans
from palehorse.bot.reference.situation import Mask, Now
from palehorse.content.terrain import DOOR_FRAMES, GROUND
from palehorse.state import geometry
from palehorse.state.geometry import HEIGHT, WIDTH

_SEARCHES, _MISSES = 7, 6 / 7
_BAULKED_FOR = 80
_STRAIGHT = ((0, 1), (0, -1), (1, 0), (-1, 0))
_WALKABLE = (*(code for code, ground in GROUND.items() if ground.open), Terrain.CLOSED_DOOR)
ROWS, COLUMNS = np.indices((HEIGHT, WIDTH))


def around(grid: Grid | Mask, reach: int = 1) -> Grid:
    """The sum over the block about each square."""
    sums = np.zeros((HEIGHT + 2 * reach + 1, WIDTH + 2 * reach + 1))
    sums[reach + 1 : -reach, reach + 1 : -reach] = grid
    sums, side = sums.cumsum(0).cumsum(1), 2 * reach + 1
    return sums[side:, side:] - sums[:-side, side:] - sums[side:, :-side] + sums[:-side, :-side]


def uncover(now: Now, why: str = "exploring") -> Plans:
    """Whatever can be seen without searching."""
    unknown = now.squares.count(Terrain.UNSEEN)
    if now.page.explored == unknown and now.page.turns % 200 > 10:
        return
    mined = now.on_the_planes or now.page.landmark == "the Castle"
    baulked = bool(now.shunned) or now.turn < now.page.baulked_at + _BAULKED_FOR
    if not now.pressed(5) and not now.shows("Blind") and not mined and not baulked:
        yield Plan("explore", why)
    edge = (around(now.ground == Terrain.UNSEEN) > 0) & ~now.trodden
    edge &= among(now.ground, *_WALKABLE, Terrain.RAISED_BRIDGE)
    routes = paths.of(now)
    goal = routes.best(
        edge & (routes.steps < (100 if now.mortal else 400 if now.page.turns > 2500 else 150)), 1
    )
    if goal is not None and now.shows("Blind") and not routes.to(goal)[1:]:
        yield Plan("search", "feeling about", pause=100)
    yield from walking.go(now, goal, why)
    if now.shows("Blind"):
        yield Plan("search", "feeling about", pause=100)
    elif goal is None:
        now.page.explored = unknown


def _likely_secrets(now: Now) -> Grid:
    """A wall with nothing known behind it, or the rock at the end of a corridor."""
    unseen, walkable = now.ground == Terrain.UNSEEN, among(now.ground, *_WALKABLE)
    passage = among(now.ground, Terrain.CORRIDOR, *DOOR_FRAMES)
    ends = passage & (sum(shifted(walkable, *way).astype(int) for way in _STRAIGHT) <= 1)
    blank, odds = around(unseen, 2), np.zeros((HEIGHT, WIDTH))
    for down, across in _STRAIGHT:
        faced = shifted(walkable, -down, -across) & shifted(unseen & paths.INNER, down, across)
        faced &= shifted(paths.INNER | ~unseen, 2 * down, 2 * across)
        on_the_map = (abs(ROWS + 3 * down - 10) <= 10) & (abs(COLUMNS + 3 * across - 40) < 40)
        room = shifted(blank, 3 * down, 3 * across) * on_the_map
        odds += faced * (now.ground == Terrain.WALL) * (0.4 + (room / 25) ** 2)
        odds += shifted(ends, down, across) * among(now.ground, *paths.SOLID) * 6
    return odds + 0.003 * among(now.ground, Terrain.WALL, Terrain.STONE)


def search(now: Now, within: Mask | None = None) -> Plans:
    """The best place for the time that it would take. It never gives up."""
    odds = _likely_secrets(now) * now.page.secrets
    worth = around(odds if within is None else odds * within) * among(now.ground, *_WALKABLE)
    goal = paths.of(now).best(worth, 2 * _SEARCHES)
    if goal == now.spot or goal is None:
        turns = 1 if now.pressed(3) else _SEARCHES
        now.page.secrets.flat[geometry.around(now.spot)] *= _MISSES**turns
        yield Plan("search", "searching", times=turns)
    yield from walking.go(now, goal, "going to search")


def find_more(now: Now) -> Plans:
    yield from uncover(now)
    if (
        walking.can_dig(now)
        and now.page.turns > 600
        and now.page.turns % 400 < 200
        and len(now.page.too_hard) < 8
    ):
        yield from _tunnel(now)
    yield from search(now)


def _tunnel(now: Now) -> Plans:
    routes = paths.of(now, digging=True)
    unseen = now.ground == Terrain.UNSEEN
    blank = around(unseen, 3) ** 3 * unseen
    yield from walking.go(now, routes.best(blank, 100), "tunnelling", routes)


def tread(now: Now, where: Mask, why: str) -> Plans:
    """Walk over every square of floor, for a trap that shows itself no other way."""
    fresh = where & ~now.trodden & (now.ground == Terrain.FLOOR)
    fresh.flat[list(now.traps)] = False
    routes = paths.of(now)
    yield from walking.go(now, routes.best(fresh & (routes.steps < 300), 1), why)


def patrol(now: Now, why: str) -> Plans:
    """To wherever the hero has not been for longest."""
    routes = paths.of(now)
    stale = (now.turn - now.page.passed) * among(now.ground, Terrain.FLOOR) * (routes.steps < 150)
    yield from walking.go(now, routes.best(np.minimum(stale, 600) ** 2, 30), why)
