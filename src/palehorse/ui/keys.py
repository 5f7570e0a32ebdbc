"""Keys and what they are bound to.

A key is one character, "M-x" for Alt, or a name such as "UP".
"""

from palehorse.world.geometry import Direction

ESCAPE = "\x1b"
ENTER = ("\r", "\n")
ERASE = ("\x7f", "\x08")


def ctrl(letter: str) -> str:
    return chr(ord(letter) & 0x1F)


def spelled(key: str) -> str:
    if key == "\x7f":
        return "Del"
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
}
DEBUG_BINDINGS: dict[str, str] = {
    ctrl("w"): "wizwish", ctrl("g"): "wizgenesis", ctrl("f"): "wizmap", ctrl("i"): "wizidentify",
    ctrl("v"): "wizlevelport",
}
# fmt: on
