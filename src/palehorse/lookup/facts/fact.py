"""One labelled part of an entry."""

from collections.abc import Iterable, Mapping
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


def lines(label: str, texts: Iterable[str]) -> list[Fact]:
    """A fact for each text that says something."""
    return [Fact(label, text) for text in texts if text]


def labelled(texts: Mapping[str, str]) -> list[Fact]:
    return [Fact(label, text) for label, text in texts.items() if text]


def together(facts: Iterable[Fact]) -> list[Fact]:
    """Those that share a label, brought up behind the first of them."""
    groups: dict[str, list[Fact]] = {}
    for fact in facts:
        groups.setdefault(fact.label, []).append(fact)
    return [fact for group in groups.values() for fact in group]


def tidied(facts: Iterable[Fact]) -> list[Fact]:
    """Nothing empty, nothing twice, and no label repeated from the line before."""
    kept = list(dict.fromkeys(fact for fact in facts if fact.text or fact.table))
    return [
        fact._replace(label="") if n and fact.label == kept[n - 1].label else fact
        for n, fact in enumerate(kept)
    ]
