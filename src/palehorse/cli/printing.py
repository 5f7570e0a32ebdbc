"""Printing text that came from a user, so that it stays text."""

import io
import re
import sys

_FORMULA = re.compile(r"(?:^|(?<=;))(?=[\s\"]*[-=+@\uff0b\uff0d\uff1d\uff20])")
"""In much of Europe, a spreadsheet also begins a cell at a semicolon."""


def forgive_narrow_encodings() -> None:
    r"""What the output's encoding lacks is written as in Python and JSON: \u0141 for Ł."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def inert(text: str) -> str:
    """Lines that no terminal would obey."""
    # Asking for --help should not load the rules.
    from palehorse.content.grammar import printable

    return "\n".join(map(printable, text.split("\n")))


def show(text: str = "", end: str = "\n") -> None:
    print(inert(text), end=end)


def cell(value: object) -> str:
    """One line, just as it will be written, so that a table can measure it."""
    encoding = sys.stdout.encoding or "utf-8"
    line = inert("" if value is None else str(value).replace("\n", " "))
    return line.encode(encoding, "backslashreplace").decode(encoding)


def csv_cell(text: str) -> str:
    """A spreadsheet takes what follows an apostrophe for text, and does not run it."""
    return _FORMULA.sub("'", cell(text))
