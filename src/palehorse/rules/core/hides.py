"""How a species' hide changes the harm that it takes."""

from typing import Final

from palehorse.content.grammar import Noun
from palehorse.content.schema.impacts import ENERGIES
from palehorse.content.schema.species import Hide
from palehorse.rules.context import Context, Impact
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import item_names
from palehorse.rules.queries.words.messages import owned, tell
from palehorse.state.creature import Creature

OVERWHELMING: Final = 10_000
"""Damage that stands for a beheading or the like, which no hide turns."""
_INURED: Final = "inured to "


def meeting(t: Context, victim: Creature, impact: Impact) -> Hide | None:
    """The first line of its hide that applies. A cancelled body is like any other."""
    for line in () if has(t, victim, "cancelled") else t.species(victim).hide:
        ready = line.during is None or has(t, victim, line.during)
        known = not line.repeated_within or _INURED + impact.material in victim.cooldowns
        if ready and known and line.fits(impact.words):
            return line
    return None


def temper(t: Context, victim: Creature, damage: int, impact: Impact, by: Creature | None) -> int:
    line = None if damage >= OVERWHELMING else meeting(t, victim, impact)
    if line is None:
        _inure(t, victim, impact)
        return damage
    if line.told and not t.rehearsal:
        tell(t, line.told, victim, by, it=_name(t, impact, by))
    return (damage * line.percent + 99) // 100


def _inure(t: Context, victim: Creature, impact: Impact) -> None:
    for line in t.species(victim).hide:
        if line.repeated_within and line.fits(impact.words):
            others = {key: n for key, n in victim.cooldowns.items() if not key.startswith(_INURED)}
            victim.cooldowns = others | {_INURED + impact.material: line.repeated_within + 1}


def _name(t: Context, impact: Impact, by: Creature | None) -> Noun:
    item = impact.item
    if item and by and item in by.pack:
        return owned(t, by, item, 1)
    if item and by is t.you:
        return item_names.brief(t, item, "the", 1)
    energy = next((word for word in ENERGIES if word in impact.words), "blow")
    return Noun("the missile" if "missile" in impact.words else f"the {energy.replace('-', ' ')}")
