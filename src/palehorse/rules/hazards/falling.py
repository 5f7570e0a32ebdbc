"""Things that fall on heads."""

from palehorse.content.grammar import Noun
from palehorse.rules.ailments import contact
from palehorse.rules.context import Cause, Context
from palehorse.rules.core import attitudes, harm, items
from palehorse.rules.equipment import glass
from palehorse.rules.queries import gear, objects
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import item_names
from palehorse.rules.queries.words.messages import tell, tell_seen
from palehorse.rules.queries.words.sights import glimpsed
from palehorse.state.creature import Creature
from palehorse.state.geometry import Spot
from palehorse.state.item import Item

_UNDER_A_HELMET = 2


def fall_on(
    t: Context,
    item: Item,
    spot: Spot,
    damage: int,
    by: Creature | None = None,
    blunted: bool = True,
) -> None:
    """Drop a loose object from above onto a square and whoever stands there.

    `blunted` is whether a hard helmet helps.
    """
    strike_head(t, item, ground.creature_at(t, spot), damage, by, blunted)
    items.drop(t, spot, item)


def strike_head(
    t: Context,
    item: Item,
    victim: Creature | None,
    damage: int,
    by: Creature | None,
    blunted: bool = True,
) -> None:
    if (
        victim is None
        or victim.engulfed
        or ground.is_unsolid(t, victim)
        or has(t, victim, "phases")
    ):
        return
    tell(t, "{It} {it:fall} on {a:'s} head!", victim, it=_name(t, item, victim))
    if blunted and gear.has_hard_helmet(t, victim):
        tell_seen(t, "{A:'s} helmet takes the worst of it.", victim)
        damage = min(damage, _UNDER_A_HELMET)
    if objects.weight(t, item) >= glass.HEAVY:
        glass.jar(t, victim, victim.using("helmet"))
    damage += contact.sear(t, victim, item.material)
    harm.bruise(t, victim, damage, Cause(f"killed by a falling {item.kind}", by))
    attitudes.provoke(t, victim, by)


def _name(t: Context, item: Item, victim: Creature) -> Noun:
    """Even a blind hero can tell what has landed on their own head."""
    return (
        item_names.brief(t, item, "a") if victim is t.you else glimpsed(t, item, victim.spot, "a")
    )
