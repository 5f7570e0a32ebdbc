"""Commands that only show what the hero knows. None takes time or rolls a die."""

from collections.abc import Callable
from functools import partial
from importlib.metadata import version

from palehorse.content.terms import CATEGORIES
from palehorse.content.terrain import GROUND
from palehorse.engine.view import View
from palehorse.odds import appraisal
from palehorse.rules.queries.grammar import capital, listed
from palehorse.rules.questions import Row
from palehorse.ui import menus, pointing, prompts
from palehorse.ui.console import Console, Dialogue
from palehorse.ui.keys import ESCAPE
from palehorse.world.geometry import STEP

Lookup = Callable[[Console, View], Dialogue[None]]
_HISTORY = 200


def _list(console: Console, rows: list[Row], otherwise: str) -> Dialogue[None]:
    yield from menus.read(console, menus.row_lines(rows)) if rows else console.say(otherwise)


def _page(console: Console, title: str, lines: list[str], otherwise: str = "") -> Dialogue[None]:
    yield from (
        menus.read(console, menus.text_lines(title, lines)) if lines else console.say(otherwise)
    )


def inventory(console: Console, view: View) -> Dialogue[None]:
    if rows := view.inventory():
        yield from menus.choose(console, "", rows)
    else:
        yield from console.say("You are not carrying anything.")


def _one_class(console: Console, rows: list[Row], prompt: str, otherwise: str) -> Dialogue[None]:
    symbols = "".join(dict.fromkeys(row.symbol for row in rows))
    key = (yield from prompts.one_key(console, f"{prompt} [{symbols}]")) if rows else ""
    if key != ESCAPE:
        yield from _list(console, [row for row in rows if row.symbol == key], otherwise)


def inventory_class(console: Console, view: View) -> Dialogue[None]:
    yield from _one_class(console, view.inventory(), "List which class?", "You carry none.")


def discoveries(console: Console, view: View) -> Dialogue[None]:
    yield from _list(console, view.records.discoveries(), "You have discovered nothing yet.")


def discoveries_class(console: Console, view: View) -> Dialogue[None]:
    yield from _one_class(
        console, view.records.discoveries(), "Discoveries of which class?", "You know of none."
    )


def in_use(symbols: str, otherwise: str, console: Console, view: View) -> Dialogue[None]:
    rows = [
        row for row in view.inventory() if row.letter in view.in_use() and row.symbol in symbols
    ]
    if len(rows) == 1:
        yield from console.say(f"{rows[0].letter} - {rows[0].text}.")
    else:
        yield from _list(console, rows, otherwise)


def gold(console: Console, view: View) -> Dialogue[None]:
    amount = view.status().gold
    yield from console.say(
        f"Your purse holds {amount} zorkmid{'s' * (amount != 1)}."
        if amount
        else "Your purse is empty."
    )


def spells(console: Console, view: View) -> Dialogue[None]:
    yield from _page(
        console, "Currently known spells", view.records.spells(), "You don't know any spells."
    )


def attributes(console: Console, view: View) -> Dialogue[None]:
    yield from _page(console, f"{view.status().name}'s attributes", ["", *view.records.character()])


def overview(console: Console, view: View) -> Dialogue[None]:
    yield from _page(console, "", view.records.overview())


def genocided(console: Console, view: View) -> Dialogue[None]:
    yield from _page(
        console, "Genocided species", view.records.genocided(), "Nothing is genocided."
    )


def messages(console: Console, view: View) -> Dialogue[None]:
    yield from _page(console, "Messages, newest first", console.history[: -_HISTORY - 1 : -1])


def glance(console: Console, view: View, at_length: bool = False) -> Dialogue[None]:
    spot = yield from pointing.point(console, view, "Pick a square to look at.")
    if spot is None:
        return
    chart = view.chart
    heading = f"{chart.glyphs()[spot].symbol}   {chart.describe(spot)}"
    odds = appraisal.appraise(view, spot)
    if at_length and (entry := chart.entry(spot)):
        yield from _page(console, heading, ["", *entry, "", *odds])
        return
    figures = chart.figures(spot)
    yield from console.say("\n".join([f"{heading}. {figures}" if figures else heading, *odds]))


def what_is(console: Console, view: View) -> Dialogue[None]:
    choices = (
        Row("something on the map", letter="/"),
        Row("a symbol", letter="?"),
        Row("a monster, by name", letter="m"),
    )
    picks = yield from menus.choose(console, "What do you want to look at?", choices)
    if picks and picks[0][0] == 0:
        yield from glance(console, view, at_length=True)
    elif picks and picks[0][0] == 2:
        if name := (yield from prompts.line(console, "Which monster?")):
            yield from _page(console, "", view.records.entry(name))
    elif picks and (symbol := (yield from prompts.one_key(console, "Which symbol?"))) != ESCAPE:
        meanings = [heading.lower() for sign, heading in CATEGORIES.values() if sign == symbol]
        meanings += dict.fromkeys(
            ground.name for ground in GROUND.values() if ground.symbol == symbol
        )
        meanings += {"^": ["trap"], "|": ["wall"], "I": ["unseen monster"]}.get(symbol, [])
        meanings += view.records.species(symbol)
        yield from console.say(f"{symbol}   {listed(meanings, 'or') or 'nothing that you know of'}")


def show_trap(console: Console, view: View) -> Dialogue[None]:
    direction = yield from prompts.direction(console, "In what direction?")
    if direction:
        spot = view.spot + STEP.get(direction, 0)
        is_trap = view.chart.terrain()[spot].symbol in '^"'
        yield from console.say(
            f"{capital(view.chart.describe_ground(spot))}." if is_trap else "You see no trap there."
        )


def terrain(console: Console, view: View) -> Dialogue[None]:
    console.marks = dict(enumerate(view.chart.terrain()))
    yield from prompts.one_key(console, "The terrain alone. Press any key.")
    console.marks = {}


def show_version(console: Console, view: View) -> Dialogue[None]:
    yield from console.say(f"palehorse {version('palehorse')}")


LOOKUPS: dict[str, tuple[Lookup, str]] = {
    "inventory": (inventory, "list what you carry"),
    "inventtype": (inventory_class, "list one class of what you carry"),
    "known": (discoveries, "list the object types that you know"),
    "knownclass": (discoveries_class, "list the types that you know in one class"),
    "showspells": (spells, "list your spells"),
    "showgold": (gold, "count your gold"),
    "seeweapon": (partial(in_use, ")", "You are empty-handed."), "show your weapons"),
    "seearmor": (partial(in_use, "[", "You are wearing no armor."), "show your armor"),
    "seerings": (partial(in_use, "=", "You are wearing no rings."), "show your rings"),
    "seeamulet": (partial(in_use, '"', "You are wearing no amulet."), "show your amulet"),
    "seetools": (partial(in_use, "(", "You are using no tools."), "show the tools in use"),
    "seeall": (partial(in_use, ')[="(*!?+/%', "You are using nothing."), "show everything in use"),
    "attributes": (attributes, "show your attributes"),
    "overview": (overview, "list the levels that you have seen"),
    "genocided": (genocided, "list the species that have been wiped out"),
    "prevmsg": (messages, "show earlier messages"),
    "glance": (glance, "look at a square from afar"),
    "whatis": (what_is, "explain a square or a symbol"),
    "showtrap": (show_trap, "name a trap beside you"),
    "terrain": (terrain, "show the map with nothing on it"),
    "version": (show_version, "show the version"),
}
