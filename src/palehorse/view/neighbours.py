"""Whether a foe is too close for the hero to idle, going only by what they know."""

from palehorse.rules.context import Context
from palehorse.rules.queries import objects
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.places.senses import apparent_attitude, perceives, trusts_eyes
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import names
from palehorse.rules.terrain import engravings
from palehorse.state import geometry
from palehorse.state.creature import Creature
from palehorse.view import drawing, items

_UNPROVOKED = ("passive", "death-burst")
"""Attacks that come only of being attacked."""


def menace(t: Context) -> str:
    """As in "a jackal beside you", or "". An I does not count: searching is how to check on it."""
    if holder := ground.holder(t, t.you):
        name = names.a(t, holder) if perceives(t, holder) else "something"
        return f"{name} {'all round' if t.you.engulfed else 'holding'} you"
    for spot in geometry.around(t.you.spot):
        if (who := t.level.monsters.get(spot)) is None:
            continue
        if perceives(t, who):
            if apparent_attitude(t, who) == "hostile" and not _is_plainly_harmless(t, who):
                return f"{names.a(t, who)} beside you"
        elif drawing.warning(t, who):
            return "something hostile beside you"
    return ""


def _is_plainly_harmless(t: Context, who: Creature) -> bool:
    if has(t, t.you, "hallucinating"):
        return False
    species = t.species(who)
    can_strike = species.speed > 0 and any(it.method not in _UNPROVOKED for it in species.attacks)
    is_warded_off = _knows_of_a_ward(t) and engravings.wards_off(t, who, t.you.spot)
    return not can_strike or has(t, who, "asleep") or is_warded_off


def _knows_of_a_ward(t: Context) -> bool:
    """A word may have worn away under a hero who cannot see it."""
    here = t.you.spot
    scrolls = [item for item in t.level.piles.get(here, ()) if objects.tagged(t, item, "scares")]
    is_written = trusts_eyes(t) and engravings.says_elbereth(t, here)
    return is_written or any(items.thing(t, scroll).kind for scroll in scrolls)
