"""What a keeper makes of something that the hero puts down."""

from fractions import Fraction

from palehorse.content.grammar import counted
from palehorse.rules.context import Context
from palehorse.rules.core import items, stashes
from palehorse.rules.queries import objects, prices
from palehorse.rules.queries.traits import is_helpless
from palehorse.rules.queries.words import item_names, names
from palehorse.rules.queries.words.messages import hear
from palehorse.rules.questions import YesNo
from palehorse.rules.shops import ledger, patter
from palehorse.state.creature import Creature
from palehorse.state.item import Item
from palehorse.state.shop import Shop


def offer(t: Context, item: Item) -> None:
    """For a loose object that is about to be left where the hero stands."""
    shop = t.level.shop_at(t.you.spot)
    keeper = shop and ledger.keeper_of(t, shop)
    own = [
        each
        for each in objects.nested([item])
        if not each.ownership.lot and each.kind != t.staples.gold
    ]
    if not (shop and keeper and own) or t.you.spot == shop.door or is_helpless(t, keeper):
        return
    wanted = [each for each in own if _deals_in(t, shop, each) and prices.offer(t, shop, each)]
    if keeper.attitude == "hostile":
        hear(t, f'{names.keeper(t, shop)} says: "That will do for a start."')
    elif not wanted:
        t.say(f"{names.keeper(t, shop)} seems uninterested.")
        patter.remark(t, shop, "refusal")
        return
    elif not _strikes_a_bargain(t, shop, keeper, item, wanted):
        return
    for each in own if keeper.attitude == "hostile" else wanted:
        ledger.adopt(t, shop, each)


def _deals_in(t: Context, shop: Shop, item: Item) -> bool:
    kind, stock = t.kind(item), t.catalogue.trades[shop.trade].stock
    names = {"random", kind.category, kind.name, "vegetarian" * objects.is_vegetarian(kind)}
    return not names.isdisjoint(stock) and not objects.is_indestructible(t, item)


def _strikes_a_bargain(
    t: Context, shop: Shop, keeper: Creature, item: Item, wanted: list[Item]
) -> bool:
    worth, purse = sum(prices.offer(t, shop, each) for each in wanted), objects.purse(t, keeper)
    if wanted == [item]:
        stashes.note_price(t, item, f"sell {prices.rounded(Fraction(worth, item.quantity))}")
    what = str(item_names.brief(t, item, "your").text)
    what = (
        what
        if wanted == [item]
        else f"{what} and its contents"
        if item in wanted
        else f"some of what is in {what}"
    )
    if purse is None:
        credit = max(1, 9 * worth // 10)
        agreed = _agrees(
            t,
            f"{names.keeper(t, shop)} has no cash, and offers {credit} in credit for {what}. Sell?",
        )
        if agreed:
            ledger.deposit(t, shop, credit)
        return agreed
    price, only = min(worth, purse.quantity), "only " * (purse.quantity < worth)
    agreed = _agrees(
        t,
        f"{names.keeper(t, shop)} offers {only}{counted(price, t.staples.gold)} for {what}. Sell?",
    )
    if agreed:
        t.say(f"You sell {what} for {counted(price, t.staples.gold)}.")
        items.give(t, t.you, items.take(t, keeper, purse, price))
    return agreed


def _agrees(t: Context, prompt: str) -> bool:
    if t.sells is not None:
        return t.sells
    answer = t.ask(YesNo(prompt, "ynaq", "y"))
    if answer in ("a", "q"):
        t.sells = answer == "a"
    return answer in ("y", "a")
