"""Menus and pages of text."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from string import ascii_letters
from textwrap import wrap

from palehorse.rules.questions import Picks, Row
from palehorse.ui.keys import ENTER, ESCAPE, click
from palehorse.ui.screen import COLUMNS, ROWS
from palehorse.ui.widgets import prompts
from palehorse.ui.widgets.console import Console, Dialogue, WindowLine

_PER_PAGE = ROWS - 1
_LONGEST_COUNT = 7


def _footer(page: int, pages: int) -> WindowLine:
    return WindowLine("(end)" if pages == 1 else f"({page + 1} of {pages})")


def _turn(key: str, page: int, pages: int) -> int:
    moves = {
        " ": page + 1,
        ">": page + 1,
        "PGDOWN": page + 1,
        "<": page - 1,
        "PGUP": page - 1,
        "^": 0,
        "|": pages,
    }
    return min(pages - 1, max(0, moves.get(key, page)))


def text_lines(title: str, lines: Iterable[str]) -> list[WindowLine]:
    body = [WindowLine(part) for line in lines for part in wrap(line, COLUMNS - 2) or [""]]
    return [WindowLine(title), *body] if title else body


def row_lines(rows: Iterable[Row]) -> list[WindowLine]:
    lines, heading = [], ""
    for row in rows:
        if row.heading != heading:
            heading = row.heading
            lines.append(WindowLine(heading, heading=True))
        lines.append(WindowLine(f"{row.letter} - {row.text}" if row.letter else row.text, row=row))
    return lines


def read(console: Console, lines: Sequence[WindowLine]) -> Dialogue[None]:
    """Show text a page at a time."""
    yield from console.more()
    console.show("")
    page, pages = 0, max(1, -(-len(lines) // _PER_PAGE))
    while True:
        console.window = [*lines[page * _PER_PAGE : (page + 1) * _PER_PAGE], _footer(page, pages)]
        key = yield from console.key()
        key = " " if click(key) else key
        if key in (ESCAPE, *ENTER) or (key == " " and page == pages - 1):
            break
        page = _turn(key, page, pages)
    console.window = []


@dataclass
class _Page:
    lines: list[WindowLine | int] = field(default_factory=list)
    """Fixed text, or the index of a row."""
    letters: dict[str, int] = field(default_factory=dict)


def _paginate(title: str, rows: Sequence[Row]) -> list[_Page]:
    pages, heading = [_Page([WindowLine(title), WindowLine("")] if title else [])], ""
    for index, row in enumerate(rows):
        fresh = [WindowLine(row.heading, heading=True)] if row.heading != heading else []
        if len(pages[-1].lines) + len(fresh) >= _PER_PAGE:
            pages.append(_Page())
        page, heading = pages[-1], row.heading
        page.lines += [*fresh, index]
        page.letters[row.letter or next(c for c in ascii_letters if c not in page.letters)] = index
    return pages


class _Menu:
    def __init__(self, title: str, rows: Sequence[Row], many: bool) -> None:
        self.rows, self.many = rows, many
        self.pages = _paginate(title, rows)
        self.page = 0
        self.chosen: dict[int, int] = {}
        self.count = ""

    def window(self) -> list[WindowLine]:
        page = self.pages[self.page]
        letters = {index: letter for letter, index in page.letters.items()}
        lines = [
            line
            if isinstance(line, WindowLine)
            else WindowLine(
                f"{letters[line]} {self._sign(line)} {self.rows[line].text}", row=self.rows[line]
            )
            for line in page.lines
        ]
        return [*lines, _footer(self.page, len(self.pages))]

    def _sign(self, index: int) -> str:
        return "-" if index not in self.chosen else "#" if self.chosen[index] else "+"

    def toggle(self, indices: Iterable[int]) -> None:
        for index in indices:
            if index in self.chosen and not self.count:
                del self.chosen[index]
            else:
                self.chosen[index] = int(self.count or 0)

    def key_for(self, key: str) -> str:
        """A click on a row is its letter, and one on the footer turns the page."""
        if (found := click(key)) is None:
            return key
        page, y = self.pages[self.page], found[2]
        letters = {index: letter for letter, index in page.letters.items()}
        line = page.lines[y] if y < len(page.lines) else None
        return letters[line] if isinstance(line, int) else " " if y == len(page.lines) else "CLICK"

    def row_for(self, key: str) -> int | None:
        """A letter that the rules gave a row works from any page."""
        fixed = (index for index, row in enumerate(self.rows) if row.letter == key)
        return self.pages[self.page].letters.get(key, next(fixed, None))

    def press_for_many(self, key: str) -> None:
        everything, on_page = range(len(self.rows)), self.pages[self.page].letters.values()
        if key in ".,":
            self.chosen |= dict.fromkeys(everything if key == "." else on_page, 0)
        elif key in "-\\":
            self.chosen = {i: n for i, n in self.chosen.items() if key == "\\" and i not in on_page}
        elif key in "@~":
            self.toggle(everything if key == "@" else on_page)
        else:
            self.toggle(index for index in everything if self.rows[index].symbol == key)


def choose(
    console: Console, title: str, rows: Sequence[Row], many: bool = False
) -> Dialogue[Picks | None]:
    yield from console.more()
    console.show("")
    menu = _Menu(title, rows, many)
    while many or not menu.chosen:
        console.window = menu.window()
        key = menu.key_for((yield from console.key()))
        if key in (ESCAPE, *ENTER) or (key == " " and menu.page == len(menu.pages) - 1):
            console.window = []
            return None if key == ESCAPE else tuple(sorted(menu.chosen.items()))
        if key == ":" and menu.row_for(key) is None:
            console.window = []
            wanted = yield from prompts.line(console, "Search for:")
            hits = [
                i for i, row in enumerate(rows) if wanted and wanted.lower() in row.text.lower()
            ]
            menu.toggle(hits if many else hits[:1])
        else:
            _press(menu, key)
    console.window = []
    return tuple(menu.chosen.items())


def _press(menu: _Menu, key: str) -> None:
    if key in "0123456789":
        menu.count = (menu.count + key)[:_LONGEST_COUNT]
        return
    if (index := menu.row_for(key)) is not None:
        menu.toggle([index])
    elif menu.many:
        menu.press_for_many(key)
    menu.page, menu.count = _turn(key, menu.page, len(menu.pages)), ""
