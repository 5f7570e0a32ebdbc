"""The encyclopedia's entries as a terminal's lines, which carry cells for a page to set."""

from collections.abc import Iterable, Sequence

from palehorse.lookup.encyclopedia import Entry
from palehorse.lookup.facts import LONGEST_LABEL, Fact, Table
from palehorse.ui.controls import WindowLine
from palehorse.ui.screen import COLUMNS
from palehorse.ui.text import pad, width, wrap
from palehorse.ui.widgets.menus import text_lines

_GAP = WindowLine("")
_INDENT = LONGEST_LABEL + 1
_MOST_MENTIONED = 8


def of(entry: Entry, heading: str = "", remarks: Sequence[str] = ()) -> list[WindowLine]:
    """`remarks` are on this one of its kind, and come between the prose and the facts."""
    prose = [text_lines("", [text]) for text in entry.prose]
    title = [WindowLine(heading or entry.heading, shape="title")]
    return spaced([title, *prose, text_lines("", remarks), *_facts(entry.facts)])


def see_also(titles: Sequence[str]) -> list[WindowLine]:
    more = len(titles) - _MOST_MENTIONED
    text = "; ".join(titles[:_MOST_MENTIONED]) + f"; and {more} more" * (more > 0)
    return text_lines("", [f"See also: {text}."] * bool(titles))


def spaced(parts: Iterable[list[WindowLine]]) -> list[WindowLine]:
    return [line for part in parts if part for line in (_GAP, *part)][1:]


def _facts(facts: Sequence[Fact]) -> list[list[WindowLine]]:
    parts: list[list[WindowLine]] = [[]]
    for fact in facts:
        parts[-1] += _fact(fact)
        if fact.table:
            parts += [_table(fact.table), []]
    return parts


def _fact(fact: Fact) -> list[WindowLine]:
    if not fact.text:
        return []  # its table's headings say what it is
    first, *rest = wrap(fact.text, COLUMNS - 2 - _INDENT)
    line = WindowLine(pad(fact.label, _INDENT) + first, cells=(fact.label, fact.text))
    return [line, *(WindowLine(" " * _INDENT + text, runs_on=True) for text in rest)]


def _table(table: Table) -> list[WindowLine]:
    rows = [table.headings, *table.rows]
    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]
    return [
        WindowLine("  ".join(map(pad, row, widths)).rstrip(), heading=n == 0, cells=row)
        for n, row in enumerate(rows)
    ]
