"""Curses laid on the hero's belongings, and lifted."""

from palehorse.content.terms import CURSED, UNCURSED
from palehorse.rules.context import Context
from palehorse.rules.core import alter
from palehorse.rules.queries import artifacts, objects
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words.messages import say_of
from palehorse.state.item import Item


def curse_pack(t: Context) -> None:
    if has(t, t.you, "wards-curses") and t.dice.chance(19, 20):
        t.say("Something malign comes as far as your blade, and no further.")
        return
    t.say("A malignant aura settles on your pack.")
    wards = has(t, t.you, "magic-resistance") + has(t, t.you, "half-spell-damage")
    things = [item for item in t.you.pack if item.kind != t.staples.gold]
    for _ in range(t.dice.die(6 // (1 + wards)) if things else 0):
        item = t.dice.pick(things)
        if artifacts.has_quirk(t, item, "self-willed") and t.dice.chance(4, 5):
            say_of(t, item, "{It} {it:resist}!")
        else:
            alter.bless(t, item, max(CURSED, item.blessing - 1))


def lift_curses(t: Context, whole_pack: bool) -> None:
    for item in cursable(t, whole_pack):
        if item.blessing == CURSED:
            alter.bless(t, item, UNCURSED, seen=True)


def cursable(t: Context, whole_pack: bool) -> list[Item]:
    """What remove curse reaches: everything, or just what is in use."""
    return [
        item
        for item in t.you.pack
        if item.kind != t.staples.gold
        and (
            whole_pack
            or item.slot not in (None, "alternate")
            or item.extra.tether
            or objects.tagged(t, item, "clings-when-cursed")
        )
    ]
