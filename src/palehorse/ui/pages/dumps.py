"""A finished game's record, as text and as a web page."""

from collections.abc import Sequence
from html import escape
from itertools import groupby

from palehorse import __version__
from palehorse.content.grammar import printable
from palehorse.content.terms import Colour
from palehorse.state.ending import Ending
from palehorse.ui.pages import ending
from palehorse.ui.screen import Screen
from palehorse.ui.text import width, wrap
from palehorse.ui.widgets import menus
from palehorse.view.symbols import Glyph
from palehorse.view.view import View

_LAST_MESSAGES = 20
_TALE, _PROSE = "Epilogue", 76
INKS: dict[Colour, str] = {
    "black": "#889", "red": "#e55", "green": "#3a3", "brown": "#b83", "blue": "#67f",
    "magenta": "#c5c", "cyan": "#3aa", "gray": "#ccc", "orange": "#f84", "lightgreen": "#6f6",
    "yellow": "#ff5", "lightblue": "#8af", "lightmagenta": "#f6f", "lightcyan": "#6ff",
    "white": "#fff",
}  # fmt: skip
"""Each has WCAG AA's contrast with the page's paper."""
_STYLE = (
    "body{background:#111;color:#ccc;font:15px monospace;max-width:86ch;margin:2em auto;"
    "padding:0 8px;overflow-wrap:anywhere}h1,h2{color:#fff;font-size:1.1em}"
    "pre{white-space:pre-wrap}p+pre{font-size:min(15px,1.95vw)}"
    ".wide{display:inline-block;width:2ch;text-align:center}"
)


def _sections(view: View, history: list[str]) -> dict[str, list[str]]:
    records = view.records
    sections = {
        _TALE: _epilogue(view),
        "Last messages": history[-_LAST_MESSAGES:],
        "Inventory": [line.text for line in menus.row_lines(records.possessions())],
        "Spells": records.spells(),
        "Attributes": records.character(),
        "Major events": records.chronicle(),
        "Vanquished": records.kills(),
        "Genocided": records.genocided(),
        "Conduct": records.conduct(),
        "Overview": records.overview(),
    }
    return {title: list(map(printable, lines)) for title, lines in sections.items() if lines}


def _epilogue(view: View) -> list[str]:
    """A paragraph is one line, which a page wraps for itself."""
    return [line for each in view.tales.epilogue().paragraphs for line in ("", each)][1:]


def _marked_up(cell: Glyph) -> str:
    """No font makes a wide character exactly two columns."""
    return (
        f'<span class="wide">{escape(cell.symbol)}</span>'
        if width(cell.symbol) > 1
        else escape(cell.symbol)
    )


def _coloured(screen: Screen) -> str:
    return "\n".join(
        "".join(
            f'<span style="color:{INKS[colour]}">{"".join(map(_marked_up, run))}</span>'
            for colour, run in groupby(row, lambda cell: cell.colour)
        )
        for row in screen.cells[1:]
    )


def both(
    view: View, over: Ending, screen: Screen, history: list[str], remarks: Sequence[str] = ()
) -> dict[str, str]:
    """By the suffix of the file."""
    title, *summary = [*ending.summary(view, over), *remarks, f"palehorse {__version__}"]
    sections = _sections(view, history)
    text = [title, *summary, "", *(row.rstrip() for row in screen.text()[1:])]
    page = [
        f'<!doctype html><html lang="en"><meta charset="utf-8"><title>{escape(title)}</title>',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<style>{_STYLE}</style><h1>{escape(title)}</h1>",
        f"<p>{'<br>'.join(map(escape, summary))}</p>",
        f"<pre>{_coloured(screen)}</pre>",
    ]
    for heading, lines in sections.items():
        rows = [row for line in lines for row in wrap(line, _PROSE)] if heading == _TALE else lines
        text += ["", f"{heading}:", *(f"  {row}".rstrip() for row in rows)]
        page += [f"<h2>{heading}</h2><pre>", *map(escape, lines), "</pre>"]
    return {"txt": "\n".join(text) + "\n", "html": "\n".join(page) + "\n</html>\n"}
