"""How to play, on one page, in terms of this player's keys or taps."""

from importlib.resources import files

from palehorse.ui import cues
from palehorse.ui.controls import WindowLine
from palehorse.ui.keys import Keymap
from palehorse.ui.text import pad, width
from palehorse.ui.widgets.menus import text_lines

LEGEND = "^D means hold Ctrl and press d; M-p, hold Alt (or Option) and press p."
_COMMON = {
    "pickup": "pick up", "eat": "eat", "wield": "wield", "cast": "cast", "open": "open",
    "drop": "drop", "quaff": "quaff", "wear": "wear", "zap": "zap a wand", "kick": "kick",
    "inventory": "inventory", "read": "read", "takeoff": "take off", "throw": "throw",
    "search": "search", "look": "look here", "apply": "apply", "puton": "put on", "fire": "fire",
    "engrave": "engrave", "glance": "look afar", "save": "save", "remove": "remove",
    "swap": "swap weapons", "twoweapon": "two weapons", "pay": "pay a shop", "find": "find item",
    "options": "options", "overview": "overview", "whatis": "look it up",
}  # fmt: skip
_SYMBOLS = {
    ")": "weapon", "[": "armor", "%": "food", "?": "scroll", "+": "book, door", "*": "gem",
    "!": "potion", "=": "ring", '"': "amulet", "/": "wand", "(": "tool", "$": "gold",
    "^": "trap", "_": "altar", "{": "fountain", "}": "water", "`": "boulder", "a-Z": "monsters",
}  # fmt: skip
_TAPS = (
    "Tap a square to go there, or a monster beside you to attack it. The pad takes one step.",
    "Tap yourself to pick things up or take the stairs.",
    "Hold any square for all that can be done to it.",
    "Pack lists your things, and a tap on one offers its uses.",
    "The bar has the common commands, and More has them all.",
)
_GAP = WindowLine("")


def advice(keymap: Keymap) -> list[str]:
    text = files("palehorse.ui.pages").joinpath("help.txt").read_text(encoding="utf-8")
    return [cues.plain(line, keymap) for line in text.splitlines()]


def lines(keymap: Keymap) -> list[WindowLine]:
    opening, *rest = advice(keymap)
    if keymap.by_touch:
        return text_lines("", [opening, "", *_TAPS, "", *rest])
    common = [(_key(keymap, name), label) for name, label in _COMMON.items()]
    in_text = text_lines("", ["When the map is text:"] * keymap.in_browser)
    return [
        *text_lines("", [opening]),
        *[_GAP] * keymap.in_browser,  # a terminal's page has no row to spare
        *_moving(keymap),
        _GAP,
        *_grid(common, 3 if keymap.in_browser else 5),
        *text_lines("", [LEGEND]),
        _GAP,
        *in_text,
        *_grid(list(_SYMBOLS.items()), 3 if keymap.in_browser else 6),
        _GAP,
        *text_lines("", rest),
    ]


def _key(keymap: Keymap, name: str) -> str:
    return next(iter(keymap.keys_for(name)), keymap.by_name(name))


def _moving(keymap: Keymap) -> list[WindowLine]:
    rose = keymap.rose
    runs = "Alt and a digit runs" if keymap.counter else "Capitals run"
    runs = "Shift runs" if keymap.in_browser and not keymap.counter else runs
    runs = "Shift and the keypad runs" if keymap.in_browser and keymap.counter else runs
    up, down, travel, explore, search = (
        _key(keymap, name) for name in ("up", "down", "travel", "explore", "search")
    )
    told = [
        "These, arrows and the keypad step. Step into a monster to attack.",
        f"{runs}. A count repeats: {keymap.counter}20{search} searches 20 times.",
        f"{up} and {down} take stairs. {travel} travels to a place, and {explore} explores.",
    ]
    if keymap.in_browser:
        return [*(WindowLine(row, shape="art") for row in rose), *text_lines("", told)]
    return [WindowLine(f"  {row}   {text}") for row, text in zip(rose, told, strict=True)]


def _grid(pairs: list[tuple[str, str]], across: int) -> list[WindowLine]:
    rows = [
        [cell for pair in pairs[at : at + across] for cell in pair]
        for at in range(0, len(pairs), across)
    ]
    widths = [
        max(map(width, column)) + 1 + n % 2 for n, column in enumerate(zip(*rows, strict=True))
    ]
    return [
        WindowLine("  " + "".join(map(pad, row, widths)).rstrip(), cells=tuple(row)) for row in rows
    ]
