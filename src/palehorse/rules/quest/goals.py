"""A scenario's goal."""

from palehorse.rules.context import Context
from palehorse.rules.core import death
from palehorse.rules.queries import objects
from palehorse.rules.questions import YesNo
from palehorse.state.world import ScenarioProgress


def is_met(t: Context, errand: ScenarioProgress) -> bool:
    world, goal = t.world, errand.goal
    if goal is None or errand.met:
        return errand.met
    carried = {name for item in objects.nested(t.you.pack) for name in (item.kind, item.artifact)}
    return all(
        (
            not goal.ascend or (world.ending is not None and world.ending.outcome == "ascended"),
            not goal.quest or world.quest.done,
            all(name in world.kills for name in goal.kill),
            carried.issuperset(goal.carry),
            errand.place in (None, t.level.place),
            not errand.spots or t.you.spot in errand.spots,
            world.turn >= errand.began + (goal.survive or 0),
        )
    )


def watch(t: Context, errand: ScenarioProgress) -> None:
    if not errand.met and is_met(t, errand):
        errand.met = True
        t.alert("You have done what you came for.")
        if t.ask(YesNo("Play on?", default="y")) == "n":
            death.end_game(t, "escaped", "completed the scenario")
