"""A scenario's goal."""

from collections.abc import Iterable

from palehorse.rules.context import Context
from palehorse.rules.core import death
from palehorse.rules.queries import objects
from palehorse.rules.quest import lessons
from palehorse.rules.questions import YesNo
from palehorse.state.world import ScenarioProgress


def is_met(t: Context, progress: ScenarioProgress) -> bool:
    world, goal = t.world, progress.goal
    if goal is None or progress.met:
        return progress.met
    return (
        (not goal.ascend or (world.ending is not None and world.ending.outcome == "ascended"))
        and (not goal.quest or world.quest.done)
        and all(name in world.kills for name in goal.kill)
        and (not goal.achieve or any(feat in world.feats for feat in goal.achieve))
        and progress.place in (None, t.level.place)
        and (not progress.spots or t.you.spot in progress.spots)
        and (goal.depth is None or t.level.depth >= goal.depth)
        and world.turn >= progress.began + (goal.survive or 0)
        and _carries(t, goal.carry)
    )


def _carries(t: Context, names: Iterable[str]) -> bool:
    carried = {name for item in objects.nested(t.you.pack) for name in (item.kind, item.artifact)}
    return carried.issuperset(names)


def watch(t: Context, progress: ScenarioProgress) -> None:
    if progress.course:
        lessons.watch(t, progress.course)
    if not progress.met and is_met(t, progress):
        progress.met = True
        t.alert("You have done what you came for.")
        if t.ask(YesNo("Play on?", default="y")) == "n":
            death.end_game(t, "escaped", "completed the scenario")
