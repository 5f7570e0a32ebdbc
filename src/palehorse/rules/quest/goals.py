"""A scenario's goal."""

from palehorse.rules.context import Context
from palehorse.rules.core import death
from palehorse.rules.queries import objects
from palehorse.rules.questions import YesNo
from palehorse.state.world import ScenarioProgress


def is_met(t: Context, progress: ScenarioProgress) -> bool:
    world, goal = t.world, progress.goal
    if goal is None or progress.met:
        return progress.met
    carried = {name for item in objects.nested(t.you.pack) for name in (item.kind, item.artifact)}
    return all(
        (
            not goal.ascend or (world.ending is not None and world.ending.outcome == "ascended"),
            not goal.quest or world.quest.done,
            all(name in world.kills for name in goal.kill),
            carried.issuperset(goal.carry),
            progress.place in (None, t.level.place),
            not progress.spots or t.you.spot in progress.spots,
            world.turn >= progress.began + (goal.survive or 0),
        )
    )


def watch(t: Context, progress: ScenarioProgress) -> None:
    if not progress.met and is_met(t, progress):
        progress.met = True
        t.alert("You have done what you came for.")
        if t.ask(YesNo("Play on?", default="y")) == "n":
            death.end_game(t, "escaped", "completed the scenario")
