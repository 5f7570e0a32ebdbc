"""One visitor's game. Its methods block, and are never run two at a time."""

import secrets
from contextlib import closing
from dataclasses import replace
from typing import NamedTuple

from palehorse.content.rulesets import RulesetFiles
from palehorse.engine.game import Game
from palehorse.engine.journal import Input
from palehorse.engine.new_game import Setup
from palehorse.state.geometry import AREA
from palehorse.storage import daily, files, visitors
from palehorse.storage.errors import SaveError
from palehorse.storage.keeper import DiskKeeper
from palehorse.ui.interface import Interface
from palehorse.ui.kinds import SCORED, kind_of
from palehorse.ui.screen import COLUMNS, ROWS
from palehorse.web import pasted_rc, starting, typeset
from palehorse.web.frames import Frame, Framer
from palehorse.web.gallery import Billing
from palehorse.web.guards import Visitor
from palehorse.web.limits import Limits, Refusal
from palehorse.web.messages import Choices, Message
from palehorse.web.register import Register, is_barely_started
from palehorse.web.sockets import encoded

_RECORDED = (COLUMNS, ROWS + 9)
"""A recording is of a terminal, with room under it for the log."""


class Reply(NamedTuple):
    own: bytes = b""
    shared: bytes = b""
    """For any watchers. It is never more than the Framer gave."""
    ending: Frame | None = None
    """The last that they are told."""


def _discreet(text: str) -> str:
    """A visitor has no business with where the server keeps things."""
    return text.replace(str(files.home()), "(server)")


class _Keeper(DiskKeeper):
    def news(self) -> list[str]:
        return [_discreet(line) for line in super().news()]

    def report(self, game: Game, entry: Input | None, error: Exception) -> str:
        return _discreet(super().report(game, entry, error))


