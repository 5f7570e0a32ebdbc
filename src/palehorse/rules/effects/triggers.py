"""Effects that a species, a race, a role or a piece of gear sets off on some occasion."""

from collections.abc import Sequence
from typing import Final

from palehorse.content.schema.effects import Occasion, Trigger
from palehorse.rules.context import Cause, Context, Impact
from palehorse.rules.core import movement
from palehorse.rules.effects import chains, conditions
from palehorse.rules.effects.use import Use
from palehorse.rules.queries.stats import stats_of
from palehorse.rules.queries.traits import has
from palehorse.state.creature import Creature
from palehorse.state.item import Item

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
        if trigger.on != occasion or (item is None and not _is_intact(t, who, trigger)):
            continue
        rest = _rest_of(triggers[:number], item) if trigger.rest else ""
        if rest not in who.cooldowns and _is_due(t, trigger, who, impact):
            if rest:
                who.cooldowns[rest] = trigger.rest
            use = Use(who, "nature", item, item.blessing if item else 0, other=other)
            use.met = impact.item if impact else None
            chains.work(t, trigger.effect, use)
    t.triggering -= 1


def _rest_of(earlier: Sequence[tuple[Trigger, Item | None]], item: Item | None) -> str:
    """The name of a trigger's cooldown, which stays the same as other gear comes and goes."""
    return f"trigger {item.id if item else 0}.{sum(other is item for _, other in earlier)}"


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
        victim.hp, was_here = 0, movement.is_here(t, victim)
        fire(t, "felled", victim, None, cause.impact)
        if was_here and not (victim.dead or movement.is_here(t, victim)):
            victim.hp = max(1, victim.hp)  # it has got away to another level


def after_a_death(t: Context, victim: Creature, cause: Cause) -> None:
    fire(t, "death", victim, cause.by)
    if cause.by and cause.by is not victim:
        fire(t, "kill", cause.by)
