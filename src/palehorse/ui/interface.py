"""The whole interface: `press` a key, then read the `screen`."""

from collections.abc import Collection
from typing import Final

from palehorse.content.grammar import printable
from palehorse.engine.game import Game
from palehorse.engine.journal import Consult
from palehorse.engine.new_game import Setup
from palehorse.engine.rulebook import is_verb
from palehorse.rules.events import Flight
from palehorse.state.ending import Ending
from palehorse.ui import cards, coach, commands, cues, keys, kinds, lobby, margins
from palehorse.ui.cards import Card
from palehorse.ui.config import symbols
from palehorse.ui.config.settings import Settings
from palehorse.ui.controls import COMMANDS, TAP, Button, Field, Listing, Tap
from palehorse.ui.frames import Frame
from palehorse.ui.journalling import Found, Keeper
from palehorse.ui.opening import Opening
from palehorse.ui.pages import dumps, ending, guide, prologue
from palehorse.ui.picture import Picture
from palehorse.ui.screen import COLUMNS, ROWS, Screen
from palehorse.ui.scrollback import REMEMBERED
from palehorse.ui.session import Session
from palehorse.ui.strides import Strides
from palehorse.ui.text import wrap
from palehorse.ui.widgets import prompts
from palehorse.ui.widgets.console import Console, Dialogue

_MOST_COMPLAINTS: Final = 5
_LARGEST: Final = (240, 100)


