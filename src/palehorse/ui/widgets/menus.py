"""Menus and pages of text."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from string import ascii_letters
from typing import NamedTuple

from palehorse.rules.questions import Picks, Row
from palehorse.ui.controls import CANCEL, CLOSE, Button, Listing, Pick, Reading, WindowLine
from palehorse.ui.keys import ENTER, ESCAPE, click
from palehorse.ui.screen import COLUMNS, ROWS
from palehorse.ui.text import width, wrap
from palehorse.ui.widgets import prompts
from palehorse.ui.widgets.console import Console, Dialogue

_PER_PAGE = ROWS - 1
_LONGEST_COUNT = 7
_FOR_MANY = (Button(ENTER[0], "Done"), Button(".", "All"), Button("-", "None"), CANCEL)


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
    body = [
        WindowLine(part, runs_on=n > 0, whole="" if n else line)
        for line in lines
        for n, part in enumerate(wrap(line, COLUMNS - 2))
    ]
    return [WindowLine(title, shape="title"), *body] if title else body


def row_lines(rows: Iterable[Row]) -> list[WindowLine]:
    lines, heading = [], ""
    for row in rows:
        if row.heading != heading:
            heading = row.heading
            lines.append(WindowLine(heading, heading=True))
        lines.append(WindowLine(f"{row.letter} - {row.text}" if row.letter else row.text, row=row))
    return lines


def _folded(console: Console, line: WindowLine) -> list[WindowLine]:
    """Each part of a long line keeps its colour, and the last has its weight."""
    text = console.text_of(line)
    if width(text) <= COLUMNS:
        return [line]
    row = line.row and line.row._replace(weight="", quotes="")
    parts = wrap(text, COLUMNS - 2, " " * len("a - ") if row else "")
    first = line._replace(text=parts[0], row=row, whole=line.whole or text)
    return [first, *(WindowLine(part, line.heading, row, True) for part in parts[1:])]


def read(console: Console, lines: Sequence[WindowLine]) -> Dialogue[None]:
    """Show text a page at a time."""
    yield from console.more()
    console.show("")
    lines = [part for line in lines for part in _folded(console, line)]
    page, pages = 0, max(1, -(-len(lines) // _PER_PAGE))
    control = Reading("", (CLOSE,), lines)
    while True:
        control.top, control.page = page * _PER_PAGE, (page + 1, pages)
        console.window = [*lines[page * _PER_PAGE : (page + 1) * _PER_PAGE], _footer(page, pages)]
        key = yield from console.key(control)
        key = " " if click(key) else console.settings.menu_keys.get(key, key)
        if key in (ESCAPE, *ENTER) or (key == " " and page == pages - 1):
            break
        page = _turn(key, page, pages)
    console.window = []


class _Line(NamedTuple):
    shown: WindowLine
    of: int | None = None
    """The index of the row that it is part of."""
    opens: bool = False
    """It begins with that row's letter and sign."""


@dataclass
class _Page:
    lines: list[_Line] = field(default_factory=list)
    letters: dict[str, int] = field(default_factory=dict)


def _paginate(console: Console, title: str, rows: Sequence[Row]) -> list[_Page]:
    def fixed(text: str, heading: bool = False) -> list[_Line]:
        return [_Line(part) for part in _folded(console, WindowLine(text, heading))]

    pages, heading = [_Page()], ""
    _add(pages, [*fixed(title), *fixed("")] if title else [])
    for index, row in enumerate(rows):
        lines = fixed(row.heading, heading=True) if row.heading != heading else []
        parts = _folded(console, WindowLine(f"? - {row.text}", row=row))
        lines += [_Line(part, index, n == 0) for n, part in enumerate(parts)]
        if len(pages[-1].lines) + len(lines) > _PER_PAGE >= len(lines):
            pages.append(_Page())
        _add(pages, lines, row.letter)
        heading = row.heading
    return pages


def _add(pages: list[_Page], lines: list[_Line], letter: str = "") -> None:
    """What is taller than a page runs on to the next, under the same letter."""
    for line in lines:
        if len(pages[-1].lines) == _PER_PAGE:
            pages.append(_Page())
        page = pages[-1]
        page.lines.append(line)
        if line.of is not None:
            letter = letter or next(c for c in ascii_letters if c not in page.letters)
            page.letters[letter] = line.of


class _Menu:
    def __init__(self, pages: list[_Page], rows: Sequence[Row], many: bool) -> None:
        self.pages, self.rows, self.many = pages, rows, many
        self.page = 0
        self.chosen: dict[int, int] = {}
        self.count = ""

    def window(self) -> list[WindowLine]:
        lines = [self._signed(line) for line in self.pages[self.page].lines]
        return [*lines, _footer(self.page, len(self.pages))]

    def show_in(self, control: Listing) -> None:
        on_page = {index: letter for letter, index in self.pages[self.page].letters.items()}
        control.letters = {n: row.letter for n, row in enumerate(self.rows) if row.letter} | on_page
        control.chosen, control.top = self.chosen, min(on_page, default=0)
        control.page, control.count = (self.page + 1, len(self.pages)), self.count

    def _signed(self, line: _Line) -> WindowLine:
        if line.of is None or not line.opens:
            return line.shown
        opening = f"{self._letter(line.of)} {self._sign(line.of)}"
        return line.shown._replace(text=opening + line.shown.text[len(opening) :])

    def _letter(self, index: int) -> str:
        return next(letter for letter, of in self.pages[self.page].letters.items() if of == index)

    def _sign(self, index: int) -> str:
        return "-" if index not in self.chosen else "#" if self.chosen[index] else "+"

    def toggle(self, indices: Iterable[int]) -> None:
        for index in indices:
            if index in self.chosen and not self.count:
                del self.chosen[index]
            else:
                self.chosen[index] = int(self.count or 0)

    def key_for(self, key: str, left: int) -> str:
        """A click on a row is its letter, and one on the footer turns the page."""
        if (found := click(key)) is None:
            return key
        lines, y = self.pages[self.page].lines, found[2]
        if found[1] < left:
            return "CLICK"
        if y < len(lines) and (index := lines[y].of) is not None:
            return self._letter(index)
        return " " if y == len(lines) else "CLICK"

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


def _with_its_symbol(row: Row) -> Row:
    is_classed = row.heading and row.symbol
    return row._replace(heading=f"{row.heading}  ('{row.symbol}')") if is_classed else row


def choose(
    console: Console, title: str, rows: Sequence[Row], many: bool = False, counted: bool = False
) -> Dialogue[Picks | None]:
    """`counted` offers part of a stack even where only one row is wanted."""
    yield from console.more()
    console.show("")
    if console.settings.on("menu_objsyms"):
        rows = [_with_its_symbol(row) for row in rows]
    menu = _Menu(_paginate(console, title, rows), rows, many)
    control = Listing(title, _FOR_MANY if many else (CANCEL,), rows, many, counted=many or counted)
    while many or not menu.chosen:
        console.window = menu.window()
        menu.show_in(control)
        key = menu.key_for((yield from console.key(control)), console.window_left)
        if console.tap is None and menu.row_for(key) is None:
            key = console.settings.menu_keys.get(key, key)
        if key in (ESCAPE, *ENTER) or (key == " " and menu.page == len(menu.pages) - 1):
            console.window = []
            return None if key == ESCAPE else tuple(sorted(menu.chosen.items()))
        if isinstance(console.tap, Pick):
            menu.count = str(console.tap.count or "")
            menu.toggle([console.tap.row])
            menu.count = ""
        elif isinstance(console.tap, Button):
            menu.press_for_many(key)
        elif key == ":" and menu.row_for(key) is None:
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
