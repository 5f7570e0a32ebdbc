"""All that a page shows but the map and the log, as plain values."""

from collections import Counter
from dataclasses import asdict
from typing import Any

from palehorse.rules.questions import Row
from palehorse.state.geometry import squared
from palehorse.ui import action_menus
from palehorse.ui.controls import COMMANDS
from palehorse.ui.interface import Interface
from palehorse.ui.keys import Keymap
from palehorse.ui.pages import guide, predicaments
from palehorse.ui.status import StatusRows
from palehorse.ui.widgets.console import Console
from palehorse.view.view import Status, View
from palehorse.web import asks, icons, typeset, vitals

_MOST_KINDS = 8


class Panels:
    """It keeps the parts that are dear to make, until what they go by has changed."""

    def __init__(self) -> None:
        self._ticket, self._asked = -1, dict[str, Any]()
        self._keymap: Keymap | None = None
        self._commands: list[tuple[str, str, str, str]] = []
        self._rows: list[Row] | None = None
        self._pack: list[dict[str, Any]] = []
        self._status_rows = StatusRows()

    def of(self, interface: Interface) -> dict[str, Any]:
        console, game, status = interface.console, interface.game, interface.picture.status
        card = shown._asdict() if (shown := interface.card) else None
        parts = {"asks": self._asks(console), "card": card, "fresh": console.new_lines}
        if game is None or status is None:
            return parts
        view = game.view
        if console.keymap is not self._keymap:  # as it is whenever an option has changed
            self._keymap, self._rows = console.keymap, None
            self._commands = _commands(console, view)
        if (rows := view.inventory()) != self._rows:
            self._rows, self._pack = rows, _pack(interface, rows)
        return parts | {
            "status": self._status(console, view, status),
            "commands": self._commands,
            "pack": self._pack,
            "shows_pack": console.settings.on("perm_invent"),
            "near": _near(interface, view),
            "suggested": _suggested(view) if console.control is COMMANDS else [],
        }

    def _asks(self, console: Console) -> dict[str, Any]:
        if console.ticket != self._ticket:
            self._ticket, self._asked = console.ticket, asks.lasting(console, console.control)
        return self._asked | asks.changing(console.control)

    def _status(self, console: Console, view: View, status: Status) -> dict[str, Any]:
        settings = console.settings
        score = view.score if settings.on("showscore") else None
        styles = self._status_rows.styles(status, settings, score) if settings.hilites else {}
        return vitals.of(status, settings, score, styles)


def _commands(console: Console, view: View) -> list[tuple[str, str, str, str]]:
    """Each has its line of help, its key, and further words that a search finds it by."""
    return [
        (name, text, next(iter(console.keymap.keys_for(name)), ""), predicaments.words_for(name))
        for name, text in guide.commands(view.mode == "debug").items()
    ]


def _pack(interface: Interface, rows: list[Row]) -> list[dict[str, Any]]:
    pictures = icons.of_pack(interface)
    return [typeset.row(interface.console, row) | {"icon": pictures[row.letter]} for row in rows]


def _suggested(view: View) -> list[tuple[str, dict[str, Any]]]:
    return [(label, asdict(order)) for label, order in action_menus.suggestions(view)]


def _near(interface: Interface, view: View) -> list[dict[str, Any]]:
    """The monsters in view: the hostile first, and then the nearest, with their like counted."""
    seen = sorted(
        view.monsters(), key=lambda who: (who.attitude != "hostile", squared(who.spot, view.spot))
    )
    names = [view.chart.describe(who.spot) for who in seen]
    found = []
    for name, count in list(Counter(names).items())[:_MOST_KINDS]:
        who = seen[names.index(name)]
        icon = icons.of_monster(interface, who.spot)
        found.append({"name": name, "count": count, "attitude": who.attitude, "icon": icon})
    return found
