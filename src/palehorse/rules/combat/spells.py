"""How a monster picks and casts a spell."""

from typing import Final

from palehorse.content.schema.effects import MonsterSpell, SpellList
from palehorse.content.schema.species import Attack
from palehorse.rules.context import Context
from palehorse.rules.core import attitudes
from palehorse.rules.effects import chains, conditions
from palehorse.rules.effects.use import Use
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words.messages import tell
from palehorse.rules.rolls.combat import spell_fizzles, spell_number
from palehorse.state.creature import Creature

_REDRAWS: Final = 40


def cast(t: Context, caster: Creature, foe: Creature, attack: Attack) -> None:
    """From beside its foe."""
    spell = _choose(t, caster, foe, _list_of(t, caster, attack))
    if "cast" in caster.cooldowns:
        tell(t, "{A} {a:point} at {b} and {a:curse}.", caster, foe)
    else:
        _utter(t, caster, foe, attack, spell)


def _choose(t: Context, caster: Creature, foe: Creature, known: SpellList) -> MonsterSpell:
    for _ in range(_REDRAWS):
        if _is_useful(t, caster, foe, spell := _draw(t, caster, known)):
            return spell
    return t.catalogue.monster_spells[known.spells[0]]


def cast_on_the_move(t: Context, caster: Creature, foe: Creature) -> bool:
    """One draw, which is cast only if it is not aimed. Returns whether it was."""
    attack = t.species(caster).attack_by("cast")
    if attack is None or "cast" in caster.cooldowns or has(t, caster, "cancelled"):
        return False
    spell = _draw(t, caster, _list_of(t, caster, attack))
    if spell.aimed or not _is_useful(t, caster, foe, spell):
        return False
    _utter(t, caster, foe, attack, spell)
    return True


def _list_of(t: Context, caster: Creature, attack: Attack) -> SpellList:
    lists = t.catalogue.spell_lists
    if own := t.species(caster).spells:
        return SpellList(name=caster.form, spells=own)
    special = [each for each in lists.values() if each.known_by and has(t, caster, each.known_by)]
    return special[0] if special else lists[attack.harm]


def _draw(t: Context, caster: Creature, known: SpellList) -> MonsterSpell:
    count = len(known.spells)
    level, lapse = (caster.level, known.lapse) if known.lapse else (count, count)
    number = t.dice.fold(spell_number, level, count, lapse) if count > 1 else 0
    return t.catalogue.monster_spells[known.spells[number]]


def _is_useful(t: Context, caster: Creature, foe: Creature, spell: MonsterSpell) -> bool:
    use = Use(caster, "spell", other=foe if spell.aimed else None)
    return conditions.hold(t, spell.only, spell.unless, use)


def _utter(
    t: Context, caster: Creature, foe: Creature, attack: Attack, spell: MonsterSpell
) -> None:
    if _list_of(t, caster, attack).tires:
        caster.cooldowns["cast"] = max(2, 10 - caster.level)
    if t.dice.fold(spell_fizzles, caster.level, has(t, caster, "confused")):
        tell(t, "The air crackles around {a}.", caster)
        return
    if spell.aimed:
        tell(t, "{A} {a:cast} a spell at {b}!", caster, foe)
        attitudes.provoke(t, foe, caster)
        t.disturb(foe)
    else:
        tell(t, "{A} {a:cast} a spell!", caster)
    rolled = t.dice.roll(caster.level // 2 + (attack.dice.count or 1), attack.dice.sides or 6)
    chains.work(t, spell.effect, Use(caster, "spell", other=foe, attack=rolled))
