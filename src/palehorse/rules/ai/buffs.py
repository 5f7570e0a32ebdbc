"""A monster readying itself for a fight."""

from typing import Final

from palehorse.content.effects import does, first
from palehorse.content.schema.effects import Grant, Haste, Vanish
from palehorse.rules.ai import moves, supplies
from palehorse.rules.context import Context
from palehorse.rules.core import movement
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.traits import has, is_intelligent
from palehorse.rules.queries.words.messages import tell_seen
from palehorse.rules.shops import pursuit
from palehorse.state.creature import Creature
from palehorse.state.geometry import adjacent, squared
from palehorse.state.item import Item

_NEAR: Final = 36
_FEEBLE: Final = 6
"""Below this difficulty, almost any other form is a gain."""


def prepare(t: Context, who: Creature) -> bool:
    """Returns whether that took its action."""
    if squared(who.spot, t.you.spot) > _NEAR or not is_intelligent(t, who):
        return False
    if t.level.traps and _is_feeble(t, who) and _jumps_on_a_trap(t, who):
        return True
    if not who.pack or not supplies.can_use(t, who):
        return False
    stock = supplies.at_hand(t, who, t.catalogue.bestiary.advantage)
    return any(_benefits(t, who, item) for item in stock)


def _is_feeble(t: Context, who: Creature) -> bool:
    return t.species(who).difficulty < _FEEBLE and not who.true_form


def _jumps_on_a_trap(t: Context, who: Creature) -> bool:
    for spot, trap in t.level.traps.items():
        near = trap.kind == "polymorph trap" and adjacent(spot, who.spot) and not who.trapped
        if near and not ground.creature_at(t, spot) and moves.can_take(t, who, spot):
            trap.seen |= tell_seen(t, "{A} jumps onto a polymorph trap, on purpose!", who)
            movement.arrive(t, who, spot, "plunge")
            return True
    return False


def _benefits(t: Context, who: Creature, item: Item) -> bool:
    if worthwhile := _would_gain(t, who, item):
        supplies.use_on_itself(t, who, item)
    return worthwhile


def _would_gain(t: Context, who: Creature, item: Item) -> bool:
    content, effect = t.catalogue, t.kind(item).effect
    if first(content, effect, Haste):
        return not has(t, who, "fast") and not _is_escorting(t, who)
    if first(content, effect, Vanish):
        return _would_vanish(t, who)
    if does(content, effect, "transform", "polymorph-self"):
        return _is_feeble(t, who)
    if does(content, effect, "rise"):
        return not (item.blessing < 0 and _has_a_post(t, who))
    gift = first(content, effect, Grant)
    return gift is None or not has(t, who, gift.trait)


def _is_escorting(t: Context, who: Creature) -> bool:
    return t.level.escort is not None and t.level.escort.guard == who.id


def _has_a_post(t: Context, who: Creature) -> bool:
    return bool(who.shrine or pursuit.shop_of(t, who)) or _is_escorting(t, who)


def _would_vanish(t: Context, who: Creature) -> bool:
    """Not if its gaze would be wasted, nor if a friendly hero might then blunder into it."""
    if has(t, who, "invisible") or (
        who.attitude != "hostile" and not has(t, t.you, "see-invisible")
    ):
        return False
    return not t.species(who).attack_by("gaze") or has(t, who, "cancelled")
