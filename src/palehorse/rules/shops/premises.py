"""A keeper's eye on the door and the walls."""

from palehorse.content.grammar import Noun
from palehorse.content.terms import ALIGNMENT_SIGN
from palehorse.content.terrain import DOORS, Terrain
from palehorse.rules.context import Context
from palehorse.rules.core import growth, scruples
from palehorse.rules.queries import objects
from palehorse.rules.queries.attributes import plain_strength
from palehorse.rules.queries.customs import customs
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.traits import has, is_helpless
from palehorse.rules.queries.words import figments, names
from palehorse.rules.queries.words.messages import by_ear, hear, show
from palehorse.rules.shops import ledger, patter, paying, theft
from palehorse.state.creature import Creature
from palehorse.state.geometry import Spot, adjacent
from palehorse.state.shop import Shop

_DOOR, _WALL = 400, 200
_REPAIRED_AFTER = 5
_SHOW_YOURSELF = "Invisible customers are not welcome."


def mind(t: Context, by_hero: bool) -> None:
    """After the hero has acted, and again after everything else has."""
    ledger.take_stock(t, by_hero)
    for shop in t.level.shops:
        if keeper := ledger.keeper_of(t, shop):
            if keeper.attitude == "hostile" and not shop.grudge:
                shop.grudge = True
                patter.remark(t, shop, "rage", "shouts")
            _inspect(t, shop, keeper, by_hero)
            _watch_the_door(t, shop, keeper)


def greet_newcomer(t: Context) -> None:
    """At once, for a hero who lands among the wares and is about to look at them."""
    shop = t.level.shop_at(t.you.spot)
    if shop and (keeper := ledger.keeper_of(t, shop)):
        _watch_the_door(t, shop, keeper)


def _watch_the_door(t: Context, shop: Shop, keeper: Creature) -> None:
    was_in, shop.has_customer = shop.has_customer, t.you.spot in shop
    if shop.has_customer and not was_in:
        _greet(t, shop, keeper)
    elif was_in and not shop.has_customer and shop.bill:
        theft.abscond(t, shop, keeper)


def objection(t: Context) -> str:
    """Why a keeper would not let the hero in, or ""."""
    if any(objects.is_pick(t.kind(item)) for item in t.you.pack):
        return "Leave your digging tools outside, please."
    if t.you.mount:
        return "Leave your steed outside, please."
    return _SHOW_YOURSELF if has(t, t.you, "invisible") else ""


def _greet(t: Context, shop: Shop, keeper: Creature) -> None:
    again, shop.visited, t.disturbed = " again" * shop.visited, True, True
    title = f"{Noun(names.keeper(t, shop)):'s} {t.catalogue.trades[shop.trade].title}"
    if is_helpless(t, keeper) or keeper.spot not in shop:
        t.say(f"Nobody is minding {title}.")
    elif has(t, t.you, "invisible"):
        hear(t, f'{names.keeper(t, shop)} can tell that somebody is there. "{_SHOW_YOURSELF}"')
    elif keeper.attitude == "hostile":
        hear(t, f'{names.keeper(t, shop)} says: "So you dare to come back."')
    else:
        hello = customs(t).shop_greeting or customs(t).greeting
        hear(t, f'"{hello}, {t.hero.name}. Welcome{again} to {title}."')
        if t.you.spot == shop.door and (reason := objection(t)):
            hear(t, f'"{reason}"')
        else:
            patter.remark(t, shop, "again" if again else "greeting", "adds")


def mind_the_floor(t: Context) -> None:
    """The hero has begun to dig down."""
    shop = t.level.shop_at(t.you.spot)
    if shop and (keeper := ledger.keeper_of(t, shop)):
        if keeper.spot in shop and not is_helpless(t, keeper):
            hear(t, f'{names.keeper(t, shop)} says: "Mind my floor, or you will go through it."')
        scruples.offend(t, "undermining")


def _inspect(t: Context, shop: Shop, keeper: Creature, by_hero: bool) -> None:
    terrain, cost = t.level.terrain, 0
    for spot, built in shop.walls.items():
        sound = terrain[spot] == built or (spot == shop.door and terrain[spot] in DOORS)
        if not sound and spot not in shop.breaches:
            shop.breaches[spot] = t.world.turn
            cost += _DOOR if spot == shop.door else _wall_cost(t, spot)
    for spot, trap in t.level.traps.items():
        if trap.kind == "hole" and spot in shop.floor:
            shop.breaches.setdefault(spot, t.world.turn)
    if cost and by_hero and keeper.attitude != "hostile" and not is_helpless(t, keeper):
        _demand(t, shop, keeper, cost)


def _wall_cost(t: Context, spot: Spot) -> int:
    tool = t.you.using("weapon")
    by_hand = tool and objects.is_pick(t.kind(tool)) and adjacent(spot, t.you.spot)
    return 10 * plain_strength(t) if by_hand else _WALL


def _demand(t: Context, shop: Shop, keeper: Creature, cost: int) -> None:
    bill = by_ear(
        t,
        f'{names.keeper(t, shop)} shouts: "That is {figments.money(t, cost)} of damage!"',
        f"{names.keeper(t, shop)} points to {figments.money(t, cost)} of damage.",
    )
    t.disturbed = True
    if not paying.can_afford(t, shop, cost):
        t.say(bill)
    elif t.confirm(f"{bill} Pay?"):
        paying.hand_over(t, shop, keeper, cost)
        t.say(f"{names.keeper(t, shop)} is mollified.")
        return
    theft.anger(t, shop, keeper)
    growth.shift_record(t, -ALIGNMENT_SIGN[t.hero.alignment])


def repair(t: Context, shop: Shop) -> None:
    for spot, noticed in list(shop.breaches.items()):
        clear = spot not in t.level.piles and not ground.creature_at(t, spot)
        if clear and t.world.turn >= noticed + _REPAIRED_AFTER:
            del shop.breaches[spot]
            t.level.traps.pop(spot, None)
            show(t, spot, _rebuild(t, shop, spot))


def _rebuild(t: Context, shop: Shop, spot: Spot) -> str:
    if spot in shop.floor:
        return "The floor is whole again."
    t.level.shape(spot, Terrain.CLOSED_DOOR if spot == shop.door else Terrain(shop.walls[spot]))
    return "The shop's door is back." if spot == shop.door else "The wall closes up."
