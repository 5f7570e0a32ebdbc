"""A sheet as wikitext or Markdown, ready to paste. Nothing in its strings is taken as markup."""

import re
from collections.abc import Iterable

import wcwidth

from palehorse import __version__
from palehorse.content.grammar import printable
from palehorse.odds.asking.sheet import Grid, Sheet

_MADE_BY = f"Made by palehorse {__version__}, with:"
_MOST_UNFOLDED = 15
_SCHEMES = "bitcoin|geo|magnet|mailto|matrix|news|sips?|sms|tel|urn|xmpp"
_WIKI_SIGNS = re.compile(r"[&<>\[\]{}|~]")
_WIKI = re.compile(
    rf"{_WIKI_SIGNS.pattern}|^[*#:;=]|^-(?=---)|'(?=')|^'|'$|_(?=_)|!(?=!)|:(?=//)"
    rf"|\b(?=(?i:{_SCHEMES}):|(?:ISBN|RFC|PMID)\s)\w"  # these become links of themselves
)
_MARKDOWN = re.compile(
    r"[\\`*_\[\]|~$&]|<(?![0-9])|^[>=#]|^[-+](?=[-\s]|$)"
    r"|:(?=//|[\w+-]+:)|(?<=www)\.|@"  # links and emoji, on GitHub
)
_LIST_NUMBER = re.compile(r"^([0-9]+)(?=[.)](?:\s|$))")


def _entity(found: re.Match[str]) -> str:
    return {"&": "&amp;", "<": "&lt;", ">": "&gt;"}.get(found[0]) or f"&#{ord(found[0])};"


def _wiki(text: str) -> str:
    return _WIKI.sub(_entity, printable(text).strip())


def _wiki_table(grid: Grid, is_folded: bool = False) -> str:
    columns = range(len(grid.headings))
    is_mostly_numbers = 2 * sum(map(grid.is_numeric, columns)) >= len(columns)
    usual, other = ("right", "left") if is_mostly_numbers else ("left", "right")
    styles = [
        f'style="text-align:{other}" | ' * (grid.is_numeric(n) != is_mostly_numbers)
        for n in columns
    ]
    folding = " mw-collapsible mw-collapsed" * is_folded
    lines = [f'{{| class="wikitable{folding}" style="text-align:{usual}"']
    lines += [f"|+ {_wiki(grid.caption)}"] * bool(grid.caption)
    lines += ["|-", "! " + " !! ".join(map(_wiki, grid.headings))]
    for row in grid.rows:
        cells = (style + _wiki(text) for style, text in zip(styles, row, strict=True))
        lines += ["|-", ("| " + " || ".join(cells)).rstrip()]
    return "\n".join([*lines, "|}"])


def wikitext(sheet: Sheet) -> str:
    command = _WIKI_SIGNS.sub(_entity, printable(f"{sheet.command} --wikitext"))
    return _paragraphs(
        f"'''{_wiki(sheet.heading)}'''",
        *map(_wiki, sheet.prose),
        "\n".join(f"* {_wiki(note)}" for note in sheet.notes),
        *map(_wiki_table, sheet.tables),
        *(_wiki_table(grid, is_folded=len(grid.rows) > _MOST_UNFOLDED) for grid in sheet.details),
        *map(_wiki, sheet.footnotes),
        f"{_MADE_BY}\n<pre>{command}</pre>" * bool(sheet.command),
    )


def _marked(text: str) -> str:
    return _LIST_NUMBER.sub(r"\1\\", _MARKDOWN.sub(r"\\\g<0>", printable(text).strip()))


def _markdown_table(grid: Grid) -> str:
    rows = [list(map(_marked, row)) for row in (grid.headings, *grid.rows)]
    widths = [max(3, *map(wcwidth.width, column)) for column in zip(*rows, strict=True)]
    right = [grid.is_numeric(n) for n in range(len(widths))]

    def line(cells: Iterable[str]) -> str:
        padded = (
            (wcwidth.rjust if is_right else wcwidth.ljust)(text, width)
            for text, width, is_right in zip(cells, widths, right, strict=True)
        )
        return f"| {' | '.join(padded)} |"

    rule = ("-" * (width - 1) + "-:"[right[n]] for n, width in enumerate(widths))
    table = "\n".join(map(line, [rows[0], rule, *rows[1:]]))
    return _paragraphs(f"*{_marked(grid.caption)}*" * bool(grid.caption), table)


def markdown(sheet: Sheet) -> str:
    command = printable(f"{sheet.command} --markdown")
    return _paragraphs(
        f"**{_marked(sheet.heading)}**",
        *map(_marked, sheet.prose),
        "\n".join(f"- {_marked(note)}" for note in sheet.notes),
        *map(_markdown_table, (*sheet.tables, *sheet.details)),
        *map(_marked, sheet.footnotes),
        f"{_MADE_BY}\n\n```\n{command}\n```" * bool(sheet.command),
    )


def _paragraphs(*texts: str) -> str:
    return "\n\n".join(filter(None, texts))
