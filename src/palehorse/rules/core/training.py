"""Practice at skills, the exercise of attributes, and learning spells."""

from typing import Final

from palehorse.content.terms import Attribute
from palehorse.rules.context import Context
from palehorse.rules.core import growth
from palehorse.rules.queries import skills, spells
from palehorse.rules.queries.attributes import attribute, has_perk, skill_rank
from palehorse.rules.rolls.basic import sign, toward_zero
from palehorse.rules.rolls.growth import exercise_tells
from palehorse.state.hero import KnownSpell
from palehorse.state.item import Item

SPELL_MEMORY: Final = 20_000
_EXERCISED: Final[tuple[Attribute, ...]] = ("str", "dex", "con", "wis")
_FROZEN_AT: Final = 50


def practise(t: Context, skill: str, amount: int = 1) -> None:
    if skill not in t.hero.skills.caps or t.rehearsal:
        return
    could = skills.can_advance(t, skill)
    t.hero.skills.practice[skill] = t.hero.skills.practice.get(skill, 0) + amount
    if not could and skills.can_advance(t, skill):
        field = skills.name(t, skill).replace("spells", "spell")
        t.say(f"You feel more confident in your {field} skills. See #enhance.")


def advance(t: Context, skill: str) -> None:
    rank = t.hero.skills.ranks[skill] = skill_rank(t, skill) + 1
    t.hero.skills.advanced.append(skill)
    t.say(f"You are now {skills.RANKS[rank]} in {skills.name(t, skill)}.")


def give_back_slots(t: Context) -> None:
    """After a lost level, the newest steps go until the rest are paid for."""
    while skills.free_slots(t) < 0:
        t.hero.skills.ranks[t.hero.skills.advanced.pop()] -= 1


def unrestrict(t: Context, item: Item, cap: int) -> None:
    if arms := t.kind(item).weapon:
        t.hero.skills.caps[arms.skill] = max(cap, t.hero.skills.caps.get(arms.skill, 0))


def exercise(t: Context, name: Attribute) -> None:
    if _is_open(t, name) and t.dice.below(19) > attribute(t, name):
        t.hero.progress.exercise[name] = t.hero.progress.exercise.get(name, 0) + 1


def abuse(t: Context, name: Attribute) -> None:
    if _is_open(t, name) and t.dice.one_in(2):
        t.hero.progress.exercise[name] = t.hero.progress.exercise.get(name, 0) - 1


def _is_open(t: Context, name: Attribute) -> bool:
    """A borrowed body's exertions do nothing for the hero's own."""
    own = name == "wis" or not t.hero.own_body
    return own and not t.rehearsal and abs(t.hero.progress.exercise.get(name, 0)) < _FROZEN_AT


def take_effect(t: Context) -> None:
    hero = t.hero
    hero.progress.exercise_due = t.world.turn + t.dice.between(800, 999)
    for name in _EXERCISED:
        tally = hero.progress.exercise.get(name, 0)
        weight = abs(tally) if name == "wis" else abs(tally) * 2 // 3
        able = tally < 0 or (tally > 0 and hero.attributes[name] < 18)
        if (
            able
            and t.dice.fold(exercise_tells, weight)
            and growth.shift_attribute(t, name, sign(tally))
        ):
            t.say("It must be the exercise." if tally > 0 else "You have been neglecting yourself.")
            hero.progress.peaks[name] -= tally < 0
            tally = 0
        hero.progress.exercise[name] = toward_zero(tally, 2)


def learn(t: Context, book: str) -> None:
    """Learn a spell, or refresh it."""
    name, until = spells.spell_name(book), t.world.turn + SPELL_MEMORY
    if known := next((spell for spell in t.hero.spells if spell.book == book), None):
        t.say(f'Your knowledge of "{name}" is keener.')
        known.forgotten_at = until
    else:
        t.say(f'You add "{name}" to your repertoire.')
        t.hero.spells.append(KnownSpell(book, until))


def learn_with_related(t: Context, book: str) -> None:
    learn(t, book)
    spell = t.catalogue.objects[book].spell
    able = spell and has_perk(t, "related-spells") and skill_rank(t, spell.school) >= spell.at_rank
    if spell and spell.also_teaches and able:
        learn(t, spell.also_teaches)
