"""Things that fall on heads."""

from palehorse.rules.core import harm, items, tempers
from palehorse.rules.queries import gear, ground, item_names
from palehorse.rules.queries.messages import tell
from palehorse.rules.queries.traits import has
from palehorse.rules.turn import Cause, Turn
from palehorse.world.creature import Creature
from palehorse.world.geometry import Spot
from palehorse.world.item import Item

_UNDER_A_HELMET = 2


def fall_on(t: Turn, item: Item, spot: Spot, damage: int, by: Creature | None = None) -> None:
    """Drop a loose object from above onto a square and whoever stands there."""
    victim = ground.creature_at(t, spot)
    if victim and not ground.is_unsolid(t, victim) and not has(t, victim, "phases"):
        name = item_names.brief(t, item, "a")
        tell(t, "{It} {it:fall} on {a:'s} head!", victim, it=name)
        if gear.has_hard_helmet(t, victim):
            tell(t, "{A:'s} helmet takes the worst of it.", victim)
            damage = min(damage, _UNDER_A_HELMET)
        harm.hurt(t, victim, damage, Cause(f"killed by a falling {item.kind}", by))
        tempers.provoke(t, victim, by)
    items.drop(t, spot, item)
