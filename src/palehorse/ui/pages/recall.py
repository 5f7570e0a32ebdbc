"""Commands that only show what the hero knows. None takes time or rolls a die."""

from collections.abc import Callable
from functools import partial

from palehorse import __version__
from palehorse.content.grammar import capital
from palehorse.content.terms import CATEGORIES
from palehorse.rules.questions import Row
from palehorse.state.geometry import STEP, Spot
from palehorse.ui.controls import CANCEL, CLOSE, Button, Control, Pause
from palehorse.ui.keys import ENTER, ESCAPE, ctrl
from palehorse.ui.pages import encyclopedia, surroundings
from palehorse.ui.widgets import menus, pointing, prompts
from palehorse.ui.widgets.console import Console, Dialogue
from palehorse.view.inventory import Purpose
from palehorse.view.lists import Records
from palehorse.view.view import View

Lookup = Callable[[Console, View], Dialogue[None]]
_READ = Button(":", "Read about it")
_NO_MESSAGES = "There have been no messages."
_NO_DISCOVERIES = "You have discovered nothing yet."
_NONE_CARRIED = {
    "": "You carry none.",
    "B": "You carry nothing that you know to be blessed.",
    "U": "You carry nothing that you know to be uncursed.",
    "C": "You carry nothing that you know to be cursed.",
    "X": "You know the blessing of all that you carry.",
    "u": "You carry nothing unpaid.",
    "x": "You owe for nothing that you have used up.",
}
_SORTS = dict(CATEGORIES.values()) | {
    "B": "Blessed", "U": "Uncursed", "C": "Cursed", "X": "Of unknown blessing", "u": "Unpaid",
    "x": "Used up",
}  # fmt: skip
_HISTORY = (
    "Its rules and roles are those of NetHack 3.6, by the NetHack DevTeam. The Wizard and his "
    "thirteen races are dNetHack's, and the materials are xNetHack's. The Riders follow any of "
    "nine versions and variants, as NetHackWiki records them. The code, maps and messages are "
    "new.",
)


def _list(console: Console, rows: list[Row], otherwise: str) -> Dialogue[None]:
    yield from menus.read(console, menus.row_lines(rows)) if rows else console.say(otherwise)


def _page(console: Console, title: str, lines: list[str], otherwise: str = "") -> Dialogue[None]:
    yield from (
        menus.read(console, menus.text_lines(title, lines)) if lines else console.say(otherwise)
    )


def _one_class(
    console: Console, sorts: dict[str, list[Row]], prompt: str, otherwise: dict[str, str]
) -> Dialogue[None]:
    """`otherwise` has what to say of an empty list, by its key or else under ""."""
    keys = "".join(key for key, rows in sorts.items() if rows)
    control = Control(prompt, [*(Button(key, _SORTS.get(key, key)) for key in keys), CANCEL])
    key = yield from prompts.one_key(console, f"{prompt} [{keys}]", control)
    if key in sorts:
        yield from _list(console, sorts[key], otherwise.get(key, otherwise[""]))
    elif key not in (ESCAPE, " ", *ENTER):
        yield from console.say(f"That is no class of object. Try one of {keys}")


def _inventory_class(console: Console, view: View) -> Dialogue[None]:
    if any((sorts := view.listings.possessions()).values()):
        yield from _one_class(console, sorts, "List which class?", _NONE_CARRIED)
    else:
        yield from console.say("You are not carrying anything.")


def _discoveries(console: Console, view: View) -> Dialogue[None]:
    yield from _list(console, view.records.discoveries(), _NO_DISCOVERIES)


def _discoveries_class(console: Console, view: View) -> Dialogue[None]:
    if any((sorts := view.listings.discoveries()).values()):
        none = {"": "You have discovered none."}
        yield from _one_class(console, sorts, "Discoveries of which class?", none)
    else:
        yield from console.say(_NO_DISCOVERIES)


def _in_use(purpose: Purpose, otherwise: str, console: Console, view: View) -> Dialogue[None]:
    rows = view.listings.in_use(purpose)
    if len(rows) == 1:
        yield from console.say(f"{rows[0].letter} - {rows[0].text}.")
    else:
        yield from _list(console, rows, otherwise)


def _gold(console: Console, view: View) -> Dialogue[None]:
    yield from console.say(" ".join(view.listings.accounts()))


def _spells(console: Console, view: View) -> Dialogue[None]:
    yield from _page(
        console, "Currently known spells", view.records.spells(), "You don't know any spells."
    )


def _attributes(console: Console, view: View) -> Dialogue[None]:
    yield from _page(console, f"{view.status().name}'s attributes", ["", *view.records.character()])


def _overview(console: Console, view: View) -> Dialogue[None]:
    yield from _page(console, "", view.records.overview())


def _genocided(console: Console, view: View) -> Dialogue[None]:
    yield from _page(
        console, "Genocided species", view.records.genocided(), "Nothing is genocided."
    )


def _messages(console: Console, view: View) -> Dialogue[None]:
    style = console.settings.text("msg_window")[0].lower()
    newest_first = console.recalled()
    style = "f" if console.logs and style in "sc" else style
    singly = {"s": newest_first, "c": newest_first[:2]}.get(style, [])
    for text in singly:
        console.show(text)
        if (key := (yield from console.key(Pause(text, (CLOSE,))))) != ctrl("p"):
            console.typed_ahead = key
            return
    if style == "r":
        yield from _page(console, "Messages, newest first", newest_first, _NO_MESSAGES)
    elif style != "s":
        yield from _page(console, "Messages", newest_first[::-1], _NO_MESSAGES)


