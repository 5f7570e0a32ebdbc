"""Names and objects in a scenario, and complaints about them."""

import re
from collections.abc import Collection

from palehorse.content.suggestions import hint
from palehorse.rules.context import Context
from palehorse.rules.core import alter
from palehorse.rules.making import wish_parser, wishes
from palehorse.rules.making.wish_parser import UnknownWish, Wish
from palehorse.rules.queries import objects
from palehorse.rules.queries.hatred import hates, hatred_of
from palehorse.state.item import Item

MOST_WORDS = 2000
"""Each word of a wish is looked up among all the names in the game."""


class ScenarioError(ValueError):
    """Something that a scenario asks for cannot be. The text follows the file's name."""

    def __init__(self, key: str, fault: str) -> None:
        self.key, self.fault = key, fault
        super().__init__(f"{key}: {fault}")


def one_of(given: str, legal: Collection[str], key: str) -> str:
    """Match a name whatever its case."""
    for name in (given, *legal):
        if name in legal and name.lower() == given.lower():
            return name
    raise ScenarioError(key, f"there is no {given[:80]!r}.{hint(given, legal)}")


def words_in(text: str) -> int:
    return len(text.replace(",", " ").split())


def wished(t: Context, text: str, key: str = "", refit: bool = False) -> Item:
    """To `refit` is to spare the hero's hatreds."""
    wish = read_wish(t, text, key)
    item = wishes.grant(t, wish, unlimited=True)
    if refit and not wish.material and not item.artifact and hates(t, t.you, item):
        _refit(t, item)
    return item


def read_wish(t: Context, text: str, key: str) -> Wish:
    """Uncursed and +0 unless the text says otherwise."""
    try:
        wish = wish_parser.parse(t, text)
    except UnknownWish as error:
        raise ScenarioError(key, str(error)) from error
    if any(int(number) > wish_parser.MOST for number in re.findall(r"\b[0-9]{5,9}\b", text)):
        raise ScenarioError(key, f"{text!r} is over the limit of {wish_parser.MOST:,}.")
    wish.blessing, wish.enchantment = wish.blessing or 0, wish.enchantment or 0
    return wish


def _refit(t: Context, item: Item) -> None:
    kind, dealt = t.kind(item), t.world.discoveries.appearances
    if kind.shuffled and not kind.materials:
        # A ring is made of what it looks like, so it trades looks with a type not yet seen.
        taken = {each.kind for each in t.you.pack}
        pool = [k for k in t.catalogue.objects.values() if k.shuffled == kind.shuffled]
        for other in pool:
            if other.name not in taken and not hatred_of(
                t, t.you, objects.base_material(t, other).name
            ):
                dealt[kind.name], dealt[other.name] = dealt[other.name], dealt[kind.name]
                break
    bearable = (each for each in objects.legal_materials(t, kind) if not hatred_of(t, t.you, each))
    alter.recast(t, item, next(bearable, item.material))
