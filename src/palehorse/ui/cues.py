"""Advice that names commands, as in "{Eat} to eat", put in terms of this player's keys or taps."""

import re

from palehorse.content.grammar import capital, printable
from palehorse.ui.keys import Keymap, in_full

Parts = tuple[tuple[str, bool], ...]
"""Runs of text, each with whether it is a key or the name of a button."""

_CUE = re.compile(r"\{(?:([0-9]{1,3}) )?([A-Za-z]+)\}")
_MEANT = re.compile(r"\{(?:[0-9]{1,3} )?([^{}A-Za-z]*[A-Za-z][^{}]*)\}")
_MARKED = re.compile(r"`(`|[^`]+)`")
_BUTTONS = {
    "explore": "Explore", "search": "Search", "glance": "Look", "herecmdmenu": "Here",
    "fire": "Fire", "cast": "Cast", "zap": "Zap", "eat": "Eat", "quaff": "Quaff", "read": "Read",
    "inventory": "Pack",
}  # fmt: skip
"""Those that the page's bar has on even the smallest screen."""
_UNDERFOOT = ("pickup", "up", "down")
_EASILY_MISSED = {",": "comma", ".": "full stop", ";": "semicolon", ":": "colon"}


def named_in(text: str) -> list[str]:
    """With whatever else in braces seems meant for a command, such as {#pray} or {two weapon}."""
    return [name.lower() for name in _MEANT.findall(text)]


def parts(text: str, keymap: Keymap) -> Parts:
    """What is between backticks is a key too."""

    def phrase(cue: re.Match[str]) -> str:
        name = cue[2].lower()
        found = _tapped(name) if keymap.by_touch else _pressed(name, cue[1] or "", keymap)
        return capital(found) if cue[2][0].isupper() else found

    runs = _MARKED.split(_CUE.sub(phrase, " ".join(printable(text).split())))
    return tuple((run, n % 2 == 1) for n, run in enumerate(runs) if run)


def plain(text: str, keymap: Keymap) -> str:
    return "".join(run for run, _ in parts(text, keymap))


def _tapped(name: str) -> str:
    if name == "move":
        return "tap a square"
    if name in _UNDERFOOT:
        return "tap yourself"
    return f"tap `{_BUTTONS[name]}`" if name in _BUTTONS else f"tap `More`, then `{name}`"


def _pressed(name: str, count: str, keymap: Keymap) -> str:
    if name == "move":
        own = "the number pad" if keymap.counter else f"`{keymap.ways}`"
        return "use the arrows" + f" or {own}" * bool(keymap.ways)
    count = count and keymap.counter + count
    # Many a terminal keeps Alt for itself.
    keys = [key for key in keymap.keys_for(name) if not key.startswith("M-")]
    if not keys:
        return f"type `{count}{keymap.by_name(name)}` and `Enter`"
    key = in_full(keys[0])
    if count:
        return f"type `{count}{key}`" if len(key) == 1 else f"type `{count}` and `{key}`"
    return f"press `{key}`" + (f" ({_EASILY_MISSED[key]})" if key in _EASILY_MISSED else "")
