"""What can be said of a line, besides a ValueError for a wrong one."""

from collections.abc import Collection

from palehorse.content.suggestions import nearest


class Idle(Exception):
    """It is understood, and does less than in NetHack, or nothing."""

    kind = "lacking"


class Moot(Idle):
    """There is nothing here for it to govern."""

    kind = "meaningless"


class Unknown(Idle):
    """It may be another variant's."""

    kind = "unknown"


def typo_for(given: str, legal: Collection[str]) -> str:
    """The name that was surely meant, or "". Other variants have names that are merely alike."""
    return nearest(given, legal, 0.8 if len(given) > 5 else 0.75)
