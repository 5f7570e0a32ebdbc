"""Running, travelling and exploring. They use only what the hero knows, and never attack."""

from typing import Literal

from palehorse.content.grammar import capital
from palehorse.content.terrain import DOOR_FRAMES, GROUND, Terrain
from palehorse.rules.actions.moving import walking
from palehorse.rules.context import Context, Refused
from palehorse.rules.queries.places import approach, footing, routes
from palehorse.rules.queries.places.senses import perceives, threats
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import names
from palehorse.rules.questions import Where
from palehorse.state import geometry
from palehorse.state.geometry import STEPS, STRAIGHT, Spot, Step
from palehorse.state.occupation import Running, Travelling


def start_run(
    t: Context, stops: Literal["obstacles", "notable", "forks"], picks_nothing_up: bool = False
) -> None:
    t.hero.occupation = running = Running(walking.heading(t), stops, picks_nothing_up)
    run(t, running)


def _step_peaceably(t: Context, step: Step, careful: bool = False) -> None:
    spot = t.you.spot + step
    monster = t.level.monster_at(spot)
    if monster and not walking.is_safe_pet(t, monster) and perceives(t, monster):
        raise Refused(f"{capital(names.a(t, monster))} is in the way.")
    if spot in t.level.memory.unseen:
        raise Refused("Something unseen may be in the way. Search to find out.")
    t.disturbed |= walking.is_unsteady(t)
    walking.walk(t, step, "careful" if careful or walking.is_unsteady(t) else "walk")


def run(t: Context, running: Running) -> None:
    start = t.you.spot
    _step_peaceably(t, running.step, running.picks_nothing_up)
    here = t.you.spot
    onward = (
        None if here == start or _is_worth_a_stop(t, running, here) else _onward(t, running, here)
    )
    if onward is None:
        t.hero.occupation = None
    else:
        running.step = onward


def _is_worth_a_stop(t: Context, running: Running, here: Spot) -> bool:
    level = t.level
    terrain = level.terrain[here]
    if (
        here in level.piles
        or here in level.engravings
        or GROUND[terrain].notable
        or terrain in DOOR_FRAMES
    ):
        return True
    if running.stops == "obstacles":
        return False
    behind = here - running.step
    fresh = [spot for spot in geometry.around(here) if geometry.steps_between(spot, behind) > 1]
    beside = any(
        level.memory.terrain[here + s] in DOOR_FRAMES
        for s in STRAIGHT
        if s not in (running.step, -running.step)
    )
    return beside or any(
        s in level.memory.items or GROUND[level.memory.terrain[s]].notable for s in fresh
    )


def _onward(t: Context, running: Running, here: Spot) -> Step | None:
    """Straight on, or round a corridor's bend if that is the only way."""
    ahead = running.step if routes.can_step(t, here, running.step, through_doors=False) else None
    if t.level.terrain[here] != Terrain.CORRIDOR:
        return ahead
    behind = here - running.step
    ways = [
        step
        for step in STEPS
        if geometry.squared(here + step, behind) > 1
        and routes.can_step(t, here, step, through_doors=False)
    ]
    # A diagonal that only cuts the corner of a straight way is the same way.
    ways = [s for s in ways if s in STRAIGHT or not any(part in ways for part in geometry.parts(s))]
    if len(ways) == 1:
        return ways[0]
    return ahead if running.stops != "forks" else None


def start_travel(t: Context) -> None:
    goal = t.need(Where("Where do you want to travel to?", t.level.memory.destination))
    t.level.memory.destination = None if goal == t.you.spot else goal
    if goal == t.you.spot:
        raise Refused("You are already here.")
    t.hero.occupation = travelling = Travelling(goal)
    travel(t, travelling)


def start_exploring(t: Context) -> None:
    mobile = [who for who in threats(t) if t.species(who).speed > 1]
    for who in mobile:
        if geometry.squared(who.spot, t.you.spot) <= 25 and approach.could_come(t, who):
            raise Refused(f"Not with {names.a(t, who)} so close.")
    t.hero.occupation = travelling = Travelling(t.you.spot, exploring=True)
    travel(t, travelling)


