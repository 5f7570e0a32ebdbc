"""A heavy blow that breaks the weapon in a monster's hand."""

from typing import Final

from palehorse.rules.combat import damage
from palehorse.rules.combat.blow import Blow
from palehorse.rules.combat.to_hit import rank_with
from palehorse.rules.context import Context
from palehorse.rules.core import attitudes, items
from palehorse.rules.queries import gear, objects
from palehorse.rules.queries.attributes import role
from palehorse.rules.queries.words.messages import owned, tell_seen
from palehorse.rules.rolls.combat import sunders
from palehorse.state.item import Item

_SKILLED: Final = 2
_ROLL: Final = 2
"""Of the d20. A 1 is for beheading."""


def shatter_guard(t: Context, blow: Blow, weapon: Item) -> None:
    """The hero's weapon has landed well, and may have met the victim's on the way."""
    victim = blow.victim
    guard = victim.using("weapon")
    if guard is None or not _can_break(t, guard) or not _is_heavy_enough(t, weapon):
        return
    if not damage.has_finesse(t, weapon, victim) or blow.roll(t) != _ROLL:
        return
    if t.dice.fold(sunders, objects.erosion(guard) - objects.erosion(weapon)):
        name = owned(t, victim, guard, 1)
        heard = "You hear something shatter."
        tell_seen(t, "{It} {it:shatter} under your blow!", victim, it=name, unseen=heard)
        items.consume(t, victim, guard)
        if blow.damage < victim.hp and t.dice.chance(3, 4):
            attitudes.scare(t, victim, t.dice.roll(2, 3))


def _can_break(t: Context, guard: Item) -> bool:
    arms = t.kind(guard).weapon
    flimsy = t.material(guard).soft or (arms is not None and arms.skill == "whip")
    return not (flimsy or guard.artifact or objects.is_indestructible(t, guard))


def _is_heavy_enough(t: Context, weapon: Item) -> bool:
    favourite = weapon.kind in role(t).fighting.shatters_with and not t.you.using("shield")
    heavy = gear.is_two_handed(t, weapon) and t.kind(weapon).category == "weapon"
    return (heavy or favourite) and rank_with(t, weapon) >= _SKILLED
