"""Identifying what the hero carries."""

from itertools import islice

from palehorse.rules.context import Context
from palehorse.rules.core import knowledge
from palehorse.rules.effects.use import Use
from palehorse.rules.queries import sifting
from palehorse.rules.queries.attributes import luck
from palehorse.rules.queries.words import item_names

_TRIES = 5


def identify(t: Context, use: Use) -> None:
    if use.item:
        use.reveal(t)
        t.say("This is a scroll of identify.")
    if use.confused:
        return
    count = t.dice.below(5) if use.blessed or (not use.cursed and t.dice.one_in(5)) else 1
    identify_pack(t, 2 if count == 1 and use.blessed and luck(t) > 0 else count)


def identify_pack(t: Context, count: int) -> None:
    """Let the hero choose that many objects to identify; 0 is all of them."""
    unknown = [item for item in t.you.pack if not knowledge.is_identified(t, item)]
    if not unknown:
        t.say("You already know all about everything you carry.")
    left = count or len(unknown)
    for _ in range(_TRIES + left):
        if not unknown or left <= 0:
            return
        picks = unknown
        if left < len(unknown):
            chosen = sifting.several(t, sifting.IDENTIFY, unknown)
            picks = [item for item, _ in islice(chosen, left)]
            if not picks and t.confirm("Give up identifying?"):
                return
        for item in picks[:left]:
            knowledge.identify(t, item)
            t.say(item_names.entry(t, item))
        left -= len(picks)
        unknown = [item for item in unknown if not knowledge.is_identified(t, item)]
