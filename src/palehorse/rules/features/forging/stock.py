"""The things that are used up. Weights are in hundredths, since a gold piece weighs one."""

from palehorse.content.terms import WORN_SLOTS
from palehorse.rules.context import Context
from palehorse.rules.features.forging import jobs
from palehorse.rules.features.forging.jobs import Job, Stock
from palehorse.rules.queries import gear, objects
from palehorse.rules.queries.words import impressions
from palehorse.state.item import Item

_HUNDRED = 100


def on_offer(t: Context, job: Job) -> list[Item]:
    things = (item for item in jobs.at_hand(t) if item is not job.piece)
    return [item for item in things if _is_made_of(t, item, job.material) and _is_spare(t, item)]


def _is_made_of(t: Context, item: Item, material: str) -> bool:
    """An unknown gem melts down with the glass that it looks like, or the menu would tell."""
    if not item.known.seen and item.kind != t.staples.gold:
        return False
    if objects.is_jewel(t.kind(item)):
        return any(kind.material == material for kind in impressions.might_be(t, item))
    return item.material == material


def _is_spare(t: Context, item: Item) -> bool:
    kind = t.kind(item)
    is_precious = item.artifact or objects.is_indestructible(t, item) or item.ownership.lot
    in_use = item.slot in WORN_SLOTS or gear.clings(t, item) or item.lit or item.extra.tether
    may_be_full = item.contents or (kind.use in ("container", "tricks") and not item.known.contents)
    is_unfit = kind.category in t.catalogue.forging.not_stock or "false-amulet" in kind.tags
    return not (is_precious or in_use or may_be_full or is_unfit)


def _each(t: Context, item: Item) -> int:
    """An unknown thing counts as the lightest that it may be."""
    lightest = min(jobs.lookalikes(t, item), key=lambda kind: kind.weight)
    return max(1, objects.weight(t, Item(0, lightest.name, item.material, _HUNDRED)))


def weight(t: Context, stock: Stock) -> int:
    """In whole units."""
    return sum(_each(t, item) * count for item, count in stock) // _HUNDRED


def whole(things: list[Item]) -> Stock:
    return [(item, item.quantity) for item in things]


def enough_of(t: Context, job: Job, chosen: Stock) -> Stock:
    """No more than it takes, the heaviest first."""
    left, used = jobs.stock_needed(t, job) * _HUNDRED, []
    for item, count in sorted(chosen, key=lambda pair: -_each(t, pair[0])):
        if left > 0:
            each = _each(t, item)
            number = min(count, -(-left // each))
            used.append((item, number))
            left -= number * each
    return used
