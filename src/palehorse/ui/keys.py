"""Keys and what they are bound to.

A key is one character, "M-x" for Alt, or a name such as "UP".
"""

import re

from palehorse.world.geometry import Direction

ESCAPE = "\x1b"
ENTER = ("\r", "\n")
ERASE = ("\x7f", "\x08")


def ctrl(letter: str) -> str:
    return chr(ord(letter) & 0x1F)


def spelled(key: str) -> str:
    if key == "\x7f":
        return "Del"
    if key == " ":
        return "Space"
    return f"^{chr(ord(key) + 64)}" if len(key) == 1 and key < " " else key


VI_KEYS: dict[str, Direction] = {
    "h": "w",
    "j": "s",
    "k": "n",
    "l": "e",
    "y": "nw",
    "u": "ne",
    "b": "sw",
    "n": "se",
}
STEPS: dict[str, Direction] = {
    **VI_KEYS,
    "LEFT": "w",
    "DOWN": "s",
    "UP": "n",
    "RIGHT": "e",
    "HOME": "nw",
    "PGUP": "ne",
    "END": "sw",
    "PGDOWN": "se",
}
RUNS = {key.upper(): direction for key, direction in VI_KEYS.items()}
RUSHES = {ctrl(key): direction for key, direction in VI_KEYS.items()}
AIMS: dict[str, Direction] = {**STEPS, **RUNS, ".": "self", "s": "self", "<": "up", ">": "down"}
PREFIXES = {"m": "step", "F": "fight", "G": "rush", "g": "go"}

# fmt: off
BINDINGS: dict[str, str] = {
    "<": "up", ">": "down", ".": "wait", "s": "search", "_": "travel", "v": "explore",
    ",": "pickup", "@": "autopickup", "d": "drop", "D": "droptype", "p": "pay", "i": "inventory",
    "I": "inventtype", "a": "apply", "e": "eat", "q": "quaff", "r": "read", "z": "zap", "Z": "cast",
    "E": "engrave", ctrl("t"): "teleport", "w": "wield", "x": "swap", "Q": "quiver", "f": "fire",
    "t": "throw", "W": "wear", "T": "takeoff", "P": "puton", "R": "remove", "A": "takeoffall",
    "o": "open", "c": "close", ctrl("d"): "kick", ":": "look", ";": "glance", "/": "whatis",
    "^": "showtrap", "\x7f": "terrain", "\\": "known", "`": "knownclass", "+": "showspells",
    ctrl("x"): "attributes", ctrl("o"): "overview", ctrl("p"): "prevmsg", "$": "showgold",
    ")": "seeweapon", "[": "seearmor", "=": "seerings", '"': "seeamulet", "(": "seetools",
    "*": "seeall", "C": "name", "S": "save", "?": "help", "&": "whatdoes", ctrl("r"): "redraw",
    ctrl("a"): "redo", ctrl("c"): "quit", "M-a": "adjust", "M-A": "annotate", "M-c": "chat",
    "M-d": "dip",
    "M-f": "force", "M-l": "loot", "M-n": "name", "M-o": "offer", "M-O": "overview", "M-p": "pray",
    "M-s": "sit", "M-u": "untrap", "M-v": "version", "M-i": "invoke", "M-j": "jump", "M-r": "rub",
    "M-T": "tip", "M-w": "wipe", "M-m": "monster", "M-R": "ride", "M-e": "enhance",
    "M-t": "turn", "M-C": "conduct", "M-V": "vanquished", "M-g": "goto", ctrl("f"): "find",
    "X": "twoweapon", "O": "options", "V": "history",
}
DEBUG_BINDINGS: dict[str, str] = {
    ctrl("w"): "wizwish", ctrl("g"): "wizgenesis", ctrl("f"): "wizmap", ctrl("i"): "wizidentify",
    ctrl("v"): "wizlevelport",
}
# fmt: on


PAD_KEYS: dict[str, Direction] = dict(
    zip("12346789", ("sw", "s", "se", "w", "e", "nw", "n", "ne"), strict=True)
)
_PAD_BINDINGS = {"h": "help", "j": "jump", "k": "kick", "l": "loot", "u": "untrap", "N": "name"}
_NAMED = {"space": " ", "enter": "\r", "esc": ESCAPE, "del": "\x7f"}


def unspelled(text: str) -> str:
    """A key from `^E`, `C-e`, `M-e` or `<space>`; "" if it is none."""
    if found := re.fullmatch(r"(?:\^|[Cc]-)([A-Za-z@\[\\\]^_])", text):
        return ctrl(found[1])
    if re.fullmatch(r"[Mm]-.", text):
        return f"M-{text[2]}"
    return text if len(text) == 1 else _NAMED.get(text.strip("<>").lower(), "")


class Keymap:
    """What each key does for one player."""

    def __init__(
        self, number_pad: bool = False, own: dict[str, str] | None = None, debug: bool = False
    ) -> None:
        own = own or {}
        arrows = {key: way for key, way in STEPS.items() if len(key) > 1}
        pad = {f"M-{key}": way for key, way in PAD_KEYS.items()}
        self.steps = arrows | PAD_KEYS if number_pad else STEPS
        self.runs = pad if number_pad else RUNS
        self.rushes = {} if number_pad else RUSHES
        self.aims = (
            self.steps | self.runs | {key: way for key, way in AIMS.items() if key in ".s<>"}
        )
        self.prefixes = PREFIXES | ({"5": "go", "M-5": "rush", "-": "fight"} if number_pad else {})
        self.counter = "n" if number_pad else ""
        """The key that begins a count, if a digit does not."""
        bindings = BINDINGS | (_PAD_BINDINGS | {"0": "inventory"} if number_pad else {})
        bindings |= (DEBUG_BINDINGS if debug else {}) | own
        self.bindings = {key: name for key, name in bindings.items() if name != "nothing"}

    def knows(self, key: str) -> bool:
        return key in self.bindings or key in self.runs or key in self.prefixes


def click(key: str) -> tuple[str, int, int] | None:
    """A mouse's keys are "CLICK x y" and "LOOK x y", in cells of the screen."""
    found = re.fullmatch(r"(CLICK|LOOK) ([0-9]{1,3}) ([0-9]{1,3})", key) if len(key) > 6 else None
    return (found[1], int(found[2]), int(found[3])) if found else None
