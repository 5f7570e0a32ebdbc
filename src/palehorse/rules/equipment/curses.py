"""Curses laid on a creature's belongings, and lifted."""

from palehorse.content.terms import CURSED, UNCURSED
from palehorse.rules.context import Context
from palehorse.rules.core import alter
from palehorse.rules.queries import artifacts, objects
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words.messages import feel_or_see, owned, tell_seen
from palehorse.rules.queries.words.sparkle import sparkle
from palehorse.state.creature import Creature
from palehorse.state.item import Item


def curse_pack(t: Context, who: Creature) -> None:
    if has(t, who, "wards-curses") and t.dice.chance(19, 20):
        tell_seen(t, "Something malign comes as far as {a:'s} blade, and no further.", who)
        return
    feel_or_see(t, who, "A malignant aura settles on your pack.", "A curse settles on {a:'s} pack.")
    wards = sparkle(t, who, has(t, who, "magic-resistance")) + has(t, who, "half-spell-damage")
    things = [item for item in who.pack if item.kind != t.staples.gold]
    for _ in range(t.dice.die(6 // (1 + wards)) if things else 0):
        item = t.dice.pick(things)
        if artifacts.has_quirk(t, item, "self-willed") and t.dice.chance(4, 5):
            tell_seen(t, "{It} {it:resist}!", who, it=owned(t, who, item))
        else:
            alter.bless(t, item, max(CURSED, item.blessing - 1))


def lift_curses(t: Context, who: Creature, whole_pack: bool) -> None:
    for item in cursable(t, who, whole_pack):
        if item.blessing == CURSED:
            alter.bless(t, item, UNCURSED, seen=True)


def cursable(t: Context, who: Creature, whole_pack: bool) -> list[Item]:
    """What remove curse reaches: everything, or just what is in use."""
    return [
        item
        for item in who.pack
        if item.kind != t.staples.gold
        and (
            whole_pack
            or item.slot not in (None, "alternate")
            or item.extra.tether
            or objects.tagged(t, item, "clings-when-cursed")
        )
    ]
