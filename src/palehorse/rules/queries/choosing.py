"""Asking the player which object."""

from collections.abc import Callable
from typing import NamedTuple

from palehorse.content.schema.objects import ObjectType
from palehorse.content.terms import BLESSED, CATEGORIES, CURSED, UNCURSED
from palehorse.rules.context import Context, Refused
from palehorse.rules.queries import objects, sorting
from palehorse.rules.queries.customs import knows_blessing
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.words import impressions, item_names
from palehorse.rules.questions import HANDS, Menu, Row, WhichItem
from palehorse.state.item import Item

Suits = Callable[[ObjectType], bool]


def _question(t: Context, verb: str, likely: list[Item], hands: bool, counted: bool) -> WhichItem:
    extra = HANDS if hands else ""
    letters = "".join(sorted((item.letter for item in likely), key=str.swapcase))
    legal = "".join(item.letter for item in t.you.pack)
    return WhichItem(f"What do you want to {verb}?", extra + letters, extra + legal, counted)


def _lettered(t: Context, letter: str) -> Item | None:
    return next((item for item in t.you.pack if item.letter == letter), None)


def suiting(t: Context, suits: Suits) -> list[Item]:
    return [item for item in t.you.pack if suits(t.kind(item))]


def from_pack(t: Context, verb: str, likely: list[Item]) -> Item:
    """Any carried object may be tried, not just the likely ones. Escape cancels the command."""
    return some_from_pack(t, verb, likely, counted=False)[0]


def some_from_pack(
    t: Context, verb: str, likely: list[Item], counted: bool = True
) -> tuple[Item, int]:
    """An object and how many of it; 0 is all."""
    if not likely:
        raise Refused(f"You don't have anything to {verb}.")
    letter, count = t.need(_question(t, verb, likely, False, counted))
    return next(item for item in t.you.pack if item.letter == letter), count


def from_pack_or_hands(t: Context, verb: str, likely: list[Item]) -> Item | None:
    return _lettered(t, t.need(_question(t, verb, likely, True, False))[0])


def some_from_pack_or_hands(t: Context, verb: str, likely: list[Item]) -> tuple[Item | None, int]:
    letter, count = t.need(_question(t, verb, likely, True, True))
    return _lettered(t, letter), count


def maybe_from_pack(t: Context, verb: str, suits: Suits) -> Item | None:
    """For use after something is spent, when Escape must not undo the command."""
    answer = t.ask(_question(t, verb, suiting(t, suits), False, False)) if t.you.pack else None
    return _lettered(t, answer[0]) if answer else None


def row(t: Context, item: Item) -> Row:
    symbol, heading = CATEGORIES[t.kind(item).category]
    letter = item.letter if item in t.you.pack else "$" if item.kind == t.staples.gold else ""
    weight = f"{impressions.weight(t, item) or '?'} aum" if item.kind != t.staples.gold else ""
    quotes = (
        impressions.quotes(t, t.kind(item)) if item.known.seen and not item.ownership.lot else ""
    )
    text, colour = item_names.describe(t, item), impressions.colour(t, item)
    return Row(
        text, heading if t.world.options.sortpack else "", letter, symbol, weight, quotes, colour
    )


def from_list(t: Context, prompt: str, options: list[Item]) -> list[tuple[Item, int]]:
    """Any number of objects from a menu, each with a count; 0 is all."""
    ordered = sorting.in_order(t, options)
    picks = t.ask(Menu(prompt, tuple(row(t, item) for item in ordered), many=True))
    return [(ordered[index], count) for index, count in picks or ()]


def from_floor_or_pack(t: Context, verb: str, floor: list[Item], carried: list[Item]) -> Item:
    for item in floor if ground.reaches_floor(t) else ():
        be, it = ("are", "one") if item.quantity > 1 else ("is", "it")
        prompt = f"There {be} {item_names.describe(t, item)} here; {verb} {it}?"
        if t.offer_lying(prompt, item, "underfoot"):
            return item
    return from_pack(t, verb, carried)


class Group(NamedTuple):
    key: str
    title: str
    members: list[Item]


def groups(t: Context, among: list[Item]) -> list[Group]:
    """The ways to sort objects other than by class."""

    def standing(blessing: int | None) -> list[Item]:
        return [item for item in among if _known_blessing(t, item) == blessing]

    unpaid = [item for item in among if any(each.ownership.lot for each in objects.nested([item]))]
    return [
        Group("B", "Items known to be blessed", standing(BLESSED)),
        Group("U", "Items known to be uncursed", standing(UNCURSED)),
        Group("C", "Items known to be cursed", standing(CURSED)),
        Group("u", "Unpaid items", unpaid),
        Group("X", "Items of unknown blessing", standing(None)),
    ]


def _known_blessing(t: Context, item: Item) -> int | None:
    if item.kind == t.staples.gold:
        return None if t.world.options.goldx else UNCURSED
    return item.blessing if knows_blessing(t, item) else None
