"""What was meant by a name that does not exist."""

from collections.abc import Collection, Iterable
from difflib import get_close_matches

_LONGEST_NAME = 80
"""Comparing takes quadratic time."""
_LONGEST_LIST = 12
"""More legal values than this are not worth listing."""


def nearest(given: str, legal: Iterable[str], likeness: float = 0.6) -> str:
    """The legal name most like this one, whatever its case, or "" if none is like enough."""
    by_name = {name.lower(): name for name in legal}
    close = get_close_matches(given[:_LONGEST_NAME].lower(), by_name, n=1, cutoff=likeness)
    return by_name[close[0]] if close else ""


def did_you_mean(name: str, quote: str = '"') -> str:
    return f" Did you mean {quote}{name}{quote}?" if name else ""


def hint(given: str, legal: Collection[str]) -> str:
    """What to add to a complaint about a name."""
    ending = (name for name in legal if name.lower().endswith(f" {given.lower()}"))
    meant = nearest(given, legal, 0.8) or next(ending, "") or nearest(given, legal, 0.5)
    choices = f" Choose from: {', '.join(legal)}." * (0 < len(legal) <= _LONGEST_LIST)
    return did_you_mean(meant, '"' if "'" in meant else "'") + choices
