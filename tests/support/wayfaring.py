"""Taking a hero of any race across real levels, by keys and with ordinary means.

The guide knows the map, as a player with spoilers does. These journeys are about the way, so the
hero is hardy, and the monsters and traps that only happen to be there are taken off it.
"""

import heapq

from palehorse.content.terrain import LIQUIDS, OPEN, ROCK, Terrain
from palehorse.levels import entering
from palehorse.rules.core import knowledge, movement
from palehorse.rules.hazards import daylight
from palehorse.rules.queries.places import depths, ground
from palehorse.rules.queries.traits import at_least, is_airborne
from palehorse.rules.quest import invocation
from palehorse.state.geometry import DIAGONAL, INSIDE, parts
from palehorse.state.place import Place
from support.heroes import Choice
from support.journeys import DIRECTIONS
from support.places import site
from support.scenes import ESC, scene

LEVELS = (1, 30)
AMULET, BELL = "Amulet of Yendor", "Bell of Opening"
BOOK, CANDELABRUM = "Book of the Dead", "Candelabrum of Invocation"
FLOATER = "ring of levitation"
_KEPT_TRAPS = ("magic portal", "vibrating square", "fire trap")
_BROKEN_THROUGH = (Terrain.CLOSED_DOOR, Terrain.SECRET_DOOR, Terrain.RAISED_BRIDGE)
_FOUND = (Terrain.SECRET_DOOR, Terrain.SECRET_CORRIDOR)


def wayfarer(race, xl, carrying=(), seed=0, **details):
    """With a ring of levitation, which any can wear, and force bolt.

    For other roles than the Wizard it never fails, and stands for a kick, a key or a wand.
    `race` may be a whole `Choice`.
    """
    details |= race._asdict() if isinstance(race, Choice) else {"race": race}
    s = scene(
        xl=xl,
        seed=seed,
        hp=2000,
        spells=["force bolt"],
        traits=["magic-resistance"],  # against whoever acts first on a new level
        carrying=[f"uncursed {FLOATER}", *carrying],
        **details,
    )
    for item in s.you.pack:
        item.known.seen = True
    s.spared = ()
    return s if s.hero.role == "Wizard" else s.load(cast_succeeds=True)


def set_down(s, where, sparing=()):
    """At the way into a level, given by its place or by the name of its file."""
    t = s.game.context()
    entering.begin_at(t, site(t, where) if isinstance(where, str) else where)
    daylight.mind_eyes(t, t.you)
    knowledge.look_around(t)
    return cleared(s, sparing)


def cleared(s, sparing=()):
    level, s.spared = s.level, sparing
    _shoo(s)
    # Where there are no stairs down, the trap doors are the way. Sokoban's holes are the puzzle.
    kept = _KEPT_TRAPS + ("trap door",) * (Terrain.DOWN_STAIRS not in level.terrain)
    if "sokoban" not in level.flags:
        level.traps = {spot: trap for spot, trap in level.traps.items() if trap.kind in kept}
    s.world.harassed_at = 10**6
    s.hero.set_nutrition(max(s.hero.nutrition, 900))
    return s.keys("")


def _shoo(s):
    strays = [who for who in s.level.monsters.values() if who.form not in s.spared]
    for who in strays:
        movement.lift_off(s.game.context(), who)
    return strays


def press(s, keys):
    """As `Scene.keys`, but cheaper, and whoever has wandered onto the level is sent away."""
    place = s.level.place
    for key in keys:
        s.interface.press(key)
    assert not s.ending, s.ending
    if s.level.place == place and not s.game.question and _shoo(s):
        s.keys("")
    return s


def letter(s, kind):
    return next(item.letter for item in s.you.pack if item.kind == kind)


def carries(s, kind):
    return any(item.kind == kind for item in s.you.pack)


def stairs(s, terrain, leading_to=None):
    """Those on the hero's side of the tower's wall."""
    level = s.level
    return next(
        spot
        for spot, to in level.stairs.items()
        if level.terrain[spot] == terrain
        and level.is_in_keep(spot) == level.is_in_keep(s.you.spot)
        and (leading_to is None or (to and to.branch == leading_to))
    )


def portal(s, leading_to=None):
    ways = ((spot, trap.leads_to) for spot, trap in s.level.traps.items() if trap.leads_to)
    return next(spot for spot, to in ways if leading_to in (None, to.branch))


def float_up(s):
    if not is_airborne(s.game.context(), s.you):
        press(s, "P" + letter(s, FLOATER) + "r" * (not s.has("many-armed")) + ESC)
        assert s.has("levitation"), s.screen
    return s


def land(s):
    if s.has("levitation"):
        press(s, "R")
        press(s, letter(s, FLOATER) * bool(s.game.question) + ESC)
        assert not s.has("levitation"), s.screen
    return s


def _cost(s, spot, digging):
    level = s.level
    terrain = level.terrain[spot]
    if not INSIDE[spot] or spot in level.monsters:
        return None
    if spot in level.traps:
        return 30 if level.traps[spot].kind == "fire trap" else None
    if terrain in _BROKEN_THROUGH or terrain in _FOUND or level.has_boulder(spot):
        return 12
    if OPEN[terrain]:
        return 3 if terrain in LIQUIDS else 1
    return 4 if digging and terrain in ROCK else None


