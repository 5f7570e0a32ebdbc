"""Choosing several objects, in each `menustyle`."""

from collections.abc import Iterable, Iterator
from string import ascii_lowercase
from typing import Final, NamedTuple

from palehorse.content.grammar import capital
from palehorse.content.terms import CATEGORIES
from palehorse.rules.context import Context
from palehorse.rules.events import Page
from palehorse.rules.queries import choosing, objects, sorting
from palehorse.rules.queries.choosing import Group
from palehorse.rules.queries.words import item_names
from palehorse.rules.questions import HOW_MANY, Line, Menu, Row, YesNo
from palehorse.state.item import Item

Chosen = Iterable[tuple[Item, int]]
"""Each with a count, and 0 is all. The next may be asked about only once the last is dealt with."""
_BLESSINGS: Final = "BUCX"
_LONGEST_COUNT: Final = 9


class Errand(NamedTuple):
    verb: str
    prompt: str
    """Of the menu of objects."""
    by_class: tuple[str, ...] = ()
    """The styles that ask for classes first, besides the traditional."""
    counted: bool = True


PICK_UP: Final = Errand("pick up", "Pick up what?")
DROP: Final = Errand("drop", "What would you like to drop?", ("usual", "full", "combination"))
PUT_IN: Final = Errand("put in", "Put in what?", ("usual", "full"))
TAKE_OUT: Final = Errand("take out", "Take out what?", ("full",))
TAKE_OFF: Final = Errand(
    "take off", "What do you want to take off?", ("full", "combination"), counted=False
)
IDENTIFY: Final = Errand("identify", "What would you like to identify?", counted=False)


def several(t: Context, errand: Errand, among: list[Item]) -> Chosen:
    style = t.world.options.menustyle
    if style != "traditional" and style not in errand.by_class:
        return _from_menu(t, errand, among)
    if style in ("usual", "full"):
        return _by_menus(t, errand, among)
    return _by_typing(t, errand, among)


def _from_menu(t: Context, errand: Errand, among: list[Item]) -> Chosen:
    return choosing.from_list(t, errand.prompt, among) if among else []


def _whole(t: Context, among: list[Item]) -> Chosen:
    return [(item, 0) for item in sorting.in_order(t, among)]


def _classes(t: Context, among: list[Item]) -> list[Group]:
    found = [
        Group(*CATEGORIES[name], [item for item in among if t.kind(item).category == name])
        for name in objects.class_order(t)
    ]
    return [group for group in found if group.members]


def _others(t: Context, among: list[Item]) -> list[Group]:
    return [group for group in choosing.groups(t, among) if group.members]


def _sifted(among: list[Item], chosen: list[Group]) -> list[Item]:
    """A thing must be of a chosen class, of a chosen blessing, and unpaid, as far as any is."""
    sieves: dict[str, list[Item]] = {}
    for group in chosen:
        sieve = "blessing" if group.key in _BLESSINGS else "bill" if group.key == "u" else "class"
        sieves.setdefault(sieve, []).extend(group.members)
    return [item for item in among if all(item in passed for passed in sieves.values())]


def _by_menus(t: Context, errand: Errand, among: list[Item]) -> Chosen:
    """One narrows the list by class or blessing, and the next picks from it."""
    classes, others = _classes(t, among), _others(t, among)
    is_full = t.world.options.menustyle == "full"
    if is_full and len(classes) == 1 and len(others) == 1:
        return _from_menu(t, errand, among)
    groups = [Group("a", "All types", among), *classes, *others]
    rows = [Row("All types", letter="a")]
    rows += [Row(each.title, "", ascii_lowercase[n], each.key) for n, each in enumerate(classes, 1)]
    rows += [Row(each.title, letter=each.key) for each in others]
    if is_full and errand.counted:
        rows.insert(0, Row("Every item, with no more questions", letter="A"))
        groups.insert(0, Group("A", "", among))
    picks = t.ask(Menu(f"{capital(errand.verb)} what type of items?", tuple(rows), many=True))
    chosen = [groups[index] for index, _ in picks or ()]
    if any(group.key == "A" for group in chosen):
        return _whole(t, among)
    if is_full and chosen:
        return _from_menu(t, errand, _sifted(among, chosen))
    return _from_menu(t, errand, [i for i in among if any(i in each.members for each in chosen)])


def _by_typing(t: Context, errand: Errand, among: list[Item]) -> Chosen:
    """Symbols and letters narrow the list. With a, nothing more is asked, and m asks by menu."""
    groups = [*_classes(t, among), *_others(t, among)]
    typed = _ask_classes(t, errand, among, groups)
    if typed is None:
        return []
    by_key = {group.key: group for group in groups}
    lacking = [key for key in typed if key not in by_key and key not in "aAm "]
    if lacking:
        t.say(f"There is nothing of the kind {''.join(lacking)} to {errand.verb}.")
    chosen = [by_key[key] for key in typed if key in by_key]
    left = _sifted(among, chosen)
    if "m" not in typed and "a" in typed and (chosen or not lacking):
        return _whole(t, left)
    if "m" in typed or t.world.options.menustyle == "combination":
        return _from_menu(t, errand, left)
    return _one_by_one(t, errand, _as_typed(t, left, typed))


def _ask_classes(t: Context, errand: Errand, among: list[Item], groups: list[Group]) -> str | None:
    lister = "i" if among[0] in t.you.pack else ":"
    symbols = "".join(group.key for group in groups if not group.key.isalpha())
    letters = "".join(group.key for group in groups if group.key.isalpha())
    menu = " m" if t.world.options.menustyle == "traditional" else ""
    keys = f"[{symbols} {letters} a A {lister}{menu}]"
    while True:
        typed = t.ask(Line(f"What kinds of thing do you want to {errand.verb}? {keys}"))
        if typed is None or not ("i" in typed or ":" in typed):
            return typed
        names = tuple(_named(t, item) for item in sorting.in_order(t, among))
        t.events.append(Page(f"You could {errand.verb}:", names))


def _as_typed(t: Context, things: list[Item], typed: str) -> list[Item]:
    """The classes come in the order in which they were asked for."""
    return sorted(sorting.in_order(t, things), key=lambda i: typed.find(objects.symbol(t, i)))


def _named(t: Context, item: Item) -> str:
    name = item_names.describe(t, item)
    return f"{item.letter} - {name}" if item in t.you.pack else name


def _one_by_one(t: Context, errand: Errand, things: list[Item]) -> Iterator[tuple[Item, int]]:
    """`a` takes the rest without asking."""
    answer: str | None = ""
    for item in things:
        if answer != "a":
            choices = f"yn{HOW_MANY}aq" if errand.counted and item.quantity > 1 else "ynaq"
            answer = t.ask(YesNo(f"{capital(errand.verb)} {_named(t, item)}?", choices, "n"))
        if answer is None or answer == "q":
            return
        if answer in ("y", "a"):
            yield item, 0
        elif answer == HOW_MANY and (count := _how_many(t)):
            yield item, min(count, item.quantity)


def _how_many(t: Context) -> int:
    text = (t.ask(Line("How many?")) or "").strip()
    return int(text) if text.isascii() and text.isdigit() and len(text) <= _LONGEST_COUNT else 0
