"""What a keeper says besides the figures: partly the trade's manner, and partly their own."""

from itertools import zip_longest

from palehorse.content import talk
from palehorse.content.schema.talk import ShopOccasion
from palehorse.rules.context import Context
from palehorse.rules.events import Aside
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.places.senses import perceives
from palehorse.rules.queries.traits import has, is_helpless
from palehorse.rules.queries.words import names, remarks
from palehorse.state.creature import Creature
from palehorse.state.shop import Shop

_BROWSING = 6
"""Turns between remarks, to a customer who is pricing the whole shop."""


def remark(t: Context, shop: Shop, occasion: ShopOccasion, verb: str = "says") -> bool:
    """Returns whether there was one. It never costs a key."""
    keeper = None if t.rehearsal else ground.by_id(t, shop.keeper)
    if keeper is None or not _can_hold_forth(t, shop, keeper):
        return False
    if occasion in ("pricing", "refusal") and not remarks.is_due(t, _BROWSING):
        return False
    lines = remarks.noticed(t, keeper, _lines(t, shop, occasion))
    is_routine = occasion in ("again", "pricing", "refusal", "short")
    line = remarks.deal(t, f"{shop.name} {occasion}", lines, sparing=is_routine)
    if line:
        says = f"{verb}: " * remarks.is_speech(line)
        t.events.append(Aside(f"{names.keeper(t, shop)} {says}{line}"))
        t.hero.lately.remarked_at = t.world.turn
    return bool(line)


def _can_hold_forth(t: Context, shop: Shop, keeper: Creature) -> bool:
    at_home = keeper.spot in shop and t.you.spot in shop
    is_near = at_home or (perceives(t, keeper) and remarks.is_within_earshot(t, keeper))
    has_words = t.species(keeper).voice and not has(t, keeper, "animal")
    return bool(is_near and has_words) and not is_helpless(t, keeper)


def _lines(t: Context, shop: Shop, occasion: ShopOccasion) -> tuple[str, ...]:
    """The keeper's and the trade's by turns, unless the keeper is like no other."""
    temperament = talk.temperament(t.catalogue, shop.name)
    own = talk.lines(t.catalogue, "temperaments", temperament, occasion) or ()
    if own and temperament == shop.name:
        return own
    trades = talk.lines(t.catalogue, "trades", shop.trade, occasion) or ()
    return tuple(line for pair in zip_longest(own, trades) for line in pair if line)
