"""Getting from one level to another."""

import numpy as np

from palehorse.api import Terrain
from palehorse.bot.reference import exploring, handling, paths, planes, spoilers, walking
from palehorse.bot.reference.plans import Plan, Plans
from palehorse.bot.reference.situation import Now
from palehorse.state.geometry import Spot, adjacent
from palehorse.state.place import Place

_DEPTH_ORDER = {"dungeon": 0, "gehennom": 100}


def _is_aside(place: Place) -> bool:
    return place.branch not in _DEPTH_ORDER


def _rises(place: Place) -> bool:
    return place.branch != "quest" and spoilers.content().branches[place.branch].rises


def _is_by_portal(place: Place) -> bool:
    """Whether a branch is left by one, from this floor."""
    way = None if place.branch == "quest" else spoilers.content().branches[place.branch].entrance
    return place.floor == 1 and (way is None or way.by == "portal")


def spots_of(now: Now, terrain: Terrain) -> list[Spot]:
    return list(map(int, np.flatnonzero(now.ground == terrain)))


def head_for(now: Now, goal: Place, why: str) -> Plans:
    here = now.place
    if now.notes.in_tower and goal != here:
        yield from leave_tower(now)
    elif here.branch == goal.branch and _is_aside(here):
        yield from take_stairs(now, (goal.floor > here.floor) != _rises(here), why)
    elif _is_aside(here) and _is_by_portal(here):
        yield from take_portal(now)
    elif _is_aside(here):
        yield from take_stairs(now, _rises(here), why, leaving=True)
    elif goal.branch == "quest":
        yield from _to_the_quest(now)
    elif _is_aside(goal):
        yield from _to_a_branch(now, goal.branch, why)
    else:
        below = _DEPTH_ORDER[goal.branch] + goal.floor > _DEPTH_ORDER[here.branch] + here.floor
        yield from take_stairs(now, below, why)


def take_stairs(now: Now, down: bool, why: str, leaving: bool = False, branch: str = "") -> Plans:
    """Those that keep to the main line, unless a branch is named."""
    leads, wanted = now.page.leads_to, (branch,) if branch else (*_DEPTH_ORDER, now.place.branch)
    stairs = spots_of(now, Terrain.DOWN_STAIRS if down else Terrain.UP_STAIRS)
    known = [spot for spot in stairs if spot in leads and leads[spot].branch in wanted]
    known = [
        spot
        for spot in known
        if leaving or leads[spot].branch != "mines" or "mines" in (branch, now.place.branch)
    ]
    untried = [spot for spot in stairs if spot not in leads]
    goal = paths.of(now).nearest(known) or paths.of(now).nearest(untried)
    if goal == now.spot:
        yield from handling.land(now) if down else ()
        yield Plan("down" if down else "up", why)
    yield from walking.go(now, goal, why)
    if goal is None and not branch:
        yield from walking.by_heart(now, _spoiled_stairs(now, down, known or untried), why)
    if down and goal is None:
        yield from _find_another_way_down(now)
    if goal is None and (known or untried) and walking.can_dig(now) and now.page.explored:
        routes = paths.of(now, digging=True)
        yield from walking.go(now, routes.nearest(known or untried), why, routes)
    yield from exploring.find_more(now)


def _find_another_way_down(now: Now) -> Plans:
    castle = now.page.landmark == "the Castle"
    holes = [spot for spot, kind in now.traps.items() if kind in ("trap door", "hole")]
    if holes and (castle or now.page.turns > 800):
        if now.spot in holes:
            yield from handling.land(now)
            yield Plan("down", "jumping down", pause=3)
        yield from walking.go(now, paths.of(now).nearest(holes), "making for a hole")
    if now.place.branch == "dungeon" and not castle and now.page.turns > 1500:
        yield from dig_down(now)
    if now.spot in now.marked("drop"):
        yield from handling.land(now)
    if now.shows("Fly") and any(adjacent(now.spot, spot) for spot in now.marked("drop")):
        yield Plan("search", "feeling for a trap door", times=5)  # it will not fall in by chance
    yield from walking.visit(now, ("drop",), "making for the trap doors")


def _spoiled_stairs(now: Now, down: bool, seen: list[Spot]) -> list[Spot]:
    way = "down" if down else "up"
    drawn = now.marked(f"ladder-{way}" if now.notes.in_tower else way)
    unseen = [spot for spot in drawn if now.squares[spot] == Terrain.UNSEEN]
    return [spot for spot in seen if spot in drawn] or unseen


def take_portal(now: Now) -> Plans:
    portals = [spot for spot, kind in now.traps.items() if kind == "magic portal"]
    for portal in portals:
        yield from planes.enter_portal(now, portal)
    yield from walking.visit(now, ("portal",), "making for the portal")
    yield from exploring.uncover(now)
    if not portals:
        yield from exploring.tread(now, now.ground == Terrain.FLOOR, "looking for the portal")
    yield from exploring.search(now)


def _to_the_quest(now: Now) -> Plans:
    door = now.notes.portal_level
    if door == now.place:
        yield from take_portal(now)
    else:
        unvisited = (Place("dungeon", n) for n in range(11, 17))
        door = door or next(
            (p for p in unvisited if p not in now.notes.pages), Place("dungeon", 11)
        )
        yield from head_for(now, door, "making for the Quest")


def _to_a_branch(now: Now, branch: str, why: str) -> Plans:
    way = spoilers.content().branches[branch].entrance
    assert way and way.floors
    pages, parent = now.notes.pages, way.branch
    doors = [p for p in pages if p.branch == parent]
    doors = [p for p in doors if any(to.branch == branch for to in pages[p].leads_to.values())]
    if not doors:
        # Look each likely level over in turn, and for longer each time round.
        doors = [Place(parent, floor) for floor in range(way.floors.least, way.floors.most + 1)]
        doors.sort(key=lambda p: (_effort(now, p), abs(p.floor - now.place.floor)))
    if doors[0] != now.place:
        yield from head_for(now, doors[0], why)
    else:
        yield from take_stairs(now, False, why, branch=branch)


def _effort(now: Now, place: Place) -> int:
    page = now.notes.pages.get(place)
    if place == now.place and set(spots_of(now, Terrain.UP_STAIRS)) - set(now.page.leads_to):
        return -1 if now.page.turns < 3000 else 1 + now.page.turns // 700
    return 0 if page is None or not page.explored else 1 + page.turns // 700


def leave_tower(now: Now) -> Plans:
    if "magic portal" in now.traps.values():
        yield from take_portal(now)
    yield from take_stairs(now, True, "leaving the tower")


def dig_down(now: Now) -> Plans:
    wand, pick = now.charged("wand of digging"), now.pick
    dry = (now.ground == Terrain.FLOOR) & (exploring.around(now.ground == Terrain.WATER) == 0)
    if not dry.flat[now.spot] and (wand or pick):
        yield from walking.go(now, paths.of(now).best(dry, 1), "looking for dry ground")
    elif wand:
        yield Plan("zap", "digging down", wand.letter, "down")
    elif pick:
        yield Plan("apply", "digging down", pick.letter, "down")
