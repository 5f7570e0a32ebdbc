"""Filling the hero into a text that a pack has written."""

import re
from typing import Final

from palehorse.content.grammar import an, capital
from palehorse.rules.context import Context
from palehorse.rules.queries.attributes import own_god, rank_title, role_name

_FIELD: Final = re.compile(r"\{([^{}]*)\}")
_BLANK_LINE: Final = re.compile(r"\n\s*\n")


def paragraphs(t: Context, text: str, more: dict[str, str] | None = None) -> list[str]:
    return [fill(t, part, more) for part in _BLANK_LINE.split(text.strip())]


def fill(t: Context, text: str, more: dict[str, str] | None = None) -> str:
    """On one line. `{God}` takes a capital and `{GOD}` all of them; `{lad/lass}` goes by gender."""
    rank = rank_title(t)
    words = {"name": t.hero.name, "god": own_god(t), "rank": rank, "a rank": an(rank)}
    words |= {"role": role_name(t), "race": t.hero.race} | (more or {})
    parts = _FIELD.split(" ".join(text.split()))
    return "".join([_word(t, part, words) if n % 2 else part for n, part in enumerate(parts)])


def _word(t: Context, field: str, words: dict[str, str]) -> str:
    if "/" in field:
        male, _, female = field.partition("/")
        return female if t.hero.gender == "female" else male
    word = words[field.lower()]
    return word.upper() if field.isupper() else capital(word) if field[0].isupper() else word
