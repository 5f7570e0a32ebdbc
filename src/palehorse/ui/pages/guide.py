"""The help that `?` and `&` give. It is made from the tables that the keys go by."""

import re
from collections.abc import Mapping

from palehorse.engine.rulebook import described
from palehorse.rules.questions import Row
from palehorse.ui import keys
from palehorse.ui.config.options import OPTIONS
from palehorse.ui.controls import WindowLine
from palehorse.ui.keys import Keymap
from palehorse.ui.pages import encyclopedia, predicaments, primer, prologue
from palehorse.ui.pages.recall import LOOKUPS
from palehorse.ui.widgets import menus, prompts
from palehorse.ui.widgets.console import Console, Dialogue
from palehorse.view.view import View

WHAT_KEY = "What key?"
_SIGNED = re.compile(r"^(\S+ )?(\^|M-)\S")
_ABOUT_SIGNS = re.compile(r"\^|m-|ctrl|control$|alt(-|$)|meta$|caret$")
_HOUSEKEEPING = {
    "save": "save the game and leave",
    "help": "show help",
    "whatdoes": "explain a key",
    "redraw": "redraw the screen",
    "redo": "repeat the last command",
    "inventory": "list what you carry, and use something",
    "options": "change the options",
    "find": "search the objects that you have seen, and go to one",
    "goto": "travel to another level",
    "herecmdmenu": "list what you can do on your own square",
    "therecmdmenu": "list what you can do to another square",
}
_OF_KEYS = {
    "#": "start an extended command",
    "?": "list the extended commands",
    "count": "start a count, for the next command",
}
_NEED_A_DIRECTION_KEY = ("continue", "move", "step", "run", "rush", "go", "stride")
_TOPICS = (
    Row("How to play", letter="a"),
    Row("Every command, with its key", letter="b"),
    Row("Search the help, as for locked, hungry or stuck", letter="s"),
    Row("Look anything up in the encyclopedia", letter="l"),
    Row("Why you are here", letter="w"),
)


def commands(debug: bool) -> dict[str, str]:
    """Every name that `#` accepts, and what it does."""
    verbs = {
        name: text for name, text in described(debug).items() if name not in _NEED_A_DIRECTION_KEY
    }
    lookups = {name: text for name, (_, text) in LOOKUPS.items()}
    return dict(sorted({**verbs, **lookups, **_HOUSEKEEPING}.items()))


def _entry(keymap: Keymap, key: str, name: str, text: str) -> WindowLine:
    cells = (name.removeprefix("#"), text) if keymap.by_touch else (key, name, text)
    return WindowLine(f"{key:<7} {name:<15}{text}", cells=cells)


def _listing(keymap: Keymap, debug: bool) -> list[WindowLine]:
    named = commands(debug) | ({} if keymap.by_touch else {"?": _OF_KEYS["?"]})
    return [
        _entry(keymap, " ".join(keymap.keys_for(name)), f"#{name}", text)
        for name, text in named.items()
    ]


def _moving(keymap: Keymap) -> list[WindowLine]:
    def usable(table: Mapping[str, str]) -> str:
        found = [keys.spelled(key) for key in table if keymap.can_press(key) and len(key) < 4]
        return " ".join(key for key in found if key not in keys.STEPS or len(key) == 1)

    texts, is_browser = described(debug=False), keymap.in_browser
    insist = usable({key: to for key, to in keymap.prefixes.items() if to == "step"})
    rows = [
        (f"{usable(keymap.steps)} arrows keypad", texts["move"]),
        (usable(keymap.runs) + " Shift-arrows Shift-keypad" * is_browser, texts["run"]),
        (usable(keymap.rushes), texts["rush"]),
        *(
            (
                f"{usable({k: to for k, to in keymap.prefixes.items() if to == verb})}, then a way",
                texts[verb],
            )
            for verb in dict.fromkeys(keymap.prefixes.values())
        ),
        (f"{keymap.counter}20, then a command", "search, wait or step so many times"),
        (f"{insist}, then search or wait" * bool(insist), "do it even beside a foe"),
    ]
    return [WindowLine(f"{key:<34}{text}", cells=(key, text)) for key, text in rows if key]


