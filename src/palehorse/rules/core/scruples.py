"""The deeds that a role, or any lawful hero, is ashamed of."""

from typing import Final

from palehorse.content.schema.customs import Misdeed
from palehorse.rules.context import Context
from palehorse.rules.core import growth
from palehorse.rules.queries.customs import customs
from palehorse.state.creature import Creature
from palehorse.state.item import Item

_REMORSE: Final[dict[Misdeed, str]] = {
    "meat": "You feel guilty.",
    "defacing": "You feel guilty: that statue was historic.",
    "gluttony": "You are ashamed of your gluttony.",
    "undermining": "This is work for a common thief.",
    "exhuming": "You have disturbed a grave, and you know better.",
    "toppling": "That was no way to treat the dead.",
    "poison": "Poison is a coward's weapon, and you know it.",
}
_WHATEVER_THE_GOD: Final[tuple[Misdeed, ...]] = ("meat", "defacing")
_UNLAWFUL: Final[tuple[Misdeed, ...]] = ("exhuming", "toppling", "poison")
PAST_SHAME: Final = -10
"""A record from which it falls no further for a small misdeed."""


def offend(t: Context, deed: Misdeed) -> None:
    """The hero has done it."""
    if not t.rehearsal and (cost := cost_of(t, deed)):
        t.say(_REMORSE[deed])
        growth.shift_record(t, -cost)


def cost_of(t: Context, deed: Misdeed) -> int:
    if t.hero.alignment != "lawful" and deed not in _WHATEVER_THE_GOD:
        return 0
    usual = int(deed in _UNLAWFUL and t.hero.faith.record > PAST_SHAME)
    return customs(t).scruples.get(deed, usual)


def deface(t: Context, statue: Item, by: Creature | None) -> None:
    """It has been broken or brought to life."""
    if by is t.you and statue.extra.historic:
        offend(t, "defacing")
