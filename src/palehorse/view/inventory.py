"""The hero's possessions and discoveries, sorted in the ways that a player can ask for."""

from collections.abc import Callable
from typing import Literal

from palehorse.content.terms import ARMOR_SLOTS, CATEGORIES, RING_SLOTS
from palehorse.rules.context import Context
from palehorse.rules.queries import choosing, objects, sorting
from palehorse.rules.queries.prices import zorkmids
from palehorse.rules.questions import Row
from palehorse.state.item import Item
from palehorse.view.lists import Records

Purpose = Literal["weapons", "armor", "rings", "amulet", "tools", "all"]


class Listings:
    def __init__(self, t: Context) -> None:
        self._t = t

    def _rows(self, things: list[Item]) -> list[Row]:
        return [choosing.row(self._t, item) for item in sorting.in_order(self._t, things)]

    def possessions(self) -> dict[str, list[Row]]:
        """Under each class's symbol, B, U, C and X by blessing, u if unpaid and x if used up."""
        t = self._t
        debts = [debt for shop in t.level.shops for debt in shop.debts]
        return {
            **_by_class(self._rows(t.you.pack)),
            **{group.key: self._rows(group.members) for group in choosing.groups(t, t.you.pack)},
            "x": [Row(f"{each.text}: {zorkmids(each.amount)}", "On your bill") for each in debts],
        }

    def discoveries(self) -> dict[str, list[Row]]:
        """Under each class's symbol, u if there is only one such thing and a for artifacts."""
        t, rows = self._t, Records(self._t).discoveries()
        uniques = tuple(f"{k.name} (" for k in t.catalogue.objects.values() if "unique" in k.tags)
        return {
            **_by_class(rows),
            "u": [row for row in rows if row.text.startswith(uniques)],
            "a": [row for row in rows if row.heading == "Artifacts"],
        }

    def in_use(self, purpose: Purpose) -> list[Row]:
        """By what a thing is being used as, whatever its class."""
        t = self._t

        def at_work(item: Item) -> bool:
            return bool(item.slot or item.lit or item.extra.tether)

        def is_tool(item: Item) -> bool:
            spare = item.slot in ("alternate", "quiver") and not item.lit
            return t.kind(item).category == "tool" and at_work(item) and not spare

        tests: dict[Purpose, Callable[[Item], bool]] = {
            "weapons": lambda item: item.slot in ("weapon", "offhand", "alternate", "quiver"),
            "armor": lambda item: item.slot in ARMOR_SLOTS,
            "rings": lambda item: item.slot in RING_SLOTS,
            "amulet": lambda item: item.slot == "amulet",
            "tools": is_tool,
            "all": at_work,
        }
        return self._rows(list(filter(tests[purpose], t.you.pack)))

    def accounts(self) -> list[str]:
        """The hero's gold, and how they stand with this level's shopkeepers."""
        t = self._t
        purse = objects.gold_of(t, t.you)
        lines = [f"Your purse holds {zorkmids(purse)}." if purse else "Your purse is empty."]
        if stowed := _known_gold(t, [item for item in t.you.pack if item.kind != t.staples.gold]):
            lines.append(f"You have {zorkmids(stowed)} stowed away.")
        for shop in t.level.shops:
            lines += [f"You owe {shop.name} {zorkmids(shop.bill)}."] * bool(shop.bill)
            lines += [f"You have {zorkmids(shop.credit)} of credit with {shop.name}."] * bool(
                shop.credit
            )
        return lines


def _by_class(rows: list[Row]) -> dict[str, list[Row]]:
    return {sign: [row for row in rows if row.symbol == sign] for sign, _ in CATEGORIES.values()}


def _known_gold(t: Context, things: list[Item]) -> int:
    inside = sum(_known_gold(t, item.contents) for item in things if item.known.contents)
    return inside + objects.gold_in(t, things, deep=False)