def _record(title: str, lines: Callable[[Records], list[str]], otherwise: str) -> Lookup:
    return lambda console, view: _page(console, title, lines(view.records), otherwise)


def _history(console: Console, view: View) -> Dialogue[None]:
    yield from _page(console, "Where palehorse comes from", ["", *_HISTORY])


def look_at(console: Console, view: View, spot: Spot, at_length: bool = False) -> Dialogue[None]:
    from palehorse.odds import appraisal  # launching need not wait for the calculator

    console.looks += 1
    chart, odds = view.chart, appraisal.appraise(view, spot)
    heading = f"{chart.glyphs(console.look)[spot].symbol}   {chart.describe(spot)}"
    if at_length and (subjects := chart.subjects_at(spot)):
        yield from encyclopedia.show(console, view, subjects, heading, odds)
        return
    figures = chart.figures(spot)
    yield from console.say("\n".join([f"{heading}. {figures}" if figures else heading, *odds]))


def _glance(console: Console, view: View, at_length: bool = False) -> Dialogue[None]:
    prompt = f"Pick a square to {'read about' if at_length else 'look at'}."
    if not (at_length or console.keymap.in_browser):  # which has a button for it
        prompt += f" Pick with {_READ.key} to read more."
    spot, key = yield from pointing.pick(console, view, prompt, also=() if at_length else (_READ,))
    if spot is not None:
        yield from look_at(console, view, spot, at_length or key == _READ.key)


def _what_is(console: Console, view: View) -> Dialogue[None]:
    ways: dict[Row, Lookup] = {
        Row("something on the map", letter="/"): partial(_glance, at_length=True),
        Row("something that you carry", letter="i"): encyclopedia.ask_which_item,
        Row("a symbol", letter="?"): encyclopedia.ask_which_symbol,
        Row("anything, by name", letter="m"): encyclopedia.ask,
        Row("the whole encyclopedia, by kind", letter="b"): encyclopedia.browse,
    }
    if picks := (yield from menus.choose(console, "What do you want to look at?", list(ways))):
        yield from list(ways.values())[picks[0][0]](console, view)


def _show_trap(console: Console, view: View) -> Dialogue[None]:
    direction = yield from prompts.direction(console, "In what direction?", view)
    if direction:
        spot = view.spot + STEP.get(direction, 0)
        is_trap = view.chart.terrain()[spot].symbol in '^"'
        yield from console.say(
            f"{capital(view.chart.describe_ground(spot))}." if is_trap else "You see no trap there."
        )


def _terrain(console: Console, view: View) -> Dialogue[None]:
    console.marks = dict(enumerate(view.chart.terrain(console.look)))
    alone = Pause("The terrain alone.", (CLOSE,))
    yield from prompts.one_key(console, f"{alone.text} Press any key.", alone)
    console.marks = {}


def _look_around(console: Console, view: View) -> Dialogue[None]:
    yield from menus.read(console, menus.row_lines(surroundings.rows(view)))


def _show_version(console: Console, view: View) -> Dialogue[None]:
    yield from console.say(f"palehorse {__version__}")


LOOKUPS: dict[str, tuple[Lookup, str]] = {
    "conduct": (_record("Conduct", Records.conduct, ""), "list the vows that you have kept"),
    "chronicle": (
        _record("Chronicle", Records.chronicle, "Nothing of note, so far."),
        "list your feats",
    ),
    "vanquished": (_record("Vanquished", Records.kills, "Nothing has died yet."), "list the dead"),
    "history": (_history, "say where this game comes from"),
    "inventtype": (_inventory_class, "list what you carry by class, by blessing or if unpaid"),
    "known": (_discoveries, "list the object types that you know"),
    "knownclass": (_discoveries_class, "list the types that you know in one class"),
    "showspells": (_spells, "list your spells"),
    "showgold": (_gold, "count your gold"),
    "seeweapon": (partial(_in_use, "weapons", "You are empty-handed."), "show your weapons"),
    "seearmor": (partial(_in_use, "armor", "You are wearing no armor."), "show your armor"),
    "seerings": (partial(_in_use, "rings", "You are wearing no rings."), "show your rings"),
    "seeamulet": (partial(_in_use, "amulet", "You are wearing no amulet."), "show your amulet"),
    "seetools": (partial(_in_use, "tools", "You are using no tools."), "show the tools in use"),
    "seeall": (partial(_in_use, "all", "You are using nothing."), "show everything in use"),
    "attributes": (_attributes, "show your attributes"),
    "overview": (_overview, "list the levels that you have seen"),
    "genocided": (_genocided, "list the species that have been wiped out"),
    "prevmsg": (_messages, "show earlier messages"),
    "glance": (_glance, "look at a square from afar"),
    "lookaround": (_look_around, "say in words what is around you"),
    "whatis": (_what_is, "look anything up in the encyclopedia"),
    "showtrap": (_show_trap, "name a trap beside you"),
    "terrain": (_terrain, "show the map with nothing on it"),
    "version": (_show_version, "show the version"),
}
