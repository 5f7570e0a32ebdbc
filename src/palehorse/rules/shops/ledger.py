"""Keeps each shop's books in step with the world.

No rule tells a shop what has become of its goods. Instead they are counted before and after
each of the hero's actions, and the difference is put down to the hero or written off.
"""

from collections import defaultdict
from fractions import Fraction
from typing import NamedTuple

from palehorse.rules.context import Context
from palehorse.rules.core import items
from palehorse.rules.queries import objects, prices
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.words import figments, item_names, names
from palehorse.rules.queries.words.messages import hear
from palehorse.rules.shops import patter
from palehorse.state.creature import Creature
from palehorse.state.item import Item
from palehorse.state.shop import Debt, Lot, Shop


class Find(NamedTuple):
    item: Item
    carried: bool


def keeper_of(t: Context, shop: Shop) -> Creature | None:
    return ground.by_id(t, shop.keeper)


def take_stock(t: Context, by_hero: bool) -> None:
    for shop in list(t.level.shops):
        keeper = keeper_of(t, shop)
        if keeper is None or keeper.pet:
            close(t, shop)
        else:
            _count(t, shop, by_hero)


def close(t: Context, shop: Shop) -> None:
    """With no keeper, its goods are anyone's."""
    _disown(t, set(shop.lots))
    t.level.shops.remove(shop)


def _disown(t: Context, lots: set[int], spared: frozenset[int] = frozenset()) -> None:
    for where in items.everything(t):
        if where.item.ownership.lot in lots and where.item.id not in spared:
            where.item.ownership.lot = 0


def _count(t: Context, shop: Shop, by_hero: bool) -> None:
    piles = t.level.piles
    on_floor = list(objects.nested(item for s in shop.floor if s in piles for item in piles[s]))
    found: dict[int, list[Find]] = defaultdict(list)
    in_reach = [*on_floor, *objects.nested(piles.get(shop.door, ()))]
    for carried, things in ((False, in_reach), (True, objects.nested(t.you.pack))):
        for item in things:
            if item.ownership.lot in shop.lots:
                found[item.ownership.lot].append(Find(item, carried))
    strayed = {
        n for n, lot in list(shop.lots.items()) if _reckon(t, shop, n, lot, found[n], by_hero)
    }
    if strayed:
        _disown(t, strayed, frozenset(find.item.id for number in strayed for find in found[number]))
    _count_gold(t, shop, sum(i.quantity for i in on_floor if i.kind == t.staples.gold), by_hero)
    for item in on_floor:
        if (
            item.ownership.lot not in shop.lots
            and not item.ownership.yours
            and item.kind != t.staples.gold
        ):
            adopt(t, shop, item)


def adopt(t: Context, shop: Shop, item: Item) -> None:
    if not objects.is_indestructible(t, item):
        item.ownership.lot, item.ownership.yours = t.world.new_id(), False
        shop.lots[item.ownership.lot] = Lot(_sample(item), item.quantity)


def _sample(item: Item) -> Item:
    return item.copy()


def _reckon(
    t: Context, shop: Shop, number: int, lot: Lot, finds: list[Find], by_hero: bool
) -> bool:
    """Bring one lot up to date. Returns whether any of it has gone."""
    if by_hero and len(finds) == 1:
        _charge_for_djinni(t, shop, lot, finds[0].item)
    whole = [find for find in finds if not _is_spoiled(t, lot.sample, find.item)]
    present = sum(find.item.quantity for find in whole)
    carried = sum(find.item.quantity for find in whole if find.carried)
    gone = max(0, lot.quantity - present)
    if not (gone or carried or lot.carried or len(whole) < len(finds)):
        _charge_for_use(t, shop, lot, whole[0].item, by_hero)
        return False
    price = lot.quote or prices.asking(t, shop, lot.sample)
    liable = gone if by_hero else min(gone, max(0, lot.carried - carried))
    if liable:
        _owe(t, shop, item_names.describe(t, lot.sample.as_seen(), liable), liable * price)
    for find in finds:
        if find not in whole:
            if by_hero and find.item.lit and t.kind(find.item).liquid == "oil":
                _owe(t, shop, "burning oil here", prices.rounded(Fraction(price, 5)))
            find.item.ownership.lot, find.item.ownership.yours = 0, bool(liable)
    if carried > lot.carried and by_hero:
        _quote(t, shop, whole[0].item, price)
    lot.quantity, lot.carried, lot.quote = present, carried, price if carried else 0
    if whole:
        _charge_for_use(t, shop, lot, whole[0].item, by_hero)
    else:
        del shop.lots[number]
    return gone > 0


