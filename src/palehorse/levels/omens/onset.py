"""A level under an omen: coming to it."""

from palehorse.levelgen import omens
from palehorse.rules.context import Context
from palehorse.rules.core import status
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.words.pages import show_page


def call_down(t: Context, name: str) -> None:
    """On the level where the hero already stands, for a scenario or in debug mode."""
    place = t.level.place
    t.world.plan[place.branch].omens[place.floor] = name
    omens.cast(t, t.catalogue.omens[name])
    refresh_stats(t)
    if t.level.shadow is None:
        t.say("Its herald has nowhere to stand, and the shadow passes over.")
    announce(t, first_visit=True)


def refresh_stats(t: Context) -> None:
    """A stat block holds what the level lends."""
    for who in ground.everyone(t):
        status.forget_stats(who)


def announce(t: Context, first_visit: bool) -> None:
    if shadow := t.level.shadow:
        omen = t.catalogue.omens[shadow.omen]
        advice = omen.advice.format(amount=omen.herald_at(t.level.depth).amount)
        title = f"This level lies under {omen.title}"
        show_page(t, title, [omen.arrival if first_visit else "", omen.rule, advice])
