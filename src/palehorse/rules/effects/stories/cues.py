"""Monsters that take their cue from something that has happened elsewhere on the level."""

from palehorse.content.schema.effects import Cue
from palehorse.rules.context import Context
from palehorse.rules.core import attitudes, death, holds, movement
from palehorse.rules.queries import vitals
from palehorse.state.creature import Creature


def cast(t: Context, step: Cue) -> list[Creature]:
    wild = (who for who in t.level.monsters.values() if not who.pet)
    return [who for who in wild if (who.true_form or who.form) in step.monsters]


def turn(t: Context, step: Cue, who: Creature) -> None:
    if step.turns is None or who.pet or not movement.is_here(t, who):
        return
    if step.turns == "away":
        death.remove(t, who)
        return
    attitudes.rouse(t, who)
    holds.let_go(t, who)
    who.attitude, who.mind.target, who.mind.guess = step.turns, 0, t.you.spot
    who.origin.kill_merit = vitals.kill_merit(t, who)
