"""Getting about a themed room by keys, whichever way it has been turned."""

from palehorse.content.terrain import DOOR_FRAMES, DOORS, LIQUIDS, OPEN, Terrain
from palehorse.rules.core import knowledge, movement
from palehorse.state.geometry import DIAGONAL, STRAIGHT, WIDTH, parts, step_toward
from support.scenes import ESC
from support.themed import visit_themed

_STEPS = (-1, WIDTH, -WIDTH, 1, -WIDTH - 1, -WIDTH + 1, WIDTH - 1, WIDTH + 1)
KEYS = dict(zip(_STEPS, "hjklyubn", strict=True))


def outside(name, away=0, **details):
    """At its door, or so many squares further out, with the rest of the level emptied."""
    s = visit_themed(name, **details)
    t, level, room = s.game.context(), s.level, s.room
    for who in [who for spot, who in level.monsters.items() if not room.is_around(spot)]:
        movement.lift_off(t, who)
    for layer in (level.traps, level.piles):
        for spot in [spot for spot in layer if not room.is_around(spot)]:
            del layer[spot]
    level.flags.append("no-wanderers")
    for spot, kind in enumerate(level.terrain):
        if kind == Terrain.SECRET_CORRIDOR:
            level.shape(spot, Terrain.CORRIDOR)
    rim = [spot for spot in room.spots(margin=1) if spot not in room]
    frames = [spot for spot in room.spots(margin=1) if level.terrain[spot] in DOOR_FRAMES]
    doors = [spot for spot in frames if spot in rim or _meets_a_corridor(level, spot)]
    s.door = spot = (doors or [spot for spot in rim if level.terrain[spot] == Terrain.FLOOR])[0]
    if doors:
        level.shape(spot, Terrain.OPEN_DOOR)
    trail = [spot]
    for _ in range(away):
        beyond = (trail[-1] + step for step in STRAIGHT)
        trail += [x for x in beyond if _is_dry(s, x) and x not in trail and x not in room][:1]
    movement.put(t, s.you, trail[-1])
    level.changed()
    knowledge.look_around(t)
    return s


def _meets_a_corridor(level, spot):
    return any(level.terrain[spot + step] == Terrain.CORRIDOR for step in STRAIGHT)


def _is_dry(s, spot):
    return OPEN[s.level.terrain[spot]] and s.level.terrain[spot] not in LIQUIDS


def _can_step(s, here, step):
    terrain = s.level.terrain
    if step not in DIAGONAL:
        return _is_dry(s, here + step)
    squeezed = all(terrain[here + part] == Terrain.WALL for part in parts(step))
    return _is_dry(s, here + step) and not (
        squeezed or {terrain[here], terrain[here + step]} & DOORS
    )


def _search(start, moves, is_goal):
    """The steps of a shortest way, or None."""
    ways, queue = {start: []}, [start]
    for state in queue:
        if is_goal(state):
            return ways[state]
        for step, after in moves(state):
            if after not in ways:
                ways[after] = [*ways[state], step]
                queue.append(after)
    return None


def route(s, goal, avoiding=()):
    about = set(s.room.spots(margin=2))

    def moves(here):
        for step in KEYS:
            spot = here + step
            is_free = not s.level.has_boulder(spot) and spot not in avoiding
            if is_free and spot in about and _can_step(s, here, step):
                yield step, spot

    return _search(s.you.spot, moves, goal.__eq__)


def walk(s, goal, avoiding=()):
    """To a square or a mark, picking nothing up. `said` is all that was said on the way."""
    goal, said = s.at(goal) if isinstance(goal, str) else goal, []
    for _ in range(80):
        if s.you.spot == goal or s.game.question:
            s.said = " ".join(said)
            return s
        steps = route(s, goal, {*avoiding, *s.level.monsters} - {goal})
        assert steps, f"there is no way there:\n{s.screen}"
        said.append(s.keys("m" + KEYS[steps[0]]).said)
        if not s.game.question:
            s.keys(ESC)
    raise AssertionError(f"it was never reached:\n{s.screen}")


def shove(s, boulder, goal):
    """Returns whether there was a way to."""

    def moves(state):
        hero, stone = state
        for step in KEYS:
            spot, beyond = hero + step, hero + 2 * step
            if (spot not in s.room and spot != s.door) or not _can_step(s, hero, step):
                continue
            if spot != stone and spot not in others:
                yield step, (spot, stone)
            elif spot == stone and beyond not in others and (_is_dry(s, beyond) or beyond == goal):
                yield step, (spot, beyond)

    others = {spot for spot in s.level.piles if s.level.has_boulder(spot)} - {boulder}
    steps = _search((s.you.spot, boulder), moves, lambda state: state[1] == goal)
    for step in steps or ():
        s.keys("m" + KEYS[step] + ESC)
    return steps is not None


def lying(s, kind):
    """The squares of the room that have such an object."""
    piles = s.level.piles.items()
    return [at for at, pile in piles if s.room.is_around(at) and any(i.kind == kind for i in pile)]


def letter(s, kind):
    return next(item.letter for item in s.you.pack if item.kind == kind)


def fetch(s, kind):
    """Pick up all that lies with such an object."""
    walk(s, lying(s, kind)[0])
    return s.keys("," if len(s.level.piles[s.you.spot]) == 1 else ",.\n")


def toward(s, spot):
    return KEYS[step_toward(s.you.spot, spot)]


def is_open(s, mark="prize"):
    return route(s, s.at(mark)) is not None


def living(s, *forms):
    return [who for who in s.level.monsters.values() if who.form in forms]
