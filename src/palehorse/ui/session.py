"""Giving a game a command, and seeing it through to the hero's next free move."""

from collections import deque
from collections.abc import Iterable, Sequence
from typing import Any, Final, NamedTuple

from palehorse.engine import journal
from palehorse.engine.command import CONTINUE, Command
from palehorse.engine.game import Game, Report
from palehorse.engine.journal import Configure, Fault, Input, Reply, Step
from palehorse.rules.events import Aside, Event, Flight, Message, Page, Vision
from palehorse.rules.questions import Answer, Line, Menu, Question, Where, WhichItem, YesNo
from palehorse.state.geometry import HEIGHT
from palehorse.ui import asking, danger, upshots
from palehorse.ui.foregone import Foregone
from palehorse.ui.journalling import Keeper
from palehorse.ui.scrollback import REMEMBERED, Scrollback
from palehorse.ui.strides import Strides
from palehorse.ui.widgets import menus
from palehorse.ui.widgets.console import Console, Dialogue
from palehorse.view.action import Action
from palehorse.view.symbols import Glyph

_SHORT_LIST: Final = 4
"""Where there is a log, so few things go in it, or each heap walked over would cost a key."""


class _Again(NamedTuple):
    """A message that was on the screen when the game was last left."""

    text: str


class Session:
    """Every input reaches the game through `send`, so that none is shown before it is safe."""

    def __init__(self, game: Game, console: Console, keeper: Keeper | None) -> None:
        self.game, self.console, self.keeper = game, console, keeper
        self.flights: list[Flight] = []
        self.strides: Strides | None = None
        self.last: Command | None = None
        self.subject: int | str | None = None
        """What the last command was first aimed at: a place in the heap underfoot, or a letter."""
        self.insists = False
        """The command that is being given has the m prefix."""
        self.insisted: Command | None = None
        """The last wait that had, which may be redone."""
        self.advised: set[str] = set()
        self._waiting: deque[Event | _Again] = deque()
        """What has happened, and is still to be shown."""
        self._asides: list[str] = []
        """They wait for the end of the command, where nothing can follow them to need a pause."""

    def send(self, entry: Input) -> Report:
        """With no keeper, a rule's exception is raised."""
        asked = self.game.pending
        try:
            report = journal.apply(self.game, entry)
        except Exception as error:
            if asked and isinstance(entry, Reply):
                entry = Step(Command(asked.verb, (*asked.answers, entry.answer), asked.count))
            return self.survive(entry, error)
        return self._record(entry, report)

    def _record(self, entry: Input, report: Report) -> Report:
        self._waiting += report.events
        if self.keeper:
            self.keeper.record(entry, report)
            self.tell(self.keeper.news())
        return report

    def survive(self, entry: Input | None, error: Exception) -> Report:
        if self.keeper is None:
            raise error
        where = self.keeper.report(self.game, entry, error)
        self.game.abandon()
        broke = f"Something in the game broke ({type(error).__name__}), so that did not happen."
        self.tell([broke, where])
        return self._record(Fault(), Report([]))

    def tell(self, lines: Iterable[str]) -> None:
        self._waiting += map(Message, lines)

    def scrollback(self) -> Scrollback:
        console = self.console
        again = [each.text for each in self._waiting if isinstance(each, _Again)]
        scrollback = Scrollback(console.history[-REMEMBERED:], [*console.fresh, *again])
        scrollback.add([each for each in self._waiting if not isinstance(each, _Again)])
        return scrollback

    def restore(self, scrollback: Scrollback) -> None:
        handling = self.console.settings.handling
        self.console.history[:] = [line for line in scrollback.log if handling(line) != "hide"]
        self._waiting += map(_Again, scrollback.unread)
        self._waiting += [each.event for each in scrollback.waiting]

    def greet(self, lines: Sequence[str]) -> None:
        """They go before what is waiting, and replace the same words from last time."""
        rest = [each for each in self._waiting if each[0] not in lines]
        self._waiting = deque([*map(Message, lines), *rest])

    def keep(self) -> Dialogue[bool]:
        is_kept = self.keeper.keep() if self.keeper else True
        yield from self.catch_up()
        return is_kept

    def catch_up(self) -> Dialogue[None]:
        """Show all that is waiting."""
        if self.keeper:
            self.tell(self.keeper.news())
        while self._waiting:
            event = self._waiting[0]
            if isinstance(event, (Page, Vision)):  # these wait until they have been put away
                yield from self._page(event) if isinstance(event, Page) else self._vision(event)
            self._waiting.popleft()
            if isinstance(event, Aside):
                self._asides.append(event.text)
            elif isinstance(event, Message):
                yield from self.console.say(event.text)
            elif isinstance(event, _Again):
                yield from self.console.say_again(event.text)
            elif isinstance(event, Flight):
                self.flights += [event] * self.console.settings.on("animation")

    def configure(self) -> Dialogue[None]:
        """Tell the rules of the options that they go by."""
        options = self.console.settings.for_the_rules()
        if options != self.game.options and not self.game.view.ending:
            yield from self.follow(self.send(Configure(options)))

    def do(self, command: Command, chosen: Action | None = None) -> Dialogue[None]:
        """`chosen` has the answers that the player has already given, by a menu or a tap."""
        self.last, self.subject = command, None
        if self.strides:
            self.strides.begin(self.game.view.spot)
        console, said = self.console, len(self.console.history)
        before = danger.watch(self.game.view) if console.pauses else None  # a log may yet come
        outset = upshots.outset(self.game.view, command) if console.logs else None
        foregone = Foregone(chosen, self.game.view.turn) if chosen else None
        yield from self.follow(self.send(Step(command)), foregone)
        if before is None or self.game.view.ending:
            return
        if outset and (upshot := upshots.of(outset, self.game.view, len(console.history) == said)):
            yield from console.say(upshot)
        if console.has_log and (warning := danger.since(before, self.game.view)):
            yield from console.warn(warning)

    def follow(self, report: Report, foregone: Foregone | None = None) -> Dialogue[None]:
        game, repeatable, faults = self.game, True, self.game.faults
        while True:
            if self._waiting or self.keeper:
                yield from self.catch_up()
            if question := report.question:
                answer = foregone.answer(report, game.view.turn) if foregone else None
                if answer is None:
                    if self.console.log_rows and danger.is_grave(question):
                        yield from self.console.alarm()
                    answer = yield from asking.ask(self.console, game.view, question)
                if self.subject is None:
                    self.subject = _subject(question, answer)
                repeatable &= not report.events and not isinstance(question, (YesNo, Line, Where))
                self._remember(
                    answer, repeatable and not (isinstance(question, Menu) and question.many)
                )
                report = self.send(Reply(answer))
            elif game.view.busy and game.faults == faults:
                repeatable, foregone = False, None
                if self.strides:
                    self.strides.note(game.view, self.flights)
                report = self.send(Step(CONTINUE))
            else:
                while self._asides:
                    yield from self.console.say(self._asides.pop(0), runs_on=True)
                return

    def _remember(self, answer: Answer, repeatable: bool) -> None:
        """Redo reuses the item and direction, but never a confirmation."""
        if self.last and repeatable and answer is not None:
            self.last = Command(self.last.verb, (*self.last.answers, answer), self.last.count)

    def _vision(self, vision: Vision) -> Dialogue[None]:
        console = self.console
        yield from console.more()
        console.marks = {mark.spot: Glyph(mark.symbol, mark.colour) for mark in vision.marks}
        yield from console.say(vision.caption)
        if not console.log_rows:  # which goes by them. The vision itself is still waiting
            console.fresh = []
        if console.pauses:
            console.skipping = False
            yield from console.stop()
            console.marks = {}

    def _page(self, page: Page) -> Dialogue[None]:
        console = self.console
        if console.has_log and _is_a_short_list(page):
            yield from console.say(f"{page.title} {'; '.join(page.lines)}.")
            return
        lines = menus.text_lines(page.title, page.lines)
        if not console.pauses:
            unread = menus.text_lines("", [console.top] * console.unread)
            console.window = [*unread, *lines][:HEIGHT]
        else:
            yield from menus.read(console, lines)
        console.note_read(_for_the_log(page) if console.has_log else [page.title, *page.lines])


def _subject(question: Question[Any], answer: Answer) -> int | str | None:
    if isinstance(question, YesNo):
        return question.offers if answer == "y" else None
    return answer if isinstance(question, WhichItem) and isinstance(answer, str) else None


def _is_prose(page: Page) -> bool:
    is_a_table = any("  " in line.strip() for line in page.lines)
    return not is_a_table and any(line.endswith((".", "!", "?", '"')) for line in page.lines)


def _is_a_short_list(page: Page) -> bool:
    return page.title.endswith(":") and 0 < len(page.lines) <= _SHORT_LIST and not _is_prose(page)


def _for_the_log(page: Page) -> list[str]:
    """A list would sweep the messages away. A speech is not heard twice, so it stays, as one."""
    title = page.title + ":" * page.title[-1:].isalnum()
    return [" ".join(" ".join([title, *page.lines]).split())] * _is_prose(page)
