"""Sokoban's rules, which hold until a level's own pits and holes are gone."""

from palehorse.rules.context import Context
from palehorse.rules.core import growth
from palehorse.state.creature import Creature
from palehorse.state.geometry import Spot

CHASMS = ("pit", "hole")


def rules_hold(t: Context) -> bool:
    return "sokoban" in t.level.flags


def is_chasm(t: Context, spot: Spot) -> bool:
    """One that nothing can pass over."""
    trap = t.level.traps.get(spot)
    return rules_hold(t) and trap is not None and trap.kind in CHASMS and not trap.own


def cheat(t: Context) -> None:
    if rules_hold(t):
        t.say("You feel that this is not how it is done.")
        growth.shift_luck(t, -1)


def judge(t: Context, by: Creature | None) -> None:
    """Somebody has done what would be cheating, and only the hero is held to the rules."""
    if by is t.you:
        cheat(t)


def check_solved(t: Context) -> None:
    if rules_hold(t) and not any(is_chasm(t, spot) for spot in t.level.traps):
        t.level.flags.remove("sokoban")
        t.say("The air here loosens.")
