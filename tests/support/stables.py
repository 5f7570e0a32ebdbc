"""A mortal who knows the way through the Stables, and plays by keys."""

from palehorse.content.terrain import DOORS, LIQUIDS, OPEN, Terrain
from palehorse.rules.events import Page
from palehorse.rules.queries.places import ground
from palehorse.rules.questions import Where
from palehorse.state.geometry import DIAGONAL, STEPS, adjacent, steps_between
from support.journeys import DIRECTIONS
from support.places import stand, visit
from support.scenes import ESC

REINS, GATES = "took the reins", "opened the gates"


def mark(s, name):
    return s.level.works[0].marks[name]


def pages(events):
    return " ".join(" ".join(" ".join(e.lines).split()) for e in events if isinstance(e, Page))


def _can_step(s, here, step):
    t, spot = s.game.context(), here + step
    terrain = s.level.terrain
    if terrain[spot] == Terrain.CLOSED_DOOR:
        return step not in DIAGONAL and not s.level.is_locked(spot)
    if step in DIAGONAL and (terrain[here] in DOORS or terrain[spot] in DOORS):
        return False
    is_firm = OPEN[terrain[spot]] and terrain[spot] not in LIQUIDS
    return is_firm and not (step in DIAGONAL and ground.diagonal_bar(t, s.you, here, step))


def _toward(s, goal):
    """Round the peaceful, if there is a way."""
    taken = {who.spot for who in s.level.monsters.values() if who.attitude == "peaceful"}
    taken |= {who.spot for who in _foes(s) if who.spot != goal and adjacent(who.spot, s.you.spot)}
    first, frontier = {s.you.spot: 0}, [s.you.spot]
    for here in frontier:
        for step in STEPS:
            spot = here + step
            if spot not in first and spot not in taken and _can_step(s, here, step):
                first[spot] = first[here] or step
                frontier.append(spot)
        if goal in first:
            return DIRECTIONS[first[goal]]
    return "s"


def _foes(s):
    return [who for who in s.level.monsters.values() if who.attitude == "hostile"]


def _dodge(s):
    """Straight back from whoever is nearest, if that is out of the dust."""
    here, dust = s.you.spot, s.level.stampede.spots()
    free = [
        step
        for step in STEPS
        if here + step not in dust and here + step not in s.level.monsters
        if OPEN[s.level.terrain[here + step]] and _can_step(s, here, step)
    ]
    foe = min(_foes(s), key=lambda who: steps_between(who.spot, here), default=s.you)
    back = here - foe.spot
    return DIRECTIONS[back if back in free else free[0]] if free else ""


def _give_ground(s, foe):
    """One who will not strike keeps room behind them to step back into."""
    behind = 2 * s.you.spot - foe.spot
    if s.level.stampede or _can_step(s, s.you.spot, behind - s.you.spot):
        return "s"
    return _toward(s, mark(s, "ostler")[0]) if s.you.spot != mark(s, "ostler")[0] else "s"


def move(s, goal, dodges=True, strikes=True):
    """The keys for one careful move toward a square."""
    you = s.you
    if dodges and s.level.stampede and you.spot in s.level.stampede.spots() and (way := _dodge(s)):
        return way
    cures = [item for item in you.pack if item.kind.endswith("healing") and "potion" in item.kind]
    if 3 * you.hp < you.max_hp and cures:
        return "q" + cures[0].letter
    if foe := next((who for who in _foes(s) if adjacent(who.spot, you.spot)), None):
        return "F" + DIRECTIONS[foe.spot - you.spot] if strikes else _give_ground(s, foe)
    return _toward(s, goal)


def _play(s, keys):
    """One who teleports at random declines to say where."""
    said = s.keys(keys).said
    return said + s.keys(ESC).said if isinstance(s.game.question, Where) else said


def go(s, goal, most=600, **manner):
    log = ""
    for _ in range(most):
        if s.ending or s.you.spot == goal or s.game.question:
            s.said = log
            return s
        log += " " + _play(s, move(s, goal, **manner))
    raise AssertionError(f"never arrived:\n{s.screen}")


def descend(s, rests=True):
    go(s, next(spot for spot in s.level.stairs if s.level.terrain[spot] == Terrain.DOWN_STAIRS))
    for _ in range(60 * rests):
        if s.ending or 10 * s.you.hp >= 9 * s.you.max_hp:
            break
        beset = any(adjacent(who.spot, s.you.spot) for who in _foes(s))
        _play(s, move(s, s.you.spot) if beset else "20s")
    stairs = next(at for at in s.level.stairs if s.level.terrain[at] == Terrain.DOWN_STAIRS)
    return s if s.ending else go(s, stairs).keys(">")


def face_the_ostler(s, most=400, **manner):
    log = ""
    for _ in range(most):
        if s.ending or "verdict" in s.level.works[0].worked:
            s.said = log
            return s
        ostler = s.monster("Ostler")
        goal = ostler.spot if ostler else mark(s, "ostler")[0]
        log += " " + _play(s, move(s, goal, **manner))
    raise AssertionError(f"it never ended:\n{s.screen}")


def choose(s, feat):
    return go(s, mark(s, "reins" if feat == REINS else "bar")[0]).keys("y")


def after_the_trial(**details):
    s = visit("fourth-stall-1", **{"xl": 9} | details)
    s.level.works[0].worked += ["trial", "verdict"]
    return s.keys(ESC)


def having_chosen(feat, **details):
    s = after_the_trial(**details)
    spot = mark(s, "reins" if feat == REINS else "bar")[0]
    return stand(s, spot).keys("s").keys("y")
