"""Attacks that a role's code forbids."""

from palehorse.rules.context import Context
from palehorse.rules.core import growth, scruples
from palehorse.rules.queries.attributes import role
from palehorse.rules.queries.traits import has, is_covetous
from palehorse.state.creature import Creature


def judge_attack(t: Context, victim: Creature) -> None:
    """Once for each attack by the hero's hand, foot or polearm, before the victim stirs."""
    code = role(t).fighting
    if t.rehearsal or t.hero.faith.record <= scruples.PAST_SHAME:
        return
    if code.chivalrous and t.hero.alignment == "lawful" and _is_at_mercy(t, victim):
        _shame(t, "You caitiff!")
    elif code.spares_the_peaceful and victim.attitude != "hostile":
        _shame(t, "You dishonour yourself by attacking the innocent!")


def _is_at_mercy(t: Context, victim: Creature) -> bool:
    """A thief may be chased, and the covetous only run in order to come back."""
    if has(t, victim, "asleep") or has(t, victim, "paralysed"):
        return True
    return has(t, victim, "fleeing") and not victim.mind.robbed_hero and not is_covetous(t, victim)


def _shame(t: Context, text: str) -> None:
    t.say(text)
    growth.shift_record(t, -1)
