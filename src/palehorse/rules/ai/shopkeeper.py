"""A peaceful shopkeeper's action."""

from palehorse.rules.ai import moves
from palehorse.rules.context import Context
from palehorse.rules.core import movement
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.places.senses import perceives
from palehorse.rules.shops import premises, pursuit
from palehorse.state import geometry
from palehorse.state.creature import Creature
from palehorse.state.geometry import Spot, squared
from palehorse.state.shop import Shop


def act(t: Context, keeper: Creature, shop: Shop) -> None:
    if shop.home:
        pursuit.go_home(t, keeper, shop, shop.home)
        return
    if keeper.spot not in shop:
        _go_home(t, keeper, shop)
        return
    if shop.breaches:
        premises.repair(t, shop)
    outside = t.you.spot not in shop.floor and squared(t.you.spot, shop.door) <= 8
    barring = shop.bill or (outside and premises.objection(t))
    goals = [shop.post] if barring else _beside_the_door(shop)
    spots = [spot for spot in moves.options(t, keeper) if spot in shop.floor]
    if keeper.spot not in goals and spots:
        moves.take_step(t, keeper, min(spots, key=lambda s: min(squared(s, g) for g in goals)))


def _beside_the_door(shop: Shop) -> list[Spot]:
    inward = shop.post - shop.door
    near = [spot for spot in geometry.around(shop.post) if spot in shop.floor]
    return [spot for spot in near if spot - inward not in shop.floor] or near or [shop.post]


def _go_home(t: Context, keeper: Creature, shop: Shop) -> None:
    """On foot while anyone is looking."""
    if not perceives(t, keeper) and not ground.creature_at(t, shop.post):
        movement.put(t, keeper, shop.post)
    elif spots := moves.options(t, keeper):
        moves.take_step(t, keeper, moves.nearest(moves.fresh(t, keeper, spots), shop.door))
