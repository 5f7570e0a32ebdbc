"""The hour and the moon. The hour moves with the turns, so that no rule needs a clock."""

from typing import Final

from palehorse.rules.context import Context

TURNS_AN_HOUR: Final = 2000


def hour(t: Context) -> int:
    return (t.world.calendar.hour + t.world.turn // TURNS_AN_HOUR) % 24


def is_night(t: Context) -> bool:
    return not 6 <= hour(t) < 22


def is_midnight(t: Context) -> bool:
    return hour(t) == 0


def is_full_moon(t: Context) -> bool:
    return t.world.calendar.moon == "full"


def is_new_moon(t: Context) -> bool:
    return t.world.calendar.moon == "new"
