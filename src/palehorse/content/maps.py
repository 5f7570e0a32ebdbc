"""What the characters of a drawn map stand for."""

from palehorse.content.schema.places import Drawing, Square
from palehorse.content.terrain import Terrain

WIDEST, TALLEST = 80, 21
# fmt: off
_PLAIN = {
    " ": "stone", "-": "wall", "|": "wall", ".": "floor", "#": "corridor", "+": "closed-door",
    "S": "secret-door", "'": "doorway", "{": "fountain", "K": "sink", "\\": "throne", "}": "water",
    "L": "lava", "I": "ice", "T": "tree", "C": "cloud", "A": "air", "F": "bars", "G": "grave",
    "B": "raised-bridge", "&": "forge",
}
# fmt: on
LEGEND = {
    **{symbol: Square(terrain=(name,)) for symbol, name in _PLAIN.items()},
    "_": Square(terrain=("altar",), altar="random"),
    "<": Square(mark="up"),
    ">": Square(mark="down"),
    "@": Square(mark="landing"),
    "D": Square(terrain=("wall",), mark="door"),
}
TERRAINS = {t.name.lower().replace("_", "-"): t for t in Terrain if t != Terrain.UNSEEN}


def rows_of(drawing: Drawing) -> list[str]:
    return (drawing.map or "").strip("\n").split("\n")
