"""Text as a terminal lays it out: 李 takes two columns, and an accent none of its own."""

import re
from functools import lru_cache
from typing import Final

import wcwidth

from palehorse.content.grammar import printable

_UNBROKEN: Final = re.compile(r"\S{1,1000}(?=(\S)?)")


@lru_cache(maxsize=1024)
def symbols(text: str) -> tuple[str, ...]:
    """One for each column: a character with its marks, and after a wide one, ""."""
    if text.isascii() and text.isprintable():
        return tuple(text)
    found: list[str] = []
    for cluster in wcwidth.iter_graphemes(printable(text)):
        columns = wcwidth.wcswidth(cluster)
        found += ["?"] if columns < 1 else [cluster] if columns == 1 else [cluster, ""]
    return tuple(found)


def width(text: str) -> int:
    return len(text) if text.isascii() and text.isprintable() else len(symbols(text))


def clip(text: str, columns: int) -> str:
    """As much as fits, and never half a character."""
    found = symbols(text)
    is_split = found[columns : columns + 1] == ("",)
    return "".join(found[: max(0, columns - is_split)])


def pad(text: str, columns: int) -> str:
    return text + " " * (columns - width(text))


def centre(text: str, columns: int) -> str:
    return pad(" " * ((columns - width(text)) // 2) + text, columns)


@lru_cache(maxsize=256)
def wrap(text: str, columns: int, indent: str = "") -> tuple[str, ...]:
    """At least one row. `indent` is for those after the first."""
    plain = "".join(symbols(text))
    if width(plain) <= columns:
        return (plain.rstrip(),)
    # wcwidth takes quadratic time over one endless word, so that is given to it in parts.
    parts = _UNBROKEN.sub(lambda word: word[0] + "\n" * bool(word[1]), plain).split("\n")
    rows = [
        row
        for n, part in enumerate(parts)
        for row in wcwidth.wrap(
            part,
            columns,
            line_break="ascii",
            initial_indent=indent * bool(n),
            subsequent_indent=indent,
        )
    ]
    return tuple(rows or [""])


def less_its_last(text: str) -> str:
    """Backspace takes a letter's marks with it."""
    return text[: wcwidth.grapheme_boundary_before(text, len(text))]
