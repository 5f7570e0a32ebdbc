"""One labelled part of an entry."""

from typing import NamedTuple


class Table(NamedTuple):
    headings: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


class Fact(NamedTuple):
    label: str
    """At most `LONGEST_LABEL` characters. With none, it goes on from the fact before."""
    text: str
    """Whole sentences, or a list, not yet wrapped. It is empty only if there is a table."""
    table: Table | None = None
    """It follows the text, and fits in 76 columns."""


LONGEST_LABEL = 11
