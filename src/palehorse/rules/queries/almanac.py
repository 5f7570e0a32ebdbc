"""The hour and the moon. The hour moves with the turns, so that no rule needs a clock."""

from palehorse.rules.context import Turn

TURNS_AN_HOUR = 2000


def hour(t: Turn) -> int:
    return (t.world.calendar.hour + t.world.turn // TURNS_AN_HOUR) % 24


def is_night(t: Turn) -> bool:
    return not 6 <= hour(t) < 22


def is_midnight(t: Turn) -> bool:
    return hour(t) == 0


def is_full_moon(t: Turn) -> bool:
    return t.world.calendar.moon == "full"


def is_new_moon(t: Turn) -> bool:
    return t.world.calendar.moon == "new"
