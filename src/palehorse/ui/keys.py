"""Keys and what they are bound to.

A key is one character, "M-x" for Alt, or a name such as "UP". A browser also has "S-UP" for Shift,
and "KP8" for the keypad's digits.
"""

import re
from typing import Final, TypeVar

from palehorse.state.geometry import Direction

T = TypeVar("T")
ESCAPE: Final = "\x1b"
ENTER: Final = ("\r", "\n")
ERASE: Final = ("\x7f", "\x08")


def ctrl(letter: str) -> str:
    return chr(ord(letter) & 0x1F)


def in_full(key: str) -> str:
    """Spelled for somebody who does not know the signs: Ctrl-D for ^D, and Alt-p for M-p."""
    return re.sub(r"^M-(?=.)", "Alt-", re.sub(r"^\^(?=.)", "Ctrl-", key))


def spelled(key: str) -> str:
    if key == "\x7f":
        return "Del"
    if key == " ":
        return "Space"
    if key.startswith("S-"):
        return f"Shift-{key[2:]}"
    return f"^{chr(ord(key) + 64)}" if len(key) == 1 and key < " " else key


VI_KEYS: Final[dict[str, Direction]] = {
    "h": "w",
    "j": "s",
    "k": "n",
    "l": "e",
    "y": "nw",
    "u": "ne",
    "b": "sw",
    "n": "se",
}
STEPS: Final[dict[str, Direction]] = {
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
RUNS: Final = {key.upper(): direction for key, direction in VI_KEYS.items()}
RUSHES: Final = {ctrl(key): direction for key, direction in VI_KEYS.items()}
AIMS: Final[dict[str, Direction]] = {
    **STEPS,
    **RUNS,
    ".": "self",
    "s": "self",
    "<": "up",
    ">": "down",
}
PREFIXES: Final = {"m": "step", "F": "fight", "G": "rush", "g": "go", "M": "stride"}

# fmt: off
BINDINGS: Final[dict[str, str]] = {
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
DEBUG_BINDINGS: Final[dict[str, str]] = {
    ctrl("w"): "wizwish", ctrl("g"): "wizgenesis", ctrl("f"): "wizmap", ctrl("i"): "wizidentify",
    ctrl("v"): "wizlevelport", ctrl("e"): "wizdetect",
}
# fmt: on
_FURTHER_BINDINGS: Final = {
    "M-?": "?",
    "M-2": "twoweapon",
    "M-q": "quit",
    "M-N": "name",
    "M-F": "forge",
}  # fmt: skip
"""Apart from the rest, which are also the environments' actions."""
BROWSERS: Final = frozenset(ctrl(letter) for letter in "cinqrtvw")
"""The keys that a browser keeps for itself. ^I is Tab. The page's keys.js agrees."""
_ARROWS: Final = {key: way for key, way in STEPS.items() if len(key) > 1}
_KEYPAD: Final = ("0", "END", "DOWN", "PGDOWN", "LEFT", "s", "RIGHT", "HOME", "UP", "PGUP")
_KEY: Final = re.compile(rf"(M-)?[^\ud800-\udfff]|(S-)?({'|'.join(_ARROWS)})|KP[0-9]")

PAD_KEYS: Final[dict[str, Direction]] = dict(
    zip("12346789", ("sw", "s", "se", "w", "e", "nw", "n", "ne"), strict=True)
)
_PAD_BINDINGS: Final = {
    "h": "help",
    "j": "jump",
    "k": "kick",
    "l": "loot",
    "u": "untrap",
    "N": "name",
    "0": "inventory",
    ctrl("l"): "redraw",
    ctrl("n"): "annotate",
}
_QWERTZ: Final = {
    "y": "z", "Y": "Z", ctrl("y"): ctrl("z"), "z": "y", "Z": "Y", ctrl("z"): ctrl("y"),
}  # fmt: skip
_PHONE: Final = {
    f"{alt}{a}": f"{alt}{b}" for a, b in zip("123789", "789123", strict=True) for alt in ("", "M-")
}
_SWAPS: Final = {-1: _QWERTZ, 3: _PHONE, 4: _PHONE}
"""The keys that trade places under a value of number_pad."""
_COMPASS: Final[dict[str, Direction]] = {
    "west": "w", "northwest": "nw", "north": "n", "northeast": "ne",
    "east": "e", "southeast": "se", "south": "s", "southwest": "sw",
}  # fmt: skip
_ROSE: Final = (("nw", "n", "ne"), ("w", "self", "e"), ("sw", "s", "se"))
# NetHack's "run" prefix is G, and its "rush" is g.
_PREFIX_NAMES: Final = {
    "nopickup": "step", "reqmenu": "step", "run": "rush", "rush": "go",
    "run.numpad": "rush", "run.nopickup": "stride", "fight.numpad": "fight",
}  # fmt: skip
_SELF_NAMES: Final = ("getdir.self", "getdir.self2")
ROLES: Final = frozenset(
    {*_PREFIX_NAMES, *_SELF_NAMES, "nothing", "count"}
    | {verb + way for verb in ("move", "run", "rush") for way in _COMPASS}
)
"""What a key can be bound to, besides a command."""


class Keymap:
    """What each key does for one player."""

    def __init__(
        self,
        number_pad: int = 0,
        own: dict[str, str] | None = None,
        debug: bool = False,
        in_browser: bool = False,
    ) -> None:
        def laid_out(table: dict[str, T]) -> dict[str, T]:
            return {_SWAPS.get(number_pad, {}).get(key, key): to for key, to in table.items()}

        digits = number_pad > 0
        self.in_browser = in_browser
        self.by_touch = False
        """The player is tapping a screen, and has no use for the name of a key."""
        self.steps = laid_out(_ARROWS | PAD_KEYS if digits else STEPS)
        self.runs = laid_out({f"M-{key}": way for key, way in PAD_KEYS.items()} if digits else RUNS)
        self.runs |= {f"S-{key}": way for key, way in _ARROWS.items()}
        self.rushes = laid_out({} if digits else RUSHES)
        self.aims = self.steps | self.runs | {k: way for k, way in AIMS.items() if k in ".s<>"}
        self.prefixes = dict(PREFIXES)
        self.counter = "n" if digits else ""
        """The key that begins a count, if a digit does not."""
        self.bindings = laid_out(BINDINGS) | (DEBUG_BINDINGS if debug else {})
        self.bindings |= {key: to for key, to in _FURTHER_BINDINGS.items() if key not in self.runs}
        if digits:
            self._add_pad(like_dos=number_pad in (2, 4))
        for key, name in (own or {}).items():
            self._bind(key, name)

    @property
    def ways(self) -> str:
        """How to name the keys that give a direction."""
        if self.counter:
            return f"digits ({self._key_to('n')} is north)"
        return "".join(key for key in self.steps if len(key) == 1)

    @property
    def leaps(self) -> str:
        """And those that run."""
        return "Alt-digits" if self.counter else "capitals"

    @property
    def rose(self) -> list[str]:
        """Three rows, with the keys that step set round an @."""
        return [" ".join(self._key_to(way) for way in row) for row in _ROSE]

    def _key_to(self, way: str) -> str:
        found = [spelled(key) for key, to in self.steps.items() if to == way and len(key) == 1]
        return "@" if way == "self" else found[-1] if found else "-"

    def can_press(self, key: str) -> bool:
        return key not in BROWSERS if self.in_browser else not key.startswith("S-")

    def keys_for(self, name: str) -> list[str]:
        """Those that reach the game, spelled, and the plainest first."""
        bound = [key for key, to in self.bindings.items() if to == name and self.can_press(key)]
        return sorted([spelled(key) for key in bound], key=lambda key: (len(key), key.isdigit()))

    def by_name(self, name: str) -> str:
        """What to type for a command that has no key."""
        rebound = self.keys_for("#") if self.knows("#") else []
        return (rebound[0] if rebound else "#") + name

    def from_keypad(self, digit: str, wants_number: bool) -> str:
        """It moves even where digits do not, with 5 as in a terminal."""
        return digit if self.counter or wants_number else _KEYPAD[int(digit)]

    def _add_pad(self, like_dos: bool) -> None:
        plain, alt = ("go", "rush") if like_dos else ("rush", "go")
        self.prefixes |= {"5": plain, "M-5": alt, "-": "fight"}
        self.bindings |= _PAD_BINDINGS | ({"M-0": "inventtype"} if like_dos else {})

    def _bind(self, key: str, name: str) -> None:
        if name in _SELF_NAMES:
            self.aims[key] = "self"
            return
        moves = {"move": self.steps, "run": self.runs, "rush": self.rushes}
        self.bindings.pop(key, None)
        self.prefixes.pop(key, None)
        for ways in moves.values():
            ways.pop(key, None)
        if name in _PREFIX_NAMES:
            self.prefixes[key] = _PREFIX_NAMES[name]
        elif name == "count":
            self.counter = self.counter and key
        elif name not in ROLES:
            self.bindings[key] = name
        elif name != "nothing":
            verb = next(verb for verb in moves if name.startswith(verb))
            moves[verb][key] = self.aims[key] = _COMPASS[name.removeprefix(verb)]

    def knows(self, key: str) -> bool:
        moves = key in self.steps or key in self.runs or key in self.rushes
        return moves or key == self.counter or key in self.bindings or key in self.prefixes


def is_key(text: str) -> bool:
    return _KEY.fullmatch(text) is not None


def click(key: str) -> tuple[str, int, int] | None:
    """A mouse's keys are "CLICK x y" and "LOOK x y", in cells of the screen."""
    found = re.fullmatch(r"(CLICK|LOOK) ([0-9]{1,3}) ([0-9]{1,3})", key) if len(key) > 6 else None
    return (found[1], int(found[2]), int(found[3])) if found else None
