"""Following a path, and dealing with whatever is next on it."""

from itertools import takewhile

from palehorse.api import Terrain
from palehorse.bot.reference import handling, lanes, paths
from palehorse.bot.reference.paths import Paths
from palehorse.bot.reference.plans import Plan, Plans
from palehorse.bot.reference.situation import Now
from palehorse.content.terrain import DOOR_FRAMES, LIQUIDS, OPEN
from palehorse.state.geometry import DIRECTION, Spot

_LONGEST_LEG, _PATIENCE, _LONGEST_DETOUR = 30, 6, 50
KEYS = ("skeleton key", "lock pick", "credit card")


def go(now: Now, goal: Spot | None, why: str, by: Paths | None = None) -> Plans:
    path = (by or paths.of(now)).to(goal) if goal is not None else []
    if not path:
        return
    leg = list(takewhile(lambda spot: _is_plain(now, spot), path[:_LONGEST_LEG]))
    if len(leg) > 1 and not now.pressed(4) and not now.on_the_planes:
        yield Plan("travel", why, spot=leg[-1])
    yield from step(now, path[0], why)


def detour(now: Now, goal: Spot, why: str) -> Plans:
    """It is given up in time, since a goal on the edge of being worth it would pull for ever."""
    now.page.detours[goal] += 1
    if now.page.detours[goal] <= _LONGEST_DETOUR:
        yield from go(now, goal, why)


def by_heart(now: Now, spots: list[Spot], why: str) -> Plans:
    """To the nearest, through whatever the spoilers say is there."""
    if spots:
        routes = paths.of(now, hopeful=True)
        yield from go(now, routes.nearest(spots), why, routes)


def visit(now: Now, marks: tuple[str, ...], why: str) -> Plans:
    """Each square with one of these marks, once."""
    yield from by_heart(now, [s for s in now.marked(*marks) if not now.trodden.flat[s]], why)


def _is_plain(now: Now, spot: Spot) -> bool:
    terrain = now.squares[spot]
    dry = terrain not in LIQUIDS or now.shows("Lev", "Fly")
    dry &= spot not in now.marked("oubliette")  # the game's travel knows nothing of its trap doors
    hindered = spot in now.traps or spot in now.boulders or spot in now.page.snags
    return bool(OPEN[terrain]) and dry and not hindered


def step(now: Now, spot: Spot, why: str) -> Plans:
    way, terrain = DIRECTION[spot - now.spot], now.squares[spot]
    attitude = next((who.attitude for who in now.monsters if who.spot == spot), "")
    if attitude == "hostile" or any(foe.spot == spot for foe in now.foes):
        yield from _cut_through(now, spot, why)
    elif attitude == "peaceful":
        yield from _get_past(now, spot, why)
    elif terrain in LIQUIDS and not now.crosses_water:
        yield from handling.float_up(now)
        yield from [Plan("step", "wading in", way=way)] * (not now.mortal)
    elif terrain == Terrain.LAVA and not now.shows("Lev", "Fly") and not now.mortal:
        yield Plan("step", "crossing lava", way=way)
    elif spot in now.page.locked and terrain == Terrain.CLOSED_DOOR:
        yield from _break_in(now, spot)
    elif terrain in paths.SOLID and now.spoiler and now.spoiler.hides_a_door(spot):
        yield Plan("search", "searching for a door", times=1 if now.pressed(3) else 5)
    elif terrain == Terrain.RAISED_BRIDGE:
        yield from _smash(now, way, "breaking the drawbridge")
    else:
        yield Plan("move", why, way=way)
        if spot in now.boulders:
            yield from _smash(now, way, "breaking a boulder")
        if spot in now.boulders or terrain in paths.SOLID:
            yield from _dig(now, way)
    now.page.snags[spot] += 1


def _cut_through(now: Now, spot: Spot, why: str) -> Plans:
    from_afar = any(foe.spot == spot and foe.is_rooted for foe in now.foes)
    way = DIRECTION[spot - now.spot]
    if now.is_running_the_gauntlet:
        yield from lanes.thin_the_crowd(now)
        yield from lanes.clear(now, spot - now.spot)
    elif from_afar and now.mortal:
        yield from _smash(now, way, "clearing the way")
    if any(foe.spot == spot and now.is_futile(foe) for foe in now.foes):
        now.page.snags[spot] += 1
        yield Plan("engrave", "scaring it off", "-", text="Elbereth", pause=5)
        yield Plan("search", "waiting for it to move")
    yield Plan("fight", why, way=way)


def _get_past(now: Now, spot: Spot, why: str) -> Plans:
    way, species = DIRECTION[spot - now.spot], now.view.chart.species_at(spot)
    now.page.snags[spot] += 1
    if now.page.snags[spot] > _PATIENCE and species and species.name == "shopkeeper":
        now.page.barred.update([spot] * (now.squares[now.spot] in DOOR_FRAMES))
    elif now.page.snags[spot] > _PATIENCE * (not now.pressed(1)) and not now.mortal and species:
        protected = {"quest-leader", "quest-guardian", "human", "unicorn"} & set(species.traits)
        if now.on_the_planes or not protected:
            yield Plan("fight", why, way=way)
    yield Plan("search", "waiting for someone to move")


def _break_in(now: Now, door: Spot) -> Plans:
    way = DIRECTION[door - now.spot]
    if key := now.carrying(*KEYS):
        yield Plan("apply", "unlocking a door", key.letter, way, agree=("Unlock",), pause=1)
        yield Plan("move", "opening a door", way=way)
    if now.shows("Lev") or now.status.energy > 40:
        yield from now.cast("force bolt", "breaking a door", way)
    if now.on_the_planes and (wand := now.charged("wand of digging")):
        yield Plan("zap", "breaking a door", wand.letter, way)
    yield from handling.land(now)
    yield Plan("kick", "kicking a door", way=way)
    yield from _smash(now, way, "breaking a door")


def _smash(now: Now, way: str, why: str) -> Plans:
    yield from now.cast("force bolt", why, way, chance=10)
    if wand := now.charged("wand of striking"):
        yield Plan("zap", why, wand.letter, way)
    if now.knows("force bolt", 10) and now.status.energy < 5 <= now.status.max_energy:
        yield now.rest("gathering energy")


def _dig(now: Now, way: str) -> Plans:
    if now.on_the_planes and (wand := now.charged("wand of digging")):
        yield Plan("zap", "digging", wand.letter, way)
    # A curse would weld it to the hand.
    cursing = now.pressed(1) or any(f.has("casts-spells") for f in now.foes if f.distance <= 8)
    if "phases" not in now.body.traits and not cursing and (pick := now.pick):
        yield Plan("apply", "digging", pick.letter, way)


def can_dig(now: Now) -> bool:
    return bool(now.pick or (now.on_the_planes and now.charged("wand of digging")))