class Interface:
    def __init__(
        self,
        setup: Setup,
        keeper: Keeper | None = None,
        settings: Settings | None = None,
        *,
        menus_first: bool = False,
        flags: Collection[str] = (),
        pauses: bool = True,
        logs: bool = False,
        can_draw_lines: bool = False,
        size: tuple[int, int] = (COLUMNS, ROWS),
    ) -> None:
        """An empty name is asked for. Without a keeper, nothing is resumed or saved.

        Without settings, there are no hints, and the game's own options are left as they are.
        A saved game that differs from the setup in one of the `flags` is asked about.
        """
        self.console = Console(pauses, logs, settings=settings or Settings())
        self.farewell: list[str] | None = None
        """Set once the player has left: what to tell them on the way out."""
        self.needs_redraw = False
        self._keeper, self._is_configured = keeper, settings is not None
        self._can_draw_lines, self._size = can_draw_lines, (COLUMNS, ROWS)
        self.resize(*size)
        self._session: Session | None = None
        self.picture, self._wants_command = Picture(), False
        self.strides = Strides(self.console, self._drawn)
        self._coach = coach.Coach(self.console, keeper if settings else None)
        self._has_touch = self._has_new_settings = False
        self._opening = Opening(self.console, keeper, setup, flags)
        self._dialogue = self._main(menus_first)
        next(self._dialogue, None)
        self._coach.after_a_key()

    @property
    def game(self) -> Game | None:
        return self._session.game if self._session else None

    @property
    def flights(self) -> list[Flight]:
        """Since the last key, for a host that animates."""
        return self._session.flights if self._session else []

    @property
    def card(self) -> Card | None:
        """The lesson or the hint that is on show."""
        return self._coach.card(self.game)

    def meet(self, touch: bool) -> None:
        """Whether the player has a touch screen. Advice speaks of taps until they press a key."""
        self._has_touch = self.console.keymap.by_touch = touch

    def reconfigure(self, settings: Settings) -> None:
        """The rules learn of it before the next command, since a question may be open now."""
        self.console.settings, self._has_new_settings = settings, True
        self.picture = Picture()
        if self.game:
            self._follow_settings(self.game)

    def resize(self, columns: int, rows: int) -> None:
        self._size = min(_LARGEST[0], max(COLUMNS, columns)), min(_LARGEST[1], max(ROWS, rows))
        # A narrow window shows only part of each row of the log, and a page has its own.
        is_read = self.console.pauses and columns >= COLUMNS and not self.console.logs
        self.console.log_rows = margins.log_room(self._size[1]) if is_read else 0

    def press(self, key: str) -> None:
        if self.farewell is not None:
            return
        keymap = self.console.keymap
        keymap.by_touch = False
        if key.startswith("KP"):
            key = keymap.from_keypad(key[2:], isinstance(self.console.control, (Field, Listing)))
        if key.startswith("M-") and not self._takes_alt(key):
            # In a terminal, Alt-x and a quick Escape then x are the same bytes.
            self.press(keys.ESCAPE)
            self.press(key[2:])
        else:
            self._send(key)

    def _takes_alt(self, key: str) -> bool:
        console, keymap = self.console, self.console.keymap
        if keymap.in_browser or console.control.text == guide.WHAT_KEY:
            return True
        return keymap.knows(key) if self._wants_command else key in keymap.runs

    def _send(self, key: str) -> None:
        self.flights.clear()
        self.strides.screens.clear()
        self._coach.hint = ""
        try:
            self._dialogue.send(key)
        except StopIteration:
            self._leave()
        if self._is_configured:
            self._coach.after_a_key()

    def tap(self, ticket: int, tap: Tap) -> bool:
        """Returns whether it counted: its control must be the one that is open, and take it."""
        console = self.console
        if self.farewell is not None or ticket != console.ticket or not console.control.takes(tap):
            return False
        console.tap, console.keymap.by_touch = tap, self._has_touch
        self._send(tap.key if isinstance(tap, Button) else TAP)
        console.tap = None
        return True

    def _leave(self) -> None:
        self.farewell = self.farewell or []

    def _drawn(self) -> Screen:
        screen = Screen(*self._size)
        if game := self.game or self._opening.game:
            self.picture.draw(screen, self.console, game.view)
        if card := self.card:
            cards.draw(screen, card)
        self.console.draw(screen)
        if not self.console.settings.on("color"):
            screen.bleach()
        return screen

    def screen(self) -> Screen:
        """What a host asks for is taken to be shown, and is recorded."""
        screen = self._drawn()
        if self._keeper and self.game:
            turn, flights = self.game.view.turn, tuple(self.flights)
            self._keeper.show(Frame(turn, screen.cells, screen.cursor, flights))
        return screen

    def rest(self) -> None:
        """For a host to call while it waits for a key."""
        if self._keeper and self.game:
            self._keeper.rest()

    def hang_up(self) -> None:
        """The player has gone, wherever the game had got to."""
        if self.farewell is None and self._keeper and self._session:
            if over := self._session.game.view.ending:
                self._log(self._session, over)
            is_kept = self._keeper.keep()
            self.farewell = [*self._keeper.news(), *["Your game is saved."] * is_kept]

    def _main(self, menus_first: bool) -> Dialogue[None]:
        try:
            found = yield from self._opening.run(menus_first)
        except lobby.Withdrawn as leaving:
            self.farewell = [row for line in leaving.args for row in wrap(printable(line), 79)]
            return
        game, session = found.game, self._begin(found)
        is_for_a_person = self._is_configured and self.console.pauses
        if self._opening.is_new and is_for_a_person and self.console.settings.on("legacy"):
            if self.console.logs:  # which can have the greeting behind the page
                yield from session.catch_up()
            yield from prologue.show(self.console, game.view)
        yield from session.follow(found.report)
        if self._is_configured:
            yield from session.configure()
        while self.farewell is None and not game.view.ending:
            try:
                yield from self._one_command(session)
            except Exception as error:
                yield from session.follow(session.survive(None, error))
        if game.view.ending:
            yield from self._close(session, game.view.ending)

    def _begin(self, found: Found) -> Session:
        keeper, setup = self._keeper, self._opening.setup
        session = Session(found.game, self.console, keeper)
        session.strides = self.strides if self.console.pauses else None
        self._follow_settings(found.game)
        if keeper:
            script = kinds.script_of(setup)
            keeper.begin(found.game, session.scrollback, setup.calendar is None, script)
        session.restore(found.scrollback)
        if keeper:
            keeper.keep()
        news = keeper.news() if keeper else []
        session.greet([*self._opening.notes, *news, *self._complaints()])
        self._session = session
        return session

    def _complaints(self) -> list[str]:
        errors = self.console.settings.errors
        lines = [f"{each.file}, line {each.line}: {each.message}" for each in errors]
        more = ["palehorse rc check has the rest."] * (len(lines) > _MOST_COMPLAINTS)
        return lines[:_MOST_COMPLAINTS] + more

    def _follow_settings(self, game: Game) -> None:
        console, settings = self.console, self.console.settings
        own = ({" ": "wait"} if settings.on("rest_on_space") else {}) | settings.bindings
        if not (self._is_configured or console.pauses):
            own["M"] = "nothing"  # to a trained agent it is an action that takes no second key
        keymap = keys.Keymap(
            settings.number("number_pad"), own, game.view.mode == "debug", in_browser=console.logs
        )
        keymap.by_touch, console.keymap = console.keymap.by_touch, keymap
        console.look = symbols.look_of(settings, self._can_draw_lines)

    def _one_command(self, session: Session) -> Dialogue[None]:
        console = self.console
        if self._is_configured:
            self._coach.before_a_command(session.game)
        self._wants_command = True
        key = yield from console.key(COMMANDS)
        self._wants_command = False
        console.show("")
        console.window, console.marks = [], {}
        if console.pauses:
            console.forget(REMEMBERED)
        if self._has_new_settings:
            self._has_new_settings = False
            yield from session.configure()
        looks = console.looks
        name = yield from commands.carry_out(session, key)
        # Looking counts by whatever way it was done, and only if it was.
        name = "glance" if console.looks > looks else "" if name == "glance" else name
        if session.game.awaits(name) and not (is_verb(name) or session.game.question):
            yield from session.follow(session.send(Consult(name)))
        if name == "save":
            yield from self._save(session)
        elif name == "?":
            yield from guide.list_commands(console, session.game.view.mode == "debug")
        elif name == "options":
            self._follow_settings(session.game)
        self.needs_redraw |= name in ("redraw", "options")

    def _save(self, session: Session) -> Dialogue[None]:
        if (yield from prompts.yes_no(self.console, "Really save?")) != "y":
            return
        if self._keeper is None:
            yield from self.console.say("This game has nowhere to be saved.")
        elif (yield from session.keep()):
            flags = kinds.kind_of(session.game.origin).flags
            how = f", with {flags}," if flags else ""
            self.farewell = [printable(f"Saved. Play as {self._keeper.name} again{how} to go on.")]

    def _log(self, session: Session, over: Ending) -> None:
        if self._keeper:
            view, scrollback = session.game.view, session.scrollback()
            self.picture.draw(last := Screen(), self.console, view)
            told = [*scrollback.log, *[each.text for each in scrollback.waiting]]
            self._keeper.finish(dumps.both(view, over, last, told, self._keeper.remarks))

    def _close(self, session: Session, over: Ending) -> Dialogue[None]:
        keeper, view = self._keeper, session.game.view
        self._log(session, over)
        yield from session.catch_up()
        if self.console.log_rows and over.outcome != "quit":
            yield from self.console.alarm()  # or a key meant for the fight would answer for it
        afterword = cues.plain(session.game.afterword, self.console.keymap)
        if not afterword:
            yield from ending.disclose(self.console, view, over, session.game.origin)
        if keeper:
            keeper.retire()
        table = [*keeper.news(), *keeper.standings()] if keeper else []
        table += wrap(afterword, COLUMNS - 4) if afterword else ()
        self.farewell = [*ending.closing_lines(view, over), *[""] * bool(table), *table]
