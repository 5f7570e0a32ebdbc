"""What a shopkeeper asks and offers."""

from bisect import bisect_left
from fractions import Fraction
from typing import Final, NamedTuple
from zlib import crc32

from palehorse.content.grammar import counted
from palehorse.content.schema.objects import ObjectType
from palehorse.rules.context import Context
from palehorse.rules.queries import objects
from palehorse.rules.queries.attributes import attribute
from palehorse.rules.queries.customs import customs
from palehorse.rules.queries.traits import has
from palehorse.state.item import Item
from palehorse.state.shop import Shop

_CHARISMA_STEPS: Final = (5, 7, 10, 15, 17, 18)
_CHARISMA_FACTORS: Final = (
    2,
    Fraction(3, 2),
    Fraction(4, 3),
    1,
    Fraction(3, 4),
    Fraction(2, 3),
    Fraction(1, 2),
)
_LEAST_COST: Final = 5
SURCHARGE_ONE_IN: Final = 4


class Terms(NamedTuple):
    """All that a price depends on besides the object."""

    charisma: int
    dupe: bool = False
    surcharge: bool = False
    """Of something unidentified: a quarter cost more, and a quarter of keepers offer less."""
    grudge: bool = False


def rounded(amount: Fraction) -> int:
    """Halves go up, and nothing is free."""
    return max(1, int(amount + Fraction(1, 2)))


def zorkmids(amount: int) -> str:
    return counted(amount, "zorkmid")


def price_asked(worth: Fraction, terms: Terms, is_artifact: bool = False) -> int:
    factor = _CHARISMA_FACTORS[bisect_left(_CHARISMA_STEPS, terms.charisma)]
    price = rounded(
        (worth or Fraction(_LEAST_COST)) * factor * Fraction(4, 3) ** (terms.dupe + terms.surcharge)
    )
    price *= 4 if is_artifact else 1
    return price + (-(-price // 3) if terms.grudge else 0)


def price_offered(worth: Fraction, terms: Terms) -> int:
    share = Fraction(1, 3 if terms.dupe else 2) * (Fraction(3, 4) if terms.surcharge else 1)
    return rounded(worth * share) if worth else 0


def _is_dupe(t: Context) -> bool:
    you = t.you
    shirt_shows = you.using("shirt") and not you.using("body") and not you.using("cloak")
    return has(t, you, "dunce") or bool(shirt_shows) or you.level < customs(t).dupe_below


def _is_known(t: Context, item: Item) -> bool:
    return "known" in t.kind(item).tags or (
        item.known.seen and item.kind in t.world.discoveries.known
    )


def worth(t: Context, item: Item) -> Fraction:
    valueless = (
        item.remains.eaten
        or (item.kind == t.staples.water and not item.blessing)
        or item.charges < 0
    )
    return Fraction(0) if valueless else objects.worth(t, item)


def asking(t: Context, shop: Shop, item: Item) -> int:
    """For one."""
    kind, known = t.kind(item), _is_known(t, item)
    value = worth(t, item)
    if "worthless" in kind.tags and objects.is_jewel(kind) and not known:
        value = Fraction(_passed_off_as(t, kind).cost)
    terms = Terms(
        attribute(t, "cha"),
        _is_dupe(t),
        not known and item.ownership.lot % SURCHARGE_ONE_IN == 0,
        shop.grudge or has(t, t.you, "dreaded"),
    )
    return price_asked(value, terms, bool(item.artifact))


def _passed_off_as(t: Context, glass: ObjectType) -> ObjectType:
    gems = [
        kind
        for kind in t.catalogue.objects.values()
        if objects.is_jewel(kind) and "worthless" not in kind.tags
    ]
    alike = [gem for gem in gems if gem.appearance == glass.appearance] or gems
    return alike[t.world.seed % len(alike)]


def offer(t: Context, shop: Shop, item: Item) -> int:
    """For the whole stack."""
    kind, known = t.kind(item), _is_known(t, item)
    if objects.is_jewel(kind) and not known:
        return item.quantity * (3 + crc32(f"{shop.keeper} {kind.appearance}".encode()) % 6)
    value = worth(t, item) * item.quantity / (4 if item.artifact else 1)
    return price_offered(
        value, Terms(0, _is_dupe(t), not known and shop.keeper % SURCHARGE_ONE_IN == 0)
    )


def tag(t: Context, item: Item) -> list[str]:
    """What is added to the name of something that the hero has or stands on."""
    things = [each for each in objects.nested([item]) if each.ownership.lot]
    shop = next(
        (shop for shop in t.level.shops if things and things[0].ownership.lot in shop.lots), None
    )
    if shop is None:
        return []
    lots = [
        (each, shop.lots[each.ownership.lot]) for each in things if each.ownership.lot in shop.lots
    ]
    total = sum(each.quantity * (lot.quote or asking(t, shop, each)) for each, lot in lots)
    what = "" if item.ownership.lot else "contents "
    if item in list(objects.nested(t.you.pack)):
        return [f"{what}unpaid, {zorkmids(total)}"]
    at_hand = item in list(objects.nested(t.level.piles.get(t.you.spot, ())))
    return [f"{what}for sale, {zorkmids(total)}"] if at_hand else []
