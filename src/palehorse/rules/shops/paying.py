"""Paying a bill, and making peace with a keeper."""

from palehorse.content.grammar import capital
from palehorse.content.terms import ALIGNMENT_SIGN
from palehorse.rules.context import Context, Refused
from palehorse.rules.core import attitudes, death, growth, items
from palehorse.rules.queries import objects
from palehorse.rules.queries.customs import customs
from palehorse.rules.queries.places.senses import perceives
from palehorse.rules.queries.traits import has, is_helpless
from palehorse.rules.queries.words import figments, item_names, names, speech
from palehorse.rules.queries.words.messages import hear, tell
from palehorse.rules.rolls.combat import takes_effect
from palehorse.rules.shops import ledger, patter
from palehorse.state.creature import Creature
from palehorse.state.geometry import adjacent, squared
from palehorse.state.item import Item
from palehorse.state.shop import Shop

_APOLOGY = 1000


def pay(t: Context) -> None:
    shop, keeper = _creditor(t)
    if is_helpless(t, keeper):
        raise Refused(f"{names.keeper(t, shop)} is in no state to do business.")
    if shop.robbed or (keeper.attitude == "hostile" and not shop.bill):
        _make_amends(t, shop, keeper)
    elif not shop.bill:
        credit = f" You have {figments.money(t, shop.credit)} of credit." * bool(shop.credit)
        raise Refused(f"You owe {names.keeper(t, shop)} nothing.{credit}")
    else:
        _settle_up(t, shop, keeper)


def _creditor(t: Context) -> tuple[Shop, Creature]:
    keepers = [(shop, who) for shop in t.level.shops if (who := ledger.keeper_of(t, shop))]
    near = [
        (shop, who)
        for shop, who in keepers
        if t.you.spot in shop
        or (perceives(t, who) and (who.attitude == "hostile" or adjacent(who.spot, t.you.spot)))
    ]
    if not near:
        raise Refused("There is nobody here to pay.")
    return min(near, key=lambda pair: squared(pair[1].spot, t.you.spot))


def can_afford(t: Context, shop: Shop, amount: int) -> bool:
    return objects.gold_of(t, t.you) + shop.credit >= amount


def hand_over(t: Context, shop: Shop, keeper: Creature, amount: int) -> None:
    """Credit is spent first."""
    covered = min(shop.credit, amount)
    shop.credit -= covered
    if covered:
        t.say(f"Your credit covers {figments.money(t, covered)}.")
    if amount > covered and (purse := objects.purse(t, t.you)):
        items.give(t, keeper, items.take(t, t.you, purse, amount - covered))


def _settle_up(t: Context, shop: Shop, keeper: Creature) -> None:
    goods, before = ledger.unpaid(t, shop), shop.bill
    itemized = len(goods) > 1 and t.offer("Itemized billing?")
    for debt in list(shop.debts):
        if _buys(t, shop, keeper, debt.text, debt.amount):
            shop.debts.remove(debt)
    for item in goods if not shop.debts else ():
        price = item.quantity * shop.lots[item.ownership.lot].quote
        name = item_names.describe(t, item, in_use=False)
        wanted = not itemized or t.confirm(f"{capital(name)} for {figments.money(t, price)}. Pay?")
        if wanted and _buys(t, shop, keeper, name, price):
            ledger.release(shop, item)
            _restack(t, item)
    if shop.bill == before:
        if not can_afford(t, shop, shop.bill):
            patter.remark(t, shop, "short")
        raise Refused
    if not shop.bill:
        _forgive(t, shop, keeper)
        if not patter.remark(t, shop, "thanks"):
            hear(t, f'{names.keeper(t, shop)} says: "Do come again."')


def _buys(t: Context, shop: Shop, keeper: Creature, what: str, price: int) -> bool:
    if not can_afford(t, shop, price):
        t.say(f"You don't have the {figments.money(t, price)} for {what}.")
        return False
    hand_over(t, shop, keeper, price)
    t.say(f"You pay {figments.money(t, price)} for {what}.")
    return True


def _restack(t: Context, item: Item) -> None:
    others = (other for other in t.you.pack if other is not item)
    if (
        item in t.you.pack
        and not item.slot
        and any(items.merges(t, other, item) for other in others)
    ):
        items.give(t, t.you, items.take(t, t.you, item))


def _make_amends(t: Context, shop: Shop, keeper: Creature) -> None:
    least = (shop.robbed + 1) // 2 or _APOLOGY
    if not can_afford(t, shop, least):
        raise Refused(
            f"{names.keeper(t, shop)} will not listen to less than {figments.money(t, least)}."
        )
    amount = min(shop.robbed, objects.gold_of(t, t.you) + shop.credit) or _APOLOGY
    hand_over(t, shop, keeper, amount)
    t.say(f"You give {names.keeper(t, shop)} {figments.money(t, amount)}.")
    if shop.robbed or t.dice.fold(takes_effect, 2, 3):
        _forgive(t, shop, keeper)
    else:
        t.say(f"{names.keeper(t, shop)} is as angry as ever.")


def _forgive(t: Context, shop: Shop, keeper: Creature) -> None:
    shop.robbed = 0
    if keeper.attitude != "hostile":
        return
    t.say(f"{names.keeper(t, shop)} calms down.")
    attitudes.pacify(t, keeper)
    if not customs(t).shoplifts:
        growth.shift_record(t, ALIGNMENT_SIGN[t.hero.alignment])
    for who in list(t.level.monsters.values()):
        if has(t, who, "answers-alarms"):
            tell(t, "{A} has somewhere else to be.", who)
            death.remove(t, who)
        elif has(t, who, "keeps-the-peace"):
            attitudes.pacify(t, who)


def chat(t: Context, shop: Shop, keeper: Creature) -> None:
    if keeper.attitude == "hostile":
        if not patter.remark(t, shop, "threat"):
            speech.speak(t, keeper)
    elif shop.bill:
        t.say(f'{names.keeper(t, shop)} says: "Your bill comes to {figments.money(t, shop.bill)}."')
    elif shop.credit:
        t.say(
            f'{names.keeper(t, shop)} says: "You have {figments.money(t, shop.credit)} of credit."'
        )
    elif not patter.remark(t, shop, "chat"):
        speech.speak(t, keeper)