def _charge_for_djinni(t: Context, shop: Shop, lot: Lot, lamp: Item) -> None:
    """The lamp that is left is still for sale."""
    was = t.kind(lot.sample)
    if "haunted" in was.tags and lamp.kind == was.lookalike:
        price = lot.quote or prices.asking(t, shop, lot.sample)
        _owe(t, shop, "the use of a djinni", prices.rounded(Fraction(4, 3) * price))
        lot.sample = _sample(lamp)


def _quote(t: Context, shop: Shop, item: Item, price: int) -> None:
    if item in t.you.pack:
        each = " each" * (item.quantity > 1)
        hear(t, f'{names.keeper(t, shop)} says: "To you, {figments.money(t, price)}{each}."')
        patter.remark(t, shop, "pricing", "adds")


def _is_spoiled(t: Context, was: Item, now: Item) -> bool:
    """Changed so that it has to be bought."""
    return (
        (now.kind, now.material, now.extra.diluted) != (was.kind, was.material, was.extra.diluted)
        or now.remains.eaten > was.remains.eaten
        or now.enchantment < was.enchantment
        or now.blessing < was.blessing
        or now.charges < 0 <= was.charges
        or now.box.broken > was.box.broken
        or (now.lit > was.lit and objects.tagged(t, now, "stacks"))
    )


def _charge_for_use(t: Context, shop: Shop, lot: Lot, item: Item, by_hero: bool) -> None:
    was = lot.sample
    if item.lit == was.lit and (item.charges, item.extra.readings, item.enchantment) == (
        was.charges,
        was.extra.readings,
        was.enchantment,
    ):
        was.known.seen, was.known.enchantment = item.known.seen, item.known.enchantment
        return
    used = item.charges < was.charges or item.extra.readings > was.extra.readings
    if by_hero and (used or item.lit > was.lit):
        _owe(t, shop, f"the use of {item_names.brief(t, item, 'a', 1)}", _fee(t, shop, lot, item))
    lot.sample = _sample(item)


def _fee(t: Context, shop: Shop, lot: Lot, item: Item) -> int:
    kind = t.kind(item)
    if kind.light and kind.light.endless and kind.lookalike:
        return t.catalogue.objects[kind.lookalike].cost  # its own price would give it away
    return prices.rounded(_usage_share(t, item) * (lot.quote or prices.asking(t, shop, lot.sample)))


_SHARES = {
    "marker": 2,
    "tricks": 5,
    "plenty": 5,
    "light": 1,
    "grease": 10,
    "tinning-kit": 10,
    "camera": 10,
}


def _usage_share(t: Context, item: Item) -> Fraction:
    kind = t.kind(item)
    if kind.spell:
        return Fraction(4, 5)
    return Fraction(1, _SHARES.get(kind.use or "", 4 if item.charges > 0 else 1))


def _owe(t: Context, shop: Shop, text: str, amount: int) -> None:
    shop.debts.append(Debt(text, amount))
    t.disturbed |= t.walked
    hear(t, f'{names.keeper(t, shop)} says: "That is {figments.money(t, amount)}, for {text}."')


def _count_gold(t: Context, shop: Shop, gold: int, by_hero: bool) -> None:
    change, shop.gold = gold - shop.gold, gold
    if by_hero and change > 0:
        deposit(t, shop, change)
    elif by_hero and change < 0:
        covered = min(shop.credit, -change)
        shop.credit -= covered
        if covered:
            t.say(f"Your credit is down to {figments.money(t, shop.credit)}.")
        if covered < -change:
            _owe(t, shop, "the shop's own gold", -change - covered)


def deposit(t: Context, shop: Shop, amount: int) -> None:
    """It goes to debts first."""
    for debt in list(shop.debts):
        paid = min(amount, debt.amount)
        debt.amount, amount = debt.amount - paid, amount - paid
        if not debt.amount:
            shop.debts.remove(debt)
    shop.credit += amount
    owing = sum(debt.amount for debt in shop.debts)
    t.say(
        f"You owe {figments.money(t, owing)}."
        if owing
        else f"You have {figments.money(t, shop.credit)} of credit."
    )


def release(shop: Shop, item: Item) -> None:
    """Take something that the hero carries off the books."""
    lot = shop.lots[item.ownership.lot]
    lot.quantity, lot.carried = lot.quantity - item.quantity, lot.carried - item.quantity
    lot.quote = lot.quote if lot.carried else 0
    if not lot.quantity:
        del shop.lots[item.ownership.lot]
    item.ownership.lot = 0


def unpaid(t: Context, shop: Shop) -> list[Item]:
    return [item for item in objects.nested(t.you.pack) if item.ownership.lot in shop.lots]
