"""Walking by keys about a themed room, whichever way it has been turned."""

from palehorse.content.terrain import DOOR_FRAMES, LIQUIDS, OPEN, Terrain
from palehorse.rules.core import movement
from palehorse.state.geometry import STEP, STRAIGHT, step_toward
from support.places import stand
from support.themed import visit_themed

KEY = dict(zip(STEP.values(), "hkljyunb", strict=True))


def at_the_door(name, **details):
    """Just inside it, on a level that is otherwise empty. `inward` leads further in."""
    s = visit_themed(name, **{"xl": 14, "hp": 900} | details)
    t, level = s.game.context(), s.level
    level.flags.append("no-wanderers")
    for who in [who for spot, who in level.monsters.items() if not s.room.is_around(spot)]:
        movement.lift_off(t, who)
    s.door, s.inward = next(
        (spot, step)
        for spot in s.room.spots(margin=1)
        for step in STRAIGHT
        if level.terrain[spot] in DOOR_FRAMES and _is_outer(s, spot, step)
    )
    return stand(s, s.door + s.inward)


def _is_outer(s, door, step):
    if s.marks:
        return door in s.marks["door"] and door + step in s.marks["floor"]
    return door + step in s.room and not s.room.is_around(door - step)


def route(s, goal, through_traps=False):
    """Straight steps over dry ground, round boulders; None if there is no way."""
    level, paths = s.level, {s.you.spot: []}
    frontier = [s.you.spot]
    for here in frontier:
        for step in STRAIGHT:
            spot, kind = here + step, level.terrain[here + step]
            is_dry = (OPEN[kind] and kind not in LIQUIDS) or kind == Terrain.CLOSED_DOOR
            is_clear = not level.has_boulder(spot) and (through_traps or spot not in level.traps)
            if is_dry and is_clear and spot not in paths and s.room.is_around(spot):
                paths[spot] = [*paths[here], step]
                frontier.append(spot)
    return paths.get(goal)


def walk(s, goal, through_traps=False):
    """To a mark or a square, refusing all on the way. `said` is all that was."""
    goal, said = s.at(goal) if isinstance(goal, str) else goal, []
    for _ in range(80):
        if s.you.spot == goal:
            s.said = " ".join(said)
            return s
        s.keys("n" * bool(s.game.question))
        step = route(s, goal, through_traps)[0]
        is_shut = s.level.terrain[s.you.spot + step] == Terrain.CLOSED_DOOR
        said.append(s.keys("m" * (not is_shut) + KEY[step]).said)
    raise AssertionError(f"never got there; last said: {s.said}")


def toward(s, spot):
    return KEY[step_toward(s.you.spot, spot)]


def rid_of(s, *forms):
    """By default, of everybody."""
    for who in list(s.level.monsters.values()):
        if not forms or who.form in forms:
            movement.lift_off(s.game.context(), who)
    return s
