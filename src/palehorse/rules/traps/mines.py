"""A land mine's blast, and the objects that it throws about."""

from palehorse.content.terrain import DOORS, OPEN, Terrain
from palehorse.rules.combat.throwing import missiles
from palehorse.rules.context import Context
from palehorse.rules.core import attitudes, items
from palehorse.rules.effects.potions import breakage
from palehorse.rules.queries import gear, objects
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.words import item_names
from palehorse.rules.queries.words.messages import tell_seen
from palehorse.rules.rolls.combat import lands
from palehorse.rules.terrain import boulders, doors
from palehorse.state.creature import Creature
from palehorse.state.geometry import STEPS, Spot
from palehorse.state.item import Item
from palehorse.state.level import Trap

_FORCE, _WEIGHT_PER_SQUARE = 4, 40


def detonate(t: Context, spot: Spot, trap: Trap) -> None:
    """Everything but the harm to whoever stands on it."""
    trap.kind, trap.own = "pit", False
    attitudes.make_noise(t, spot, 400)
    t.level.engravings.pop(spot, None)
    if t.level.terrain[spot] in DOORS:
        doors.become(t, spot, Terrain.BROKEN_DOOR)
    if t.dice.chance(9, 10):
        boulders.smash(t, spot)
    loose = [
        items.lift(t, spot, item) for item in items.pile_at(t, spot) if not item.extra.shackled
    ]
    for stack in loose:
        while stack.quantity > 1:
            _fling(t, items.unstack(t, [stack], stack, t.dice.die(stack.quantity - 1)), spot)
        _fling(t, stack, spot)


def _fling(t: Context, item: Item, spot: Spot) -> None:
    delicate = objects.is_brittle(t, item) or objects.tagged(t, item, "hatches")
    if (delicate or t.dice.one_in(10)) and breakage.breaks_on_impact(t, item):
        breakage.smash(t, item, spot, None)
        return
    step = t.dice.pick(STEPS)
    for _ in range(t.dice.die(max(1, _FORCE - objects.weight(t, item) // _WEIGHT_PER_SQUARE))):
        if not OPEN[t.level.terrain[spot + step]]:
            break
        spot += step
        victim = ground.creature_at(t, spot)
        if victim and t.dice.fold(lands, _debris_to_hit(t, victim)):
            if missiles.strike(t, item, victim, None):
                return
            break
        if victim:
            tell_seen(t, "{It} {it:miss} {a}.", victim, it=item_names.brief(t, item, "a"))
    items.drop(t, spot, item)


def _debris_to_hit(t: Context, victim: Creature) -> int:
    return gear.armor_class(t, victim) + (8 if victim is t.you else 5)
