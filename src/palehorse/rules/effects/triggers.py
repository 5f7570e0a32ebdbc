"""Effects that a species, a race, a role or a piece of gear sets off on some occasion."""

from typing import Final

from palehorse.content.schema.effects import Occasion, Trigger
from palehorse.rules.context import Cause, Context, Impact
from palehorse.rules.effects import chains, conditions
from palehorse.rules.effects.use import Use
from palehorse.rules.queries.stats import stats_of
from palehorse.rules.queries.traits import has
from palehorse.state.creature import Creature

_LONGEST_CHAIN: Final = 3
"""One trigger can kill, and so set off another."""


def fire(
    t: Context,
    occasion: Occasion,
    who: Creature,
    other: Creature | None = None,
    impact: Impact | None = None,
) -> None:
    triggers = stats_of(t, who).triggers
    if not triggers or t.triggering >= _LONGEST_CHAIN:
        return
    t.triggering += 1
    for number, (trigger, item) in enumerate(triggers):
        able = trigger.on == occasion and (item is not None or _is_intact(t, who, trigger))
        if able and _is_due(t, trigger, who, impact) and f"trigger {number}" not in who.cooldowns:
            if trigger.rest:
                who.cooldowns[f"trigger {number}"] = trigger.rest
            use = Use(who, "nature", item, item.blessing if item else 0, other=other)
            use.met = impact.item if impact else None
            chains.work(t, trigger.effect, use)
    t.triggering -= 1


def _is_intact(t: Context, who: Creature, trigger: Trigger) -> bool:
    """Cancelling a creature does nothing to what an omen lends it."""
    if not has(t, who, "cancelled"):
        return True
    shadow = t.level.shadow
    return shadow is not None and trigger in t.catalogue.omens[shadow.omen].triggers


def _is_due(t: Context, trigger: Trigger, who: Creature, impact: Impact | None) -> bool:
    if who.dead and trigger.on != "death" and not trigger.dying:
        return False
    if trigger.is_choosy:
        fits = impact is not None and trigger.fits(impact.words)
    else:
        fits = trigger.on != "struck" or impact is None or "missile" not in impact.words
    return fits and conditions.hold(t, trigger.only, trigger.unless, Use(who, "nature"))


def after_a_blow(t: Context, attacker: Creature, victim: Creature, impact: Impact | None) -> None:
    fire(t, "hit", attacker, victim)
    answer(t, victim, attacker, impact)


def answer(t: Context, victim: Creature, attacker: Creature, impact: Impact | None) -> None:
    if t.is_answered():
        fire(t, "struck", victim, attacker, impact)


def after_a_fall(t: Context, victim: Creature, cause: Cause) -> None:
    if stats_of(t, victim).triggers:
        victim.hp = 0
        fire(t, "felled", victim, None, cause.impact)


def after_a_death(t: Context, victim: Creature, cause: Cause) -> None:
    fire(t, "death", victim, cause.by)
    if cause.by and cause.by is not victim:
        fire(t, "kill", cause.by)
