"""How a monster picks and casts a spell. It only ever casts at the hero."""

from functools import partial

from palehorse.content.schema.species import Attack, Harm
from palehorse.rules.combat.casting import cleric_spells, dark_spells, mage_spells
from palehorse.rules.combat.casting.spellcraft import Spell, softened_spell
from palehorse.rules.context import Context
from palehorse.rules.core import harm
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import names
from palehorse.rules.queries.words.messages import tell
from palehorse.rules.rolls.combat import spell_fizzles, spell_number
from palehorse.state.creature import Creature

_REDRAWS = 40
_LISTS: dict[Harm, tuple[tuple[Spell, ...], int]] = {
    "mage-spell": (mage_spells.LIST, 25),
    "cleric-spell": (cleric_spells.LIST, 16),
}


def cast(t: Context, caster: Creature, attack: Attack) -> None:
    """From beside the hero."""
    if attack.harm not in _LISTS:
        spell = Spell(partial(_element, attack.harm))
    else:
        draws = (_draw(t, caster, attack) for _ in range(_REDRAWS))
        spell = next((each for each in draws if each.useful(t, caster)), _LISTS[attack.harm][0][0])
    if "cast" in caster.cooldowns:
        tell(t, "{A} points at you and curses.", caster)
    else:
        _utter(t, caster, attack, spell)


def cast_on_the_move(t: Context, caster: Creature) -> bool:
    """One draw, which is cast only if it needs no target. Returns whether it was."""
    attack = t.species(caster).attack_by("cast")
    if attack is None or attack.harm not in _LISTS:
        return False
    if "cast" in caster.cooldowns or has(t, caster, "cancelled"):
        return False
    spell = _draw(t, caster, attack)
    if spell.aimed or not spell.useful(t, caster):
        return False
    _utter(t, caster, attack, spell)
    return True


def _draw(t: Context, caster: Creature, attack: Attack) -> Spell:
    if has(t, caster, "dark-caster"):
        return dark_spells.LIST[t.dice.fold(spell_number, *[len(dark_spells.LIST)] * 3)]
    known, lapse = _LISTS[attack.harm]
    return known[t.dice.fold(spell_number, caster.level, len(known), lapse)]


def _utter(t: Context, caster: Creature, attack: Attack, spell: Spell) -> None:
    if attack.harm in _LISTS:  # frost and missiles cost it nothing
        caster.cooldowns["cast"] = max(2, 10 - caster.level)
    if t.dice.fold(spell_fizzles, caster.level, has(t, caster, "confused")):
        tell(t, "The air crackles around {a}.", caster)
        return
    if spell.aimed:
        t.disturbed = tell(t, "{A} casts a spell at you!", caster, t.you)
    else:
        tell(t, "{A} casts a spell!", caster)
    damage = t.dice.roll(caster.level // 2 + (attack.dice.count or 1), attack.dice.sides or 6)
    spell.work(t, caster, softened_spell(t, damage))


def _element(element: Harm, t: Context, caster: Creature, damage: int) -> None:
    cold = element == "cold"
    t.say("You are covered in frost!" if cold else "A shower of missiles strikes you!")
    if has(t, t.you, "cold-resistance" if cold else "magic-resistance"):
        t.say("It does not trouble you." if cold else "They bounce off.")
    else:
        missiles = softened_spell(t, t.dice.roll(caster.level // 2 + 1, 6))
        harm.hurt(t, t.you, damage if cold else missiles, names.by(t, caster))
