"""Kinds of square. Saves store these numbers, so a number never changes its meaning."""

from enum import IntEnum
from typing import Final, NamedTuple

from palehorse.content.terms import Colour


class Terrain(IntEnum):
    UNSEEN = 0
    STONE = 1
    WALL = 2
    FLOOR = 3
    CORRIDOR = 4
    DOORWAY = 5
    BROKEN_DOOR = 6
    OPEN_DOOR = 7
    CLOSED_DOOR = 8
    SECRET_DOOR = 9
    SECRET_CORRIDOR = 10
    UP_STAIRS = 11
    DOWN_STAIRS = 12
    ALTAR = 13
    FOUNTAIN = 14
    SINK = 15
    THRONE = 16
    GRAVE = 17
    WATER = 18
    LAVA = 19
    ICE = 20
    TREE = 21
    CLOUD = 22
    AIR = 23
    BARS = 24
    LOWERED_BRIDGE = 25
    RAISED_BRIDGE = 26
    BUBBLE = 27
    FORGE = 28
    COLD_FORGE = 29
    PLATE = 30
    GRASS = 31


class Ground(NamedTuple):
    name: str
    symbol: str
    colour: Colour
    open: bool = True
    """A body or a missile can enter it, for better or worse."""
    clear: bool = True
    notable: bool = False
    """Announced underfoot, and worth stopping for."""


GROUND: Final[dict[int, Ground]] = {
    Terrain.UNSEEN: Ground("unexplored area", " ", "gray", open=False, clear=False),
    Terrain.STONE: Ground("solid stone", " ", "gray", open=False, clear=False),
    Terrain.WALL: Ground("wall", "-", "gray", open=False, clear=False),
    Terrain.FLOOR: Ground("floor", ".", "gray"),
    Terrain.CORRIDOR: Ground("corridor", "#", "gray"),
    Terrain.DOORWAY: Ground("doorway", ".", "gray"),
    Terrain.BROKEN_DOOR: Ground("broken door", ".", "gray"),
    Terrain.OPEN_DOOR: Ground("open door", "|", "brown"),
    Terrain.CLOSED_DOOR: Ground("closed door", "+", "brown", open=False, clear=False),
    Terrain.SECRET_DOOR: Ground("wall", "-", "gray", open=False, clear=False),
    Terrain.SECRET_CORRIDOR: Ground("solid stone", " ", "gray", open=False, clear=False),
    Terrain.UP_STAIRS: Ground("staircase up", "<", "gray", notable=True),
    Terrain.DOWN_STAIRS: Ground("staircase down", ">", "gray", notable=True),
    Terrain.ALTAR: Ground("altar", "_", "gray", notable=True),
    Terrain.FOUNTAIN: Ground("fountain", "{", "lightblue", notable=True),
    Terrain.FORGE: Ground("forge", "{", "orange", notable=True),
    Terrain.COLD_FORGE: Ground("cold forge", "{", "gray", notable=True),
    Terrain.PLATE: Ground("brass plate", "~", "yellow", notable=True),
    Terrain.SINK: Ground("sink", "#", "white", notable=True),
    Terrain.THRONE: Ground("throne", "\\", "yellow", notable=True),
    Terrain.GRAVE: Ground("grave", "|", "white", notable=True),
    Terrain.WATER: Ground("water", "}", "blue"),
    Terrain.LAVA: Ground("molten lava", "}", "red"),
    Terrain.ICE: Ground("ice", ".", "cyan"),
    Terrain.TREE: Ground("tree", "#", "green", open=False, clear=False),
    Terrain.CLOUD: Ground("cloud", "#", "gray", clear=False),
    Terrain.GRASS: Ground("grass", ".", "green"),
    Terrain.AIR: Ground("open air", "~", "lightcyan"),
    Terrain.BUBBLE: Ground("air bubble", ".", "lightcyan"),
    Terrain.BARS: Ground("iron bars", "#", "cyan", open=False),
    Terrain.LOWERED_BRIDGE: Ground("lowered drawbridge", ".", "brown"),
    Terrain.RAISED_BRIDGE: Ground("raised drawbridge", "#", "brown", open=False, clear=False),
}

_DISGUISES: Final[dict[int, int]] = {
    Terrain.SECRET_DOOR: Terrain.WALL,
    Terrain.SECRET_CORRIDOR: Terrain.STONE,
}

# Tables indexed by terrain number, sized for bytes.translate.
OPEN: Final = bytes([code in GROUND and GROUND[code].open for code in range(256)])
CLEAR: Final = bytes([code in GROUND and GROUND[code].clear for code in range(256)])
LOOKS_LIKE: Final = bytes([_DISGUISES.get(code, code) for code in range(256)])

BARE: Final = frozenset({Terrain.FLOOR, Terrain.CORRIDOR, Terrain.GRASS})
DOORS: Final = frozenset({Terrain.OPEN_DOOR, Terrain.CLOSED_DOOR})
DOOR_FRAMES: Final = DOORS | {Terrain.DOORWAY, Terrain.BROKEN_DOOR}
WALLS: Final = frozenset({Terrain.WALL, Terrain.SECRET_DOOR})
ROCK: Final = WALLS | {Terrain.STONE, Terrain.SECRET_CORRIDOR}
STAIRS: Final = frozenset({Terrain.UP_STAIRS, Terrain.DOWN_STAIRS})
FORGES: Final = frozenset({Terrain.FORGE, Terrain.COLD_FORGE})
LIQUIDS: Final = frozenset({Terrain.WATER, Terrain.LAVA})
SKY: Final = frozenset({Terrain.AIR, Terrain.CLOUD})
