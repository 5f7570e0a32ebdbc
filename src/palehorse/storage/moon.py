"""The real calendar, for a game whose seed nobody chose."""

from datetime import UTC, datetime
from typing import Literal

from palehorse.state.world import Calendar

_A_NEW_MOON = datetime(2000, 1, 6, 18, 14, tzinfo=UTC)
_LUNAR_MONTH = 29.530588


def calendar_at(now: datetime) -> Calendar:
    days = (now - _A_NEW_MOON).total_seconds() / 86400
    eighth = round(8 * days / _LUNAR_MONTH) % 8
    moon: Literal["new", "full", "neither"] = (
        "new" if eighth == 0 else "full" if eighth == 4 else "neither"
    )
    return Calendar(now.hour, moon, friday_13th=(now.weekday(), now.day) == (4, 13))
