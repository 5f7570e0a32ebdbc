"""What the player has been told, and has yet to read. It is saved with the game."""

from collections.abc import Iterable

from msgspec import Struct, field

from palehorse.engine.command import CONTINUE
from palehorse.engine.journal import Input, Reply, Step
from palehorse.rules.events import Event, Mark, Message, Page, Vision

REMEMBERED = 1000


class Notice(Struct, omit_defaults=True):
    """An event with something to read in it."""

    text: str
    lines: tuple[str, ...] | None = None
    marks: tuple[Mark, ...] | None = None

    @property
    def event(self) -> Event:
        if self.lines is not None:
            return Page(self.text, self.lines)
        return Message(self.text) if self.marks is None else Vision(self.text, self.marks)


class Scrollback(Struct, omit_defaults=True):
    log: list[str] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)
    """Messages that are in the log, but that no key has yet put away."""
    waiting: list[Notice] = field(default_factory=list)
    """Behind --More--."""

    def add(self, events: Iterable[Event]) -> None:
        for event in events:
            if isinstance(event, Message):
                self.waiting.append(Notice(event.text))
            elif isinstance(event, Page):
                self.waiting.append(Notice(event.title, lines=event.lines))
            elif isinstance(event, Vision):
                self.waiting.append(Notice(event.caption, marks=event.marks))

    def follow(self, entry: Input, events: Iterable[Event]) -> None:
        """An input from a journal. If the player gave it, all before it had been read."""
        if isinstance(entry, Reply) or (isinstance(entry, Step) and entry.command != CONTINUE):
            self.log += [line for each in self.waiting for line in (each.text, *(each.lines or ()))]
            self.unread, self.waiting = [], []
        self.add(events)
