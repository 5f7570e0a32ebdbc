"""Remembering all that lies where the hero stands, and what a shop asks for it."""

from typing import Final

from palehorse.rules.context import Context
from palehorse.rules.queries import objects, prices
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.words import item_names
from palehorse.state.item import Item

_MOST_QUOTES: Final = 3


def note_here(t: Context) -> None:
    level, spot = t.level, t.you.spot
    pile = level.piles.get(spot)
    if not pile or not (ground.has_floor(t, spot) and spot in level.memory.items):
        level.memory.heaps.pop(spot, None)
        return
    level.memory.heaps[spot] = [_likeness(item) for item in pile]
    shop = level.shop_at(spot)
    for item in pile:
        level.memory.prices.pop(item.id, None)
        if shop and item.ownership.lot in shop.lots:
            price = prices.asking(t, shop, item)
            level.memory.prices[item.id] = price * item.quantity
            note_price(t, item, f"buy {price}")


def _likeness(item: Item) -> Item:
    inside = [_likeness(each) for each in item.contents] if item.known.contents else []
    copy = item.copy()
    copy.contents, copy.ownership.lot = inside, 0
    return copy


def note_price(t: Context, item: Item, quote: str) -> None:
    """It is filed under the look, so that it cannot tell two types with one look apart."""
    kind = t.kind(item)
    usual = item.material == objects.base_material(t, kind).name
    if item.known.seen and usual and not item_names.is_known(t, kind):
        quotes = t.world.discoveries.quotes.setdefault(item_names.appearance(t, kind), [])
        quotes[:] = list(dict.fromkeys([*quotes, quote]))[-_MOST_QUOTES:]