class Connection:
    def __init__(
        self, visitor: Visitor, register: Register, limits: Limits, ruleset: RulesetFiles
    ) -> None:
        self._ruleset = ruleset
        self._visitor, self._register, self._limits = visitor, register, limits
        self._slot = visitors.slot_of(visitor.name)
        self._playing: tuple[Interface, _Keeper] | None = None
        self._framer = Framer()
        self._is_new, self._has_touch = True, False
        self._warned_of = ""
        """A name that has had its daily try, but not at this visitor's hands."""
        self.public_id = ""
        """Empty unless the game is open, and may be watched."""

    @property
    def is_playing(self) -> bool:
        return self._playing is not None

    @property
    def has_game(self) -> bool:
        return self.is_playing or self._slot.is_taken()

    @property
    def is_saved(self) -> bool:
        return (playing := self._playing) is None or playing[1].is_saved

    @property
    def is_barely_started(self) -> bool:
        game = playing[0].game if (playing := self._playing) else None
        return game is not None and is_barely_started(game, self._limits)

    @property
    def is_under_way(self) -> bool:
        game = playing[0].game if (playing := self._playing) else None
        return game is not None and game.view.ending is None

    @property
    def billing(self) -> Billing | None:
        """From what was last drawn, so it may be asked for in the middle of a move."""
        interface = playing[0] if (playing := self._playing) else None
        if not (interface and interface.game and (status := interface.picture.status)):
            return None
        origin = interface.game.origin
        hero, kind = f"{origin.race} {origin.calling.name_for(origin.gender)}", kind_of(origin)
        place, called = status.place or f"Depth {status.depth}", kind.called * (kind != SCORED)
        called = ", ".join(filter(None, (called, "classic" * (not origin.ruleset.additions))))
        return Billing(origin.name, hero, status.level, place, status.turn, called)

    def whole(self) -> Frame:
        return self._framer.whole()

    def arrive(self, visitor: Visitor, has_touch: bool) -> Reply:
        """All that a new page needs: the game in progress, or word that there is none."""
        self._visitor, self._is_new, self._has_touch = visitor, True, has_touch
        if self._playing:
            self._playing[0].meet(has_touch)
        elif self._slot.is_taken():
            self._open(Setup(0))
        return self._show()

    def handle(self, message: Message) -> Reply:
        if message.start:
            self._start(message.start)
        if message.hover is not None:
            text = self._describe(message.hover)
            return Reply(encoded({"type": "hover", "spot": message.hover, "text": text}))
        if message.share is not None:
            if self._playing and message.share != bool(self.public_id):
                self.public_id = visitors.show(self._slot, message.share)
            return Reply()
        if self._playing:
            self._press(self._playing[0], message)
        return self._show()

    def _press(self, interface: Interface, message: Message) -> None:
        try:
            if message.key:
                interface.press(message.key)
            elif message.tap and message.tap.what:
                interface.tap(message.tap.ticket, message.tap.what)
        except SaveError as error:  # from opening the game, after a question about it
            self.leave()
            raise Refusal(_discreet(str(error))) from error

    def reconfigure(self) -> None:
        if self._playing:
            self._playing[0].reconfigure(pasted_rc.settings_for(self._slot, self._ruleset))

    def rest(self) -> None:
        if self._playing:
            self._playing[0].rest()

    def leave(self) -> None:
        if self._playing:
            (interface, keeper), self._playing, self.public_id = self._playing, None, ""
            with closing(keeper):
                interface.hang_up()

    def _start(self, choices: Choices) -> None:
        if self.has_game:
            raise Refusal("You have a game in progress. Finish it, or #quit, to start another.")
        setup = starting.setup_for(choices, self._ruleset)
        if setup.daily:
            self._mind_the_name(setup)
        self._register.enrol(self._visitor.name, self._visitor.address)
        visitors.show(self._slot, choices.watchable)
        self._open(setup)

    def _mind_the_name(self, setup: Setup) -> None:
        """Nobody loses their one try unwarned, for having picked a stranger's name."""
        day, name = setup.daily, daily.by_name(setup.name)
        if daily.has_tried(day, self._slot.stem) or not daily.has_tried(day, name):
            return
        if self._warned_of != name:
            self._warned_of = name
            had = f"{setup.name} has had a try today."
            raise Refusal(f"{had} Take another name to be scored, or ask again to play unscored.")

    def _open(self, setup: Setup) -> None:
        keeper = _Keeper(self._slot)
        try:
            settings = pasted_rc.settings_for(self._slot, self._ruleset)
            pettype = "" if setup.daily else settings.pet_type()
            setup = replace(setup, pet_names=settings.pet_names(), pettype=pettype)
            setup = replace(setup, bones=setup.bones and settings.on("bones"))
            interface = Interface(setup, keeper, settings, logs=True, can_draw_lines=True)
        except SaveError as error:
            keeper.close()
            raise Refusal(_discreet(str(error))) from error
        interface.meet(self._has_touch)
        interface.resize(*_RECORDED)
        interface.console.opened += secrets.randbits(40)  # so that no earlier page's ticket fits
        self._playing, self._framer, self._is_new = (interface, keeper), Framer(), True
        self.public_id = visitors.public_id_of(self._slot)

    def _show(self) -> Reply:
        if self._playing is None:
            return Reply(encoded({"type": "lobby"}))
        interface, keeper = self._playing
        if interface.farewell is not None:
            return self._part(interface, keeper)
        own = shared = encoded(self._framer.frame(interface))
        if self._is_new:
            own = encoded(self.whole() | {"link": visitors.link_for(self._visitor.token)})
        self._is_new = False
        return Reply(own, shared)

    def _part(self, interface: Interface, keeper: _Keeper) -> Reply:
        ended = interface.game is not None and interface.game.view.ending is not None
        self.leave()
        saved = ["Saved. Come back in this browser, or by your private link, to go on."]
        lines = saved if interface.game and not ended else interface.farewell or []
        dump = f"/games/{keeper.game_id}" if ended else ""
        over = {"type": "over", "blocks": typeset.plain(lines), "dump": dump}
        over["replay"] = dump and f"{dump}/replay"
        return Reply(encoded(over), ending=over if ended else None)

    def _describe(self, spot: int) -> str:
        interface = self._playing[0] if self._playing else None
        if not (interface and interface.game) or not 0 <= spot < AREA:
            return ""
        chart = interface.game.view.chart
        return ". ".join(filter(None, (chart.describe(spot), chart.figures(spot))))