def _kept(keymap: Keymap) -> list[WindowLine]:
    """What the browser's keys would have done, and the other way to do it."""
    rush = next((keys.spelled(key) for key, to in keymap.prefixes.items() if to == "rush"), "")
    steps = {way: keys.spelled(key) for key, way in reversed(keymap.steps.items())}
    others = {key: f"{rush}, then {steps[way]}" for key, way in keymap.rushes.items() if rush} | {
        key: next(iter(keymap.keys_for(name)), keymap.by_name(name))
        for key, name in keymap.bindings.items()
        if key in keys.BROWSERS
    }
    kept = [
        f"for {keys.spelled(key)} use {way}" for key, way in others.items() if key in keys.BROWSERS
    ]
    text = f"The browser keeps some keys for itself: {'; '.join(kept)}."
    return menus.text_lines(
        "", ["", text] if kept and keymap.in_browser and not keymap.by_touch else []
    )


def _legend(keymap: Keymap) -> list[WindowLine]:
    by_name = f"Any of them can be typed by name instead: {keymap.by_name('kick')} and Enter."
    return menus.text_lines("", [primer.LEGEND, by_name])


def list_commands(console: Console, debug: bool) -> Dialogue[None]:
    keymap = console.keymap
    lines, gap = _listing(keymap, debug), WindowLine("")
    if not keymap.by_touch:
        rose = [WindowLine(f"  {row}", shape="art") for row in keymap.rose]
        lines = [*_legend(keymap), *_kept(keymap), gap, *lines, gap, *rose, *_moving(keymap)]
    yield from menus.read(console, lines)


def show_help(console: Console, view: View) -> Dialogue[None]:
    picks = yield from menus.choose(console, "Help", _TOPICS)
    topic, debug = _TOPICS[picks[0][0]].letter if picks else "", view.mode == "debug"
    if topic == "a":
        yield from menus.read(console, [*primer.lines(console.keymap), *_kept(console.keymap)])
    elif topic == "b":
        yield from list_commands(console, debug)
    elif topic == "l":
        yield from encyclopedia.ask(console, view)
    elif topic == "w":
        yield from prologue.reread(console, view)
    elif topic and (text := (yield from prompts.line(console, "Search the help for:"))):
        found = _mentions(console.keymap, debug, predicaments.words_of(text))
        yield from menus.read(console, found or [WindowLine("Nothing mentions that.")])


def _mentions(keymap: Keymap, debug: bool, words: list[str]) -> list[WindowLine]:
    def fits(text: str) -> bool:
        return all(word in text.lower() for word in words)

    key = " ".join(keymap.keys_for("options"))
    options = [
        _entry(keymap, key, name, it.help) for name, it in OPTIONS.items() if not it.at_start
    ]
    remedies = [line for each in predicaments.meant_by(words) for line in _remedies(keymap, each)]
    lines = [line for line in (*_listing(keymap, debug), *options) if fits(line.text)]
    lines += [line for line in _moving(keymap) if fits(line.text) and not keymap.by_touch]
    advice = menus.text_lines("", filter(fits, primer.advice(keymap)))
    has_signs = any(_SIGNED.search(line.text) for line in (*remedies, *lines))
    is_asked = any(_ABOUT_SIGNS.match(word) for word in words)
    legend = _legend(keymap) if (has_signs or is_asked) and not keymap.by_touch else []
    parts = [legend, lines, advice] if is_asked else [remedies, lines, advice, legend]
    return [line for part in parts if part for line in (WindowLine(""), *part)][1:]


def _remedies(keymap: Keymap, trouble: predicaments.Predicament) -> list[WindowLine]:
    rows = [_remedy(keymap, name, text) for name, text in trouble.remedies.items()]
    return [WindowLine(trouble.title, heading=True), *rows]


def _remedy(keymap: Keymap, name: str, text: str) -> WindowLine:
    prefixes = [keys.spelled(key) for key, to in keymap.prefixes.items() if to == name]
    return _entry(keymap, " ".join(keymap.keys_for(name) + prefixes), f"#{name}", text)


def explain_key(console: Console) -> Dialogue[None]:
    keymap = console.keymap
    kept = " ".join(sorted(map(keys.spelled, keys.BROWSERS))).replace("^I", "Tab")
    aside = f" (The browser keeps {kept}.)" * (keymap.in_browser and not keymap.by_touch)
    key = yield from prompts.one_key(console, WHAT_KEY + aside)
    counts = dict.fromkeys(keymap.counter or "0123456789", "count")
    moves = {
        **dict.fromkeys(keymap.steps, "move"),
        **dict.fromkeys(keymap.runs, "run"),
        **dict.fromkeys(keymap.rushes, "rush"),
    }
    name = {"#": "#", **counts, **moves, **keymap.prefixes, **keymap.bindings}.get(key, "")
    text = (commands(True) | described(True) | _OF_KEYS).get(name, "nothing")
    short, full = keys.spelled(key), keys.in_full(keys.spelled(key))
    yield from console.say(f"{short}{f' ({full})' * (full != short)}   {text}")
