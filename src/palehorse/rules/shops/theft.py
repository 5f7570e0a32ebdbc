"""Leaving without paying."""

from palehorse.content.grammar import Noun
from palehorse.content.terms import ALIGNMENT_SIGN
from palehorse.content.terrain import Terrain
from palehorse.rules.context import Context, LevelChange
from palehorse.rules.core import growth, items
from palehorse.rules.laws import watch
from palehorse.rules.making import monsters
from palehorse.rules.queries import objects
from palehorse.rules.queries.customs import customs
from palehorse.rules.queries.traits import is_helpless
from palehorse.rules.queries.words import figments, names
from palehorse.rules.queries.words.messages import hear, tell
from palehorse.rules.shops import ledger, patter
from palehorse.state.creature import Creature
from palehorse.state.geometry import adjacent, squared
from palehorse.state.shop import Shop

_ARMS_LENGTH = 25


def abscond(t: Context, shop: Shop, keeper: Creature) -> None:
    bill = shop.bill
    for item in ledger.unpaid(t, shop):
        ledger.release(shop, item)
    shop.debts.clear()
    stolen, shop.credit = max(0, bill - shop.credit), max(0, shop.credit - bill)
    if not stolen:
        t.say("Your credit covers your bill.")
        return
    worth = Noun(figments.money(t, stolen), bare_verbs=stolen != 1)
    t.alert(f"You have stolen {worth:'s} worth of goods.")
    shop.robbed += stolen
    if not customs(t).shoplifts:
        growth.shift_record(t, -ALIGNMENT_SIGN[t.hero.alignment])
    anger(t, shop, keeper)
    watch.sound_the_alarm(t)
    _call_the_kops(t, shop)


def anger(t: Context, shop: Shop, keeper: Creature) -> None:
    if keeper.attitude != "hostile":
        tell(t, "{A} gets angry!", keeper)
        patter.remark(t, shop, "rage", "shouts")
    keeper.attitude, keeper.mind.guess, shop.grudge = "hostile", t.you.spot, True


def _call_the_kops(t: Context, shop: Shop) -> None:
    ranks = [each for each in t.catalogue.species.values() if "answers-alarms" in each.traits]
    ranks.sort(key=lambda species: species.level)
    walked_out = t.walked and adjacent(t.you.spot, shop.door)
    stairs = [spot for spot in t.level.stairs if t.level.terrain[spot] == Terrain.DOWN_STAIRS]
    hear(t, "An alarm sounds!")
    called = []
    for centre in [t.you.spot] if walked_out else [shop.post, *stairs[:1]]:
        force = abs(t.level.depth) + t.dice.die(5)
        for rank, count in zip(
            ranks, (force, force // 3 + 1, force // 6, force // 9), strict=False
        ):
            called += [monsters.summon(t, rank.name, centre) for _ in range(count)]
    if any(called):
        t.say("The Keystone Kops are after you!")


def on_leaving_the_level(t: Context, change: LevelChange) -> None:
    for shop in t.level.shops:
        keeper = ledger.keeper_of(t, shop)
        if keeper and shop.bill:
            able = squared(keeper.spot, t.you.spot) <= _ARMS_LENGTH and not is_helpless(t, keeper)
            if change.by == "fall" and able:
                _grab_the_pack(t, shop, keeper)
        if keeper and shop.bill:
            abscond(t, shop, keeper)
        shop.has_customer = False


def _grab_the_pack(t: Context, shop: Shop, keeper: Creature) -> None:
    t.say(f"{names.keeper(t, shop)} grabs your pack as you go!")
    for item in list(t.you.pack):
        if not item.slot and not item.extra.tether and not objects.is_indestructible(t, item):
            for each in objects.nested([item]):
                if each.ownership.lot in shop.lots:
                    ledger.release(shop, each)
            items.give(t, keeper, items.take(t, t.you, item))


def heir(t: Context) -> Shop | None:
    """The shop that gets the pack of a hero who has died in it, or in debt to it."""
    claims = (shop for shop in t.level.shops if t.you.spot in shop or shop.bill or shop.robbed)
    return next((shop for shop in claims if ledger.keeper_of(t, shop)), None)


def inherit(t: Context) -> None:
    """Only the gold changes hands now, so that the rest can still be disclosed."""
    if t.you.pack and (shop := heir(t)) and (keeper := ledger.keeper_of(t, shop)):
        t.say(f"{shop.name} gratefully inherits all your possessions.")
        if purse := objects.purse(t, t.you):
            items.give(t, keeper, items.take(t, t.you, purse))
