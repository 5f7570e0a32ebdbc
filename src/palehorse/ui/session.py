"""Giving a game a command, and seeing it through to the hero's next free move."""

from palehorse.engine.clock import CONTINUE, Command
from palehorse.engine.game import Game, Report
from palehorse.engine.journal import Configure, Input, Reply, Step
from palehorse.engine.look import Glyph
from palehorse.rules.events import Event, Flight, Message, Page
from palehorse.rules.questions import Answer, Line, Menu, Question, Where, WhichItem, YesNo
from palehorse.ui import asking, keeping
from palehorse.ui.keeping import Keeper
from palehorse.ui.widgets import menus
from palehorse.ui.widgets.console import Console, Dialogue
from palehorse.world.geometry import HEIGHT


class Session:
    def __init__(self, game: Game, console: Console, keeper: Keeper | None) -> None:
        self.game, self.console, self.keeper = game, console, keeper
        self.flights: list[Flight] = []
        self.last: Command | None = None

    def send(self, entry: Input) -> Report:
        return keeping.send(self.game, self.keeper, entry)

    def keep(self) -> Dialogue[bool]:
        problem = self.keeper.keep(self.game) if self.keeper else ""
        if problem:
            yield from self.console.say(problem)
        return not problem

    def configure(self) -> Dialogue[None]:
        """Tell the rules of the options that they go by."""
        options = self.console.settings.for_the_rules()
        if options != self.game.world.options and not self.game.world.ending:
            yield from self.follow(self.send(Configure(options)))

    def do(self, command: Command, item: str = "") -> Dialogue[None]:
        """`item` is the letter of what the player has already chosen to use."""
        self.last = command
        yield from self.follow(self.send(Step(command)), item)

    def follow(self, report: Report, item: str = "") -> Dialogue[None]:
        game, repeatable, faults = self.game, True, self.game.world.faults
        while True:
            for event in report.events:
                yield from self._present(event)
            if question := report.question:
                answer = _foregone(question, item)
                item = item if isinstance(question, YesNo) else ""
                answer = answer or (yield from asking.ask(self.console, game.view, question))
                repeatable &= not report.events and not isinstance(question, (YesNo, Line, Where))
                self._remember(
                    answer, repeatable and not (isinstance(question, Menu) and question.many)
                )
                report = self.send(Reply(answer))
            elif game.view.busy and game.world.faults == faults:
                repeatable, report = False, self.send(Step(CONTINUE))
            else:
                return

    def _remember(self, answer: Answer, repeatable: bool) -> None:
        """Redo reuses the item and direction, but never a confirmation."""
        if self.last and repeatable and answer is not None:
            self.last = Command(self.last.verb, (*self.last.answers, answer), self.last.count)

    def _present(self, event: Event) -> Dialogue[None]:
        console = self.console
        if isinstance(event, Message):
            yield from console.say(event.text)
        elif isinstance(event, Flight):
            self.flights += [event] * console.settings.on("animation")
        elif isinstance(event, Page):
            yield from self._page(event)
        else:
            yield from console.more()
            console.marks = {mark.spot: Glyph(mark.symbol, mark.colour) for mark in event.marks}
            yield from console.say(event.caption)
            if console.pauses:
                yield from console.more()
                console.marks = {}

    def _page(self, page: Page) -> Dialogue[None]:
        console = self.console
        console.history += [page.title, *page.lines]
        lines = menus.text_lines(page.title, page.lines)
        if not console.pauses:
            unread = menus.text_lines("", [console.top] * console.unread)
            console.window = [*unread, *lines][:HEIGHT]
        elif not console.skipping:
            yield from menus.read(console, lines)


def _foregone(question: Question[object], item: str) -> Answer:
    """With an object chosen, the offer of something on the floor is turned down."""
    if item and isinstance(question, WhichItem) and question.accepts(item):
        return item
    on_the_floor = question.prompt.startswith(("There is", "There are", "Drink from"))
    return "n" if item and on_the_floor and question.accepts("n") else None
