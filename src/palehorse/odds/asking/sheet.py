"""What is shown, as plain strings that a terminal, a page or a wiki sets in its own way."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

_NUMERIC = re.compile(
    r"(?:[-+<>]?[0-9][-0-9.,/%()<> ]*(?:to [-0-9.%()<>]+)?|n/a|not given|unaligned)?"
)


@dataclass(frozen=True)
class Grid:
    caption: str
    headings: Sequence[str]
    rows: Sequence[Sequence[str]]
    keys: int = 1
    """So many columns at the left say which row it is."""
    bars: Sequence[float] = ()
    """Of a distribution: each row's share of the tallest, for a bar beside it."""

    def is_numeric(self, column: int) -> bool:
        """Such a column is set to the right."""
        return all(_NUMERIC.fullmatch(row[column]) for row in self.rows)

    def without_blank_columns(self) -> "Grid":
        kept = [n for n in range(len(self.headings)) if any(row[n] for row in self.rows)]
        rows = [[row[n] for n in kept] for row in self.rows]
        return Grid(self.caption, [self.headings[n] for n in kept], rows, self.keys, self.bars)


@dataclass(frozen=True)
class Sheet:
    """In the order that it is read."""

    heading: str
    notes: Sequence[str] = ()
    """Whose rules it used, and then what was assumed in every row."""
    tables: Sequence[Grid] = ()
    details: Sequence[Grid] = ()
    """What was assumed in some rows and not in others. It may be folded away."""
    footnotes: Sequence[str] = ()
    """What is the same throughout, what was left out, and last whether it is exact."""
    command: str = ""
    prose: Sequence[str] = ()
    """Paragraphs, which come straight after the heading."""