def _is_tight(s, here, step, wide):
    terrain = s.level.terrain
    if any(
        terrain[spot] in s.level.straits or not OPEN[terrain[spot]] for spot in (here, here + step)
    ):
        return True
    return wide and all(terrain[here + part] in ROCK for part in parts(step))


def _route(s, goal, digging):
    wide = at_least(s.game.context(), s.you, "large")
    came_from, edge = {}, [(0, s.you.spot, 0)]
    while edge and goal not in came_from:
        so_far, here, before = heapq.heappop(edge)
        if here in came_from:
            continue
        came_from[here] = before
        for step in DIRECTIONS:
            spot = here + step
            if spot in came_from or (step in DIAGONAL and _is_tight(s, here, step, wide)):
                continue
            if cost := 1 if spot == goal else _cost(s, spot, digging):
                heapq.heappush(edge, (so_far + cost, spot, here))
    if goal not in came_from:
        return []
    path = [goal]
    while came_from[path[-1]]:
        path.append(came_from[path[-1]])
    return path[-2::-1]


def _has_a_friend_behind(s, door):
    """Whom a force bolt would go on to hit."""
    beyond = (s.level.monsters.get(door + n * (door - s.you.spot)) for n in range(1, 14))
    return any(who and who.attitude != "hostile" for who in beyond)


def _try_to_enter(s, spot):
    level, way = s.level, DIRECTIONS[spot - s.you.spot]
    terrain, t = level.terrain[spot], s.game.context()
    solid = not ground.fits(t, s.you, spot)
    if who := level.monsters.get(spot):
        press(s, "F" + way if who.attitude == "hostile" else "s")
    elif solid and terrain in _FOUND:
        press(s, "s")
    elif solid and terrain in ROCK:
        press(s, "a" + letter(s, "pick-axe") + way)
    elif solid and terrain == Terrain.CLOSED_DOOR and not level.is_locked(spot):
        press(s, "o" + way)
    elif solid and terrain == Terrain.CLOSED_DOOR and _has_a_friend_behind(s, spot):
        press(s, "\x04" + way)
    elif solid or level.has_boulder(spot):
        press(s, "Za" + way if s.hero.energy >= 5 else "20s")
    else:
        if terrain in LIQUIDS and not ground.is_safe(t, s.you, spot):
            float_up(s)
        press(s, "m" + way)
    if s.game.question:
        press(s, ESC)


def walk_to(s, goal, beside=False, digging=False):
    """Searching out, breaking, swimming or floating over whatever lies between."""
    place, path = s.level.place, []
    for _ in range(1500):
        if s.level.place != place or s.you.spot == goal:
            return s
        if path and path[0] == s.you.spot:
            path.pop(0)
        if not path or path[0] - s.you.spot not in DIRECTIONS:
            path = _route(s, goal, digging)
        if not path:
            assert s.has("teleports"), f"no way to {goal}:\n{s.screen}"
            press(s, "\x14" + ESC)  # it has teleported into a closet, and leaves the same way
            continue
        if beside and path == [goal]:
            return s
        _try_to_enter(s, path[0])
    raise AssertionError(f"never arrived:\n{s.screen}")


def take_stairs(s, key, leading_to=None, sparing=()):
    before = s.level.place
    goal = stairs(s, Terrain.DOWN_STAIRS if key == ">" else Terrain.UP_STAIRS, leading_to)
    while land(walk_to(s, goal)).you.spot != goal and s.level.place == before:
        continue  # it has teleported while taking off the ring
    press(s, key + ESC)
    assert s.level.place != before, s.screen
    return cleared(s, sparing)


def slay(s, form):
    """A keeper that is already at its last gasp, and does not hit back."""
    s.monster(form).hp = s.monster(form).max_hp = 1
    s.freeze().load(lands=True).keys("")
    way = DIRECTIONS[s.monster(form).spot - walk_to(s, s.monster(form).spot, beside=True).you.spot]
    s.until("F" + way + ESC, lambda s: not s.monster(form), most=20)
    return cleared(s)


def fetch(s, kind):
    spot = next(spot for spot, pile in s.level.piles.items() if any(i.kind == kind for i in pile))
    s.level.piles[spot][:] = [item for item in s.level.piles[spot] if item.kind == kind]
    land(walk_to(s.keys(""), spot)).keys("," + ESC)
    return s


def at_the_square(race, xl, **details):
    tools = [f"uncursed {kind}" for kind in (BELL, CANDELABRUM, BOOK)]
    s = wayfarer(race, xl, carrying=[*tools, "7 uncursed wax candles"], **details)
    set_down(s, Place("gehennom", depths.floors_in(s.game.context(), "gehennom") - 1))
    return land(walk_to(s, invocation.the_square(s.game.context())))


def perform_the_rite(s):
    bell, candelabrum, book = (letter(s, kind) for kind in (BELL, CANDELABRUM, BOOK))
    return s.keys(f"a{letter(s, 'wax candle')}ya{candelabrum}a{bell}r{book}{ESC}")
