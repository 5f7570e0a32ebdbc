"""What a monster's spell is, and the spells that mages and clerics share."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from palehorse.rules.context import Context
from palehorse.rules.core import harm
from palehorse.rules.equipment import curses
from palehorse.rules.queries.places.sight import in_line_of_sight
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import names
from palehorse.rules.queries.words.messages import tell_seen
from palehorse.state.creature import Creature


def _always(t: Context, caster: Creature) -> bool:
    return True


class Spell(NamedTuple):
    work: Callable[[Context, Creature, int], None]
    """Takes the caster and the damage that its attack rolled."""
    aimed: bool = True
    useful: Callable[[Context, Creature], bool] = _always


def softened_spell(t: Context, amount: int) -> int:
    return harm.halved(t, t.you, amount, "half-spell-damage")


def is_at_war(t: Context, caster: Creature) -> bool:
    return caster.attitude == "hostile" and in_line_of_sight(t, caster.spot)


def _wound(text: str, t: Context, caster: Creature, damage: int) -> None:
    t.say(text)
    harm.hurt(t, t.you, harm.halved(t, t.you, damage, "magic-resistance"), names.by(t, caster))


def _mend(t: Context, caster: Creature, damage: int) -> None:
    tell_seen(t, "{A} looks better.", caster)
    harm.heal(caster, t.dice.roll(3, 6))


def _psi_bolt(t: Context, caster: Creature, damage: int) -> None:
    if has(t, t.you, "psychic-resistance"):
        t.say("Something knocks at your mind, and goes away.")
    else:
        _wound("Pain splits your head!", t, caster, damage)


PSI_BOLT = Spell(_psi_bolt)
OPEN_WOUNDS = Spell(partial(_wound, "Wounds open across your body!"))
MEND = Spell(_mend, aimed=False, useful=lambda _, caster: caster.hp < caster.max_hp)
CURSE = Spell(lambda t, *_: curses.curse_pack(t))
