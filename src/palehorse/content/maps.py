"""What the characters of a drawn map stand for."""

from palehorse.content.schema.places import SpecialLevel, Square
from palehorse.content.terrain import Terrain

WIDEST, TALLEST = 80, 21
# fmt: off
_PLAIN = {
    " ": "stone", "-": "wall", "|": "wall", ".": "floor", "#": "corridor", "+": "closed-door",
    "S": "secret-door", "'": "doorway", "{": "fountain", "K": "sink", "\\": "throne", "}": "water",
    "L": "lava", "I": "ice", "T": "tree", "C": "cloud", "A": "air", "F": "bars", "G": "grave",
    "B": "raised-bridge",
}
# fmt: on
LEGEND = {
    **{symbol: Square(terrain=(name,)) for symbol, name in _PLAIN.items()},
    "_": Square(terrain=("altar",), altar="random"),
    "<": Square(mark="up"),
    ">": Square(mark="down"),
    "@": Square(mark="landing"),
}
TERRAINS = {t.name.lower().replace("_", "-"): t for t in Terrain if t != Terrain.UNSEEN}


def rows_of(level: SpecialLevel) -> list[str]:
    return (level.map or "").strip("\n").split("\n")
