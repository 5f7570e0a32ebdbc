"""Effects that a species, a race, a role or a piece of gear sets off on some occasion."""

from typing import Final

from palehorse.content.schema.effects import Occasion, Trigger
from palehorse.rules.context import Cause, Context
from palehorse.rules.effects import chains
from palehorse.rules.effects.use import Use
from palehorse.rules.queries.stats import stats_of
from palehorse.rules.queries.traits import has
from palehorse.state.creature import Creature

_LONGEST_CHAIN: Final = 3
"""One trigger can kill, and so set off another."""


def fire(t: Context, occasion: Occasion, who: Creature, other: Creature | None = None) -> None:
    triggers = stats_of(t, who).triggers
    if not triggers or t.triggering >= _LONGEST_CHAIN:
        return
    t.triggering += 1
    for trigger, item in triggers:
        able = item is not None or not has(t, who, "cancelled") or _is_lent(t, trigger)
        if trigger.on == occasion and able and (occasion == "death" or not who.dead):
            use = Use(who, "nature", item, item.blessing if item else 0, other=other)
            chains.work(t, trigger.effect, use)
    t.triggering -= 1


def _is_lent(t: Context, trigger: Trigger) -> bool:
    shadow = t.level.shadow
    return shadow is not None and trigger in t.catalogue.omens[shadow.omen].triggers


def after_a_blow(t: Context, attacker: Creature, victim: Creature) -> None:
    fire(t, "hit", attacker, victim)
    fire(t, "struck", victim, attacker)


def after_a_death(t: Context, victim: Creature, cause: Cause) -> None:
    fire(t, "death", victim, cause.by)
    if cause.by and cause.by is not victim:
        fire(t, "kill", cause.by)
