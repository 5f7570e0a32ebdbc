"""Reading the encyclopedia in a game: its entries, and menus of them."""

from collections.abc import Sequence

from palehorse.content.lore import Subject
from palehorse.content.rulesets import RulesetFiles
from palehorse.lookup import encyclopedia, finding
from palehorse.lookup.encyclopedia import KINDS
from palehorse.rules.questions import Row
from palehorse.ui.pages import entry_lines
from palehorse.ui.widgets import menus
from palehorse.ui.widgets.console import Console, Dialogue

_MOST_AT_ONCE = 3
"""Entries on one page. Any more are offered in a menu."""


class Reader:
    def __init__(self, console: Console, ruleset: RulesetFiles) -> None:
        self._console, self._ruleset = console, ruleset

    def look_up(self, text: str) -> Dialogue[None]:
        exact, related, complaint = finding.find(self._ruleset, text)
        if 0 < len(exact) <= _MOST_AT_ONCE:
            yield from self.show(exact, related=related)
        elif exact or related:
            title = f"{complaint} Did you mean:" if complaint else f'Which "{text}"?'
            yield from self._offer(title, [*exact, *related])
        else:
            yield from self._console.say(complaint)

    def show(
        self,
        subjects: Sequence[Subject],
        heading: str = "",
        remarks: Sequence[str] = (),
        related: Sequence[Subject] = (),
    ) -> Dialogue[None]:
        """The heading and the remarks go with the first."""
        if len(subjects) > _MOST_AT_ONCE:
            yield from self._offer("Read about which?", subjects)
        elif subjects:
            first, *rest = (encyclopedia.entry(self._ruleset, each) for each in subjects)
            parts = [entry_lines.of(first, heading, remarks), *map(entry_lines.of, rest)]
            parts.append(entry_lines.see_also(encyclopedia.titles(self._ruleset, related)))
            yield from menus.read(self._console, entry_lines.spaced(parts))

    def _offer(self, title: str, subjects: Sequence[Subject]) -> Dialogue[bool]:
        """Whether one was read."""
        kinds = list(dict.fromkeys(each.kind for each in subjects))
        subjects = sorted(subjects, key=lambda each: kinds.index(each.kind))
        rows = [
            Row(encyclopedia.title(self._ruleset, each), KINDS[each.kind].heading * bool(kinds[1:]))
            for each in subjects
        ]
        if (n := (yield from self._choose(title, rows))) is not None:
            yield from self.show([subjects[n]])
        return n is not None

    def _choose(self, title: str, rows: Sequence[Row]) -> Dialogue[int | None]:
        picks = yield from menus.choose(self._console, title, rows)
        return picks[0][0] if picks else None

    def browse(self) -> Dialogue[None]:
        """Closing an entry or a menu goes back to the menu before."""
        kinds = list(encyclopedia.contents(self._ruleset))
        rows = [Row(KINDS[kind].heading) for kind in kinds]
        while (n := (yield from self._choose("The encyclopedia", rows))) is not None:
            yield from self._browse_kind(kinds[n])

    def _browse_kind(self, kind: str) -> Dialogue[None]:
        shelves = encyclopedia.shelves(self._ruleset, kind)
        if len(shelves) == 1:
            yield from self._browse_shelf(shelves[0])
            return
        rows = [Row(f"{shelf.symbol}  {shelf.heading}", cells=shelf[:2]) for shelf in shelves]
        while (n := (yield from self._choose(KINDS[kind].heading, rows))) is not None:
            yield from self._browse_shelf(shelves[n])

    def _browse_shelf(self, shelf: encyclopedia.Shelf) -> Dialogue[None]:
        while (yield from self._offer(shelf.heading, shelf.subjects)):
            pass
