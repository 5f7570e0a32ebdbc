"""The whole interface: `press` a key, then read the `screen`."""

from dataclasses import replace

from palehorse.engine.chart import Glyph
from palehorse.engine.clock import CONTINUE, Command
from palehorse.engine.game import Game, Report
from palehorse.engine.journal import Input, Reply, Step
from palehorse.engine.setup import Setup
from palehorse.rules.actions.verbs import VERBS
from palehorse.rules.events import Event, Flight, Message, Page
from palehorse.rules.queries.grammar import printable
from palehorse.rules.questions import Answer, Line, Menu, Where, YesNo
from palehorse.ui import asking, dumps, ending, guide, keeping, keys, lobby, menus, prompts, status
from palehorse.ui.console import Console, Dialogue
from palehorse.ui.keeping import Keeper
from palehorse.ui.recall import LOOKUPS
from palehorse.ui.screen import MAP_TOP, Screen
from palehorse.world.geometry import HEIGHT, WIDTH, X, Y
from palehorse.world.world import Ending

_LARGEST_COUNT, _REMEMBERED = 32767, 1000


class Interface:
    def __init__(
        self,
        setup: Setup,
        keeper: Keeper | None = None,
        *,
        menus_first: bool = False,
        pauses: bool = True,
    ) -> None:
        """An empty name is asked for. Without a keeper, nothing is resumed or saved."""
        self.console = Console(pauses)
        self.game: Game | None = None
        self.farewell: list[str] | None = None
        """Set once the player has left: what to tell them on the way out."""
        self.flights: list[Flight] = []
        """Since the last key, for a host that animates."""
        self.needs_redraw = False
        self._keeper = keeper
        self._wants_command = False
        self._last: Command | None = None
        self._dialogue = self._main(setup, menus_first)
        next(self._dialogue, None)

    def press(self, key: str) -> None:
        if self.farewell is not None:
            return
        if key.startswith("M-") and not (self._wants_command and key in keys.BINDINGS):
            # Alt-x and a quick Escape then x are the same bytes.
            self.press(keys.ESCAPE)
            self.press(key[2:])
            return
        self.flights = []
        try:
            self._dialogue.send(key)
        except StopIteration:
            self.farewell = self.farewell or []

    def screen(self) -> Screen:
        screen = self._map_and_status()
        self.console.draw(screen)
        return screen

    def _map_and_status(self) -> Screen:
        screen = Screen()
        if self.game:
            view = self.game.view
            glyphs = view.chart.glyphs()
            screen.cells[MAP_TOP : MAP_TOP + HEIGHT] = [
                glyphs[y * WIDTH : (y + 1) * WIDTH] for y in range(HEIGHT)
            ]
            screen.cursor = (X[view.spot], Y[view.spot] + MAP_TOP)
            status.draw(screen, view.status())
        return screen

    def _main(self, setup: Setup, menus_first: bool) -> Dialogue[None]:
        try:
            game, report = yield from self._open(setup, menus_first)
        except lobby.Withdrawn:
            return
        yield from self._follow(game, report)
        while self.farewell is None and not game.world.ending:
            try:
                yield from self._one_command(game)
            except Exception as error:
                if self._keeper is None:
                    raise
                yield from self._follow(game, keeping.survive(game, self._keeper, None, error))
        if over := game.world.ending:
            yield from self._file_away(game, over)
            yield from ending.disclose(self.console, game.view, over)
            table = self._keeper.standings() if self._keeper else []
            self.farewell = [*ending.summary(game.view, over), *[""] * bool(table), *table]

    def _file_away(self, game: Game, over: Ending) -> Dialogue[None]:
        if self._keeper:
            papers = dumps.both(game.view, over, self._map_and_status(), self.console.history)
            if problem := self._keeper.finish(game, papers):
                yield from self.console.say(problem)

    def _open(self, setup: Setup, menus_first: bool) -> Dialogue[tuple[Game, Report]]:
        name = setup.name or (yield from lobby.ask_name(self.console))
        if saved := self._keeper.find(name) if self._keeper else None:
            self.game, report, notes = saved
            yield from self._keep(self.game)
            for line in (f"Welcome back, {name}.", *notes):
                yield from self.console.say(line)
            return self.game, report
        if menus_first:
            setup = yield from lobby.fill_in(self.console, setup)
        self.game, report = Game.start(replace(setup, name=name))
        yield from self._keep(self.game)
        return self.game, report

    def _keep(self, game: Game) -> Dialogue[bool]:
        problem = self._keeper.keep(game) if self._keeper else ""
        if problem:
            yield from self.console.say(problem)
        return not problem

    def _one_command(self, game: Game) -> Dialogue[None]:
        console = self.console
        self._wants_command = True
        key = yield from console.key()
        self._wants_command = False
        console.show("")
        console.window, console.marks = [], {}
        if console.pauses:
            del console.history[:-_REMEMBERED]
        count = 0
        while key in "0123456789":
            count = min(_LARGEST_COUNT, 10 * count + int(key))
            key = yield from prompts.one_key(console, f"Count: {count}")
        for verb, directions in (("move", keys.STEPS), ("run", keys.RUNS), ("rush", keys.RUSHES)):
            if key in directions:
                yield from self._do(game, Command(verb, (directions[key],), max(1, count)))
                return
        if key in keys.PREFIXES:
            yield from self._prefixed(game, keys.PREFIXES[key])
        elif name := (yield from self._command_name(game, key)):
            yield from self._dispatch(game, name, max(1, count))

    def _prefixed(self, game: Game, verb: str) -> Dialogue[None]:
        key = yield from self.console.key()
        if direction := keys.STEPS.get(key) or keys.RUNS.get(key):
            yield from self._do(game, Command(verb, (direction,)))
        elif verb == "step" and key in keys.BINDINGS:
            yield from self._dispatch(game, keys.BINDINGS[key], 1)
        elif key != keys.ESCAPE:
            yield from self.console.say("That prefix needs a direction after it.")

    def _bindings(self, game: Game) -> dict[str, str]:
        return (
            {**keys.BINDINGS, **keys.DEBUG_BINDINGS}
            if game.world.mode == "debug"
            else keys.BINDINGS
        )

    def _command_name(self, game: Game, key: str) -> Dialogue[str]:
        if key != "#":
            name = self._bindings(game).get(key, "")
            if not name and key not in (keys.ESCAPE, " ", "\r"):
                yield from self.console.say(
                    f"Unknown command '{keys.spelled(key)}'. Press ? for help."
                )
            return name
        debug = game.world.mode == "debug"
        name = (
            ((yield from prompts.line(self.console, "#", list(guide.commands(debug)))) or "")
            .strip()
            .lower()
        )
        if name == "?":
            yield from menus.read(self.console, menus.text_lines("", guide.command_lines(debug)))
        elif name in guide.commands(debug=True):
            return name
        elif name:
            fits = ", ".join(each for each in guide.commands(debug) if each.startswith(name))
            yield from self.console.say(
                f"#{name} could be {fits}." if fits else f"#{name}: unknown extended command."
            )
        return ""

    def _dispatch(self, game: Game, name: str, count: int) -> Dialogue[None]:
        if name in VERBS:
            yield from self._do(game, Command(name, count=count))
        elif name in LOOKUPS:
            yield from LOOKUPS[name][0](self.console, game.view)
        elif name == "redo" and self._last:
            yield from self._do(game, self._last)
        elif name == "help":
            yield from guide.show_help(self.console, game.world.mode == "debug")
        elif name == "whatdoes":
            yield from guide.explain_key(self.console, self._bindings(game))
        elif name == "save":
            yield from self._save(game)
        elif name == "redraw":
            self.needs_redraw = True

    def _save(self, game: Game) -> Dialogue[None]:
        if (yield from prompts.yes_no(self.console, "Really save?")) != "y":
            return
        if self._keeper is None:
            yield from self.console.say("This game has nowhere to be saved.")
        elif (yield from self._keep(game)):
            self.farewell = [printable(f"Saved. Play as {game.world.hero.name} again to go on.")]

    def _do(self, game: Game, command: Command) -> Dialogue[None]:
        self._last = command
        yield from self._follow(game, self._send(game, Step(command)))

    def _send(self, game: Game, entry: Input) -> Report:
        return keeping.send(game, self._keeper, entry)

    def _follow(self, game: Game, report: Report) -> Dialogue[None]:
        """Show what happens and answer what is asked, until the hero is free to act."""
        repeatable, faults = True, game.world.faults
        while True:
            for event in report.events:
                yield from self._present(event)
            if report.question:
                answer = yield from asking.ask(self.console, game.view, report.question)
                repeatable &= not report.events and not isinstance(
                    report.question, (YesNo, Line, Where)
                )
                self._remember(
                    answer,
                    repeatable and not (isinstance(report.question, Menu) and report.question.many),
                )
                report = self._send(game, Reply(answer))
            elif game.view.busy and game.world.faults == faults:
                repeatable, report = False, self._send(game, Step(CONTINUE))
            else:
                return

    def _remember(self, answer: Answer, repeatable: bool) -> None:
        """Redo reuses the item and direction, but never a confirmation."""
        if self._last and repeatable and answer is not None:
            self._last = Command(self._last.verb, (*self._last.answers, answer), self._last.count)

    def _present(self, event: Event) -> Dialogue[None]:
        console = self.console
        if isinstance(event, Message):
            yield from console.say(event.text)
        elif isinstance(event, Flight):
            self.flights.append(event)
        elif isinstance(event, Page):
            console.history += [event.title, *event.lines]
            lines = menus.text_lines(event.title, event.lines)
            if console.pauses and not console.skipping:
                yield from menus.read(console, lines)
            elif not console.pauses:
                console.window = [*menus.text_lines("", [console.top] * console.unread), *lines][
                    :HEIGHT
                ]
        else:
            yield from console.more()
            console.marks = {mark.spot: Glyph(mark.symbol, mark.colour) for mark in event.marks}
            yield from console.say(event.caption)
            if console.pauses:
                yield from console.more()
                console.marks = {}
