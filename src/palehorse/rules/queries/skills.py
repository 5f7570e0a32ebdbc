"""The hero's skills: what each step costs, and which can be taken."""

from typing import Final, get_args

from palehorse.content.terms import School
from palehorse.rules.context import Context
from palehorse.rules.queries.attributes import role, skill_rank
from palehorse.rules.rolls.growth import practice_for

RANKS: Final = ("Unskilled", "Basic", "Skilled", "Expert", "Master", "Grand Master")
_CHEAP: Final = (*get_args(School), "bare hands", "riding")
_FIGHTING: Final = ("bare hands", "two weapons", "riding")


def title(skill: str) -> str:
    return f"{skill} spells" if skill in get_args(School) else skill


def name(t: Context, skill: str) -> str:
    """What this hero calls it."""
    is_martial = skill == "bare hands" and role(t).fighting.martial_arts
    return "martial arts" if is_martial else title(skill)


def group(skill: str) -> str:
    if skill in get_args(School):
        return "Spellcasting"
    return "Fighting" if skill in _FIGHTING else "Weapons"


def cost(skill: str, rank: int) -> int:
    """Slots for the step up to that rank."""
    return (rank + 1) // 2 if skill in _CHEAP else rank


def free_slots(t: Context) -> int:
    hero = t.hero
    ranks, spent = dict(hero.skills.ranks), 0
    for skill in reversed(hero.skills.advanced):
        spent += cost(skill, ranks[skill])
        ranks[skill] -= 1
    return t.you.level - 1 + hero.faith.crowned - spent


def _is_practised(t: Context, skill: str) -> bool:
    rank = skill_rank(t, skill)
    room = rank < t.hero.skills.caps.get(skill, 0)
    return room and t.hero.skills.practice.get(skill, 0) >= practice_for(rank + 1)


def can_advance(t: Context, skill: str) -> bool:
    return _is_practised(t, skill) and cost(skill, skill_rank(t, skill) + 1) <= free_slots(t)