def travel(t: Context, travelling: Travelling) -> None:
    start = t.you.spot
    stale = travelling.exploring and not routes.is_worth_a_visit(t, travelling.goal)
    if stale or not _is_walkable(t, travelling.path):
        _plan(t, travelling)
    step, wary = travelling.path[-1] - start, _is_a_threshold(t, travelling.path[-1])
    _step_peaceably(t, step)
    if t.you.spot == travelling.path[-1]:
        t.disturbed |= wary
        travelling.path.pop()
    found = (
        travelling.exploring
        and t.you.spot != start
        and t.you.spot == travelling.goal
        and t.you.spot in t.level.piles
    )
    if not travelling.exploring and t.you.spot == travelling.goal:
        t.hero.occupation = t.level.memory.destination = None
    elif found or (not travelling.exploring and _is_beside_shut_goal(t, travelling.goal)):
        t.hero.occupation = None


def _is_a_threshold(t: Context, spot: Spot) -> bool:
    """The way into a staged room that is new to the hero, or the sign outside it."""
    level = t.level
    if level.memory.trodden[spot]:
        return False
    if level.works and _is_a_signposted_door(t, spot):
        return True
    for room in level.rooms:
        if room.staged and not room.entered:
            if room.is_around(spot) and level.terrain[spot] != Terrain.CORRIDOR:
                return True
            if spot in level.engravings and any(room.is_around(spot + s) for s in STRAIGHT):
                return True
    return False


def _is_a_signposted_door(t: Context, spot: Spot) -> bool:
    """On a drawn level with mechanisms: a sign before a door, or the door if the sign is unread."""
    level = t.level
    if all(each.frame.theme for each in level.works):
        return False
    beside = [spot + step for step in STRAIGHT]
    if spot in level.engravings:
        return any(level.terrain[each] in DOOR_FRAMES for each in beside)
    unread = (each in level.engravings and not level.memory.trodden[each] for each in beside)
    return level.terrain[spot] in DOOR_FRAMES and any(unread)


def _is_beside_shut_goal(t: Context, goal: Spot) -> bool:
    step = goal - t.you.spot
    return step in STRAIGHT and not routes.can_step(t, t.you.spot, step)


def _is_walkable(t: Context, path: list[Spot]) -> bool:
    here = t.you.spot
    if not path or path[-1] - here not in STEPS or path[-1] in t.level.memory.unseen:
        return False
    step = path[-1] - here
    return routes.can_step(t, here, step) or footing.can_seep(t, here, step)


def _plan(t: Context, travelling: Travelling) -> None:
    if travelling.exploring:
        travelling.path = routes.to_nearest(t, lambda spot: routes.is_worth_a_visit(t, spot))
        if not travelling.path:
            raise Refused(_why_not_explore(t))
        travelling.goal = travelling.path[0]
    else:
        travelling.path = routes.toward(t, travelling.goal)
        if not travelling.path:
            raise Refused(_why_not_travel(t, travelling.goal))


def _why_not_travel(t: Context, goal: Spot) -> str:
    if obstacle := routes.what_bars(t, lambda spot: spot == goal):
        return f"You know no way to get nearer, except past {obstacle}."
    return "You know no way to get nearer."


def _why_not_explore(t: Context) -> str:
    if has(t, t.you, "light-blind"):
        return "You can't explore in this glare. Put it out with #monster, or feel your way."
    if has(t, t.you, "blind"):
        return "You can't see to explore. Feel your way."
    if routes.to_nearest(t, lambda spot: routes.is_unvisited(t, spot)):
        return "All that is left is a room that you had better explore by hand."
    if obstacle := routes.what_bars(t, lambda spot: routes.is_frontier(t, spot)):
        advice = " Walk into it to push it." * (obstacle == footing.A_BOULDER)
        return f"There is more to explore, but the way is barred by {obstacle}.{advice}"
    return "There is nothing more to explore without searching or forcing a way."
