"""How messages are laid out where there are several: repeats counted, and rows shared."""

from collections.abc import Iterable
from itertools import groupby

from palehorse.ui.screen import COLUMNS
from palehorse.ui.text import wrap


def times(text: str, count: int) -> str:
    return f"{text} x{count}" if count > 1 and text.strip() else text


def runs(lines: Iterable[str]) -> list[tuple[str, int]]:
    return [(text, len(list(run))) for text, run in groupby(lines)]


def folded(lines: Iterable[str]) -> list[str]:
    """Only what is shown is folded. MSGTYPE, saves and scripts have each message as it was said."""
    return [times(text, count) for text, count in runs(lines)]


def spread(texts: Iterable[str]) -> list[str]:
    """Each on rows of its own."""
    return [row for text in texts for line in text.splitlines() for row in wrap(line, COLUMNS)]


def packed(texts: Iterable[str]) -> list[str]:
    """One after another, as on the top row."""
    return spread(["  ".join(texts)])


def rows(history: list[str], fresh: list[str], room: int) -> tuple[list[str], list[str]]:
    """The old rows and the new. Of more news than there is room for, the first is what is shown."""
    old, new = runs(history[: max(0, len(history) - len(fresh))])[-room - 1 :], runs(fresh)
    if old and new and old[-1][0] == new[0][0]:
        new[0] = new[0][0], new[0][1] + old.pop()[1]
    news = spread(times(*each) for each in new)
    news = news if len(news) <= room else packed(folded(fresh))[:room]
    past = spread(times(*each) for each in old)
    return past[max(0, len(past) + len(news) - room) :], news
