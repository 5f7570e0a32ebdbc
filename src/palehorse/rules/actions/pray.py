"""Praying and offering."""

from palehorse.rules.context import Context, Refused
from palehorse.rules.core import items
from palehorse.rules.queries import choosing
from palehorse.rules.religion import altars, offering, prayer


def pray(t: Context) -> None:
    if not t.confirm("Are you sure you want to pray?", "pray"):
        raise Refused
    if prayer.is_unthinkable(t):
        raise Refused("In this shape, the very thought of that god turns your stomach.")
    prayer.begin(t)


def offer(t: Context) -> None:
    if altars.god_of(t, t.you.spot) is None:
        raise Refused("You are not standing on an altar.")
    if t.you.engulfed:
        raise Refused("You can't reach the altar.")
    floor = [item for item in items.pile_at(t, t.you.spot) if item.kind == t.staples.corpse]
    carried = [item for item in t.you.pack if offering.is_offering(t, item)]
    offering.offer(t, items.at_hand(t, choosing.from_floor_or_pack(t, "sacrifice", floor, carried)))
