"""A monster readying itself for a fight."""

from palehorse.content.schema.effects import Grant
from palehorse.rules.ai import moves, shopkeeper, supplies
from palehorse.rules.context import Context
from palehorse.rules.core import movement, status
from palehorse.rules.effects.flesh import meals, polymorph
from palehorse.rules.effects.use import Use
from palehorse.rules.queries.places import depths, ground
from palehorse.rules.queries.traits import has, is_intelligent
from palehorse.rules.queries.words.messages import tell, tell_seen
from palehorse.state.creature import Creature
from palehorse.state.geometry import adjacent, squared
from palehorse.state.item import Item

_NEAR = 36
_FEEBLE = 6
"""Below this difficulty, almost any other form is a gain."""


def prepare(t: Context, who: Creature) -> bool:
    """Returns whether that took its action."""
    if squared(who.spot, t.you.spot) > _NEAR or not is_intelligent(t, who):
        return False
    if t.level.traps and _is_feeble(t, who) and _jumps_on_a_trap(t, who):
        return True
    stock = supplies.at_hand(t, who, t.catalogue.bestiary.advantage) if who.pack else []
    return supplies.can_use(t, who) and any(_benefits(t, who, item) for item in stock)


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
    kind = t.kind(item)
    gift = str(kind.effect.trait if isinstance(kind.effect, Grant) else kind.effect)
    if gift in ("very-fast", "haste") and not has(t, who, "fast") and not _is_escorting(t, who):
        supplies.spend(t, who, item).reveal(t, tell_seen(t, "{A} speeds up.", who))
        status.end(t, who, "slow")
        status.give(t, who, "fast")
    elif gift in ("invisible", "make-invisible") and _would_vanish(t, who):
        supplies.spend(t, who, item).reveal(t, tell_seen(t, "{A} fades from sight.", who))
        status.give(t, who, "invisible")
    elif gift in ("polymorph", "polymorph-self") and _is_feeble(t, who):
        supplies.spend(t, who, item).reveal(t)
        polymorph.change_monster(t, who)
    elif gift == "gain-level" and not (item.blessing < 0 and _has_a_post(t, who)):
        _gain_level(t, who, supplies.spend(t, who, item))
    else:
        return False
    return True


def _is_escorting(t: Context, who: Creature) -> bool:
    return t.level.escort is not None and t.level.escort.guard == who.id


def _has_a_post(t: Context, who: Creature) -> bool:
    return bool(who.shrine or shopkeeper.shop_of(t, who)) or _is_escorting(t, who)


def _would_vanish(t: Context, who: Creature) -> bool:
    """Not if its gaze would be wasted, nor if a friendly hero might then blunder into it."""
    if has(t, who, "invisible") or (
        who.attitude != "hostile" and not has(t, t.you, "see-invisible")
    ):
        return False
    return not t.species(who).attack_by("gaze") or has(t, who, "cancelled")


def _gain_level(t: Context, who: Creature, use: Use) -> None:
    above = depths.place_at_depth(t, t.level.depth - 1)
    if not use.cursed:
        use.reveal(t, tell_seen(t, "{A} seems more experienced.", who))
        meals.gain_level(t, who)
    elif above == t.level.place or "endgame" in t.level.flags:
        tell_seen(t, "{A} looks uneasy.", who)
    else:
        tell(t, "{A} rises up through the ceiling!", who)
        movement.send_away(t, who, above)
