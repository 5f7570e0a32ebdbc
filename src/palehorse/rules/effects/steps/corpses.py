"""Steps that raise the dead."""

from palehorse.content.schema.effects import Raise, Stir
from palehorse.rules.context import Context
from palehorse.rules.effects.use import Use
from palehorse.rules.hazards import risings


def stir(t: Context, step: Stir, use: Use) -> bool:
    if use.target.dead:
        risings.appoint(t, use.target, use.roll(t, step.turns), step.vigour)
    return False


def raise_the_fallen(t: Context, step: Raise, use: Use) -> bool:
    risings.hasten(t, use.target.spot, step.radius)
    return False
