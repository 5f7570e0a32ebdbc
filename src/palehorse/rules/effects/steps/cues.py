"""Monsters that take their cue from something that has happened elsewhere on the level."""

from palehorse.content.schema.effects import Cue
from palehorse.rules.context import Context
from palehorse.rules.core import attitudes, death, movement
from palehorse.state.creature import Creature


def cast(t: Context, step: Cue) -> list[Creature]:
    wild = (who for who in t.level.monsters.values() if not who.pet)
    return [who for who in wild if (who.true_form or who.form) in step.monsters]


def turn(t: Context, step: Cue, who: Creature) -> None:
    if step.turns is None or who.pet or not movement.is_here(t, who):
        return
    if step.turns == "away":
        death.remove(t, who)
    else:
        attitudes.wake_as(t, who, step.turns)
