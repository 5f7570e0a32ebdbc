"""NetHack's names for what is on the map, and the look that a player's choices make."""

import re
from unicodedata import combining, east_asian_width

from palehorse.content.suggestions import did_you_mean
from palehorse.content.terrain import Terrain
from palehorse.ui.config import characters
from palehorse.ui.config.faults import Idle, typo_for
from palehorse.ui.config.settings import Settings
from palehorse.view.symbols import Look

_FLAT = {
    "stone": Terrain.STONE, "hwall": Terrain.WALL, "room": Terrain.FLOOR, "corr": Terrain.CORRIDOR,
    "ndoor": Terrain.DOORWAY, "hodoor": Terrain.OPEN_DOOR, "hcdoor": Terrain.CLOSED_DOOR,
    "upstair": Terrain.UP_STAIRS, "dnstair": Terrain.DOWN_STAIRS, "altar": Terrain.ALTAR,
    "fountain": Terrain.FOUNTAIN, "sink": Terrain.SINK, "throne": Terrain.THRONE,
    "grave": Terrain.GRAVE, "pool": Terrain.WATER, "water": Terrain.WATER, "lava": Terrain.LAVA,
    "ice": Terrain.ICE, "tree": Terrain.TREE, "cloud": Terrain.CLOUD, "air": Terrain.AIR,
    "bars": Terrain.BARS, "hodbridge": Terrain.LOWERED_BRIDGE, "hcdbridge": Terrain.RAISED_BRIDGE,
}  # fmt: skip
_UPRIGHT = {"vwall": Terrain.WALL, "vodoor": Terrain.OPEN_DOOR, "vcdoor": Terrain.CLOSED_DOOR}
_KINDS = "coin amulet weapon armor food scroll book potion ring wand tool gem rock ball chain"
_OBJECTS = dict(
    zip(
        _KINDS.split(),
        '$")[%?+!=/(*`0_',
        strict=True,
    )
)
_CLASSES = """
    ant blob cockatrice dog eye feline gremlin humanoid imp jelly kobold leprechaun mimic nymph orc
    piercer quadruped rodent spider trapper unicorn vortex worm xan light zruty angel bat centaur
    dragon elemental fungus gnome giant invisible jabberwock kop lich mummy naga ogre pudding
    quantmech rustmonst snake troll umber vampire wraith xorn yeti zombie ghost human golem demon
    eel lizard
    """
_MONSTERS = dict(
    zip(_CLASSES.split(), "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ @'&;:", strict=True)
)
NAMES = frozenset({*_FLAT, *_UPRIGHT, *_OBJECTS, *_MONSTERS, "boulder"})
_FIXED = """
    tlcorn trcorn blcorn brcorn crwall tuwall tdwall tlwall trwall darkroom litcorr upladder
    dnladder brupstair brdnstair brupladder brdnladder vodbridge vcdbridge lavawall engroom engrcorr
    vbeam hbeam lslant rslant digbeam flashbeam boomleft boomright mimic_def worm_tail venom
    strange_obj poisoncloud goodpos web hole pit spiked_pit unexplored nothing
    """


def choose(settings: Settings, text: str) -> None:
    """From `S_boulder:0`."""
    found = re.fullmatch(r"(?i)([SG])_(\w+) *[:=] *(.*)", text)
    if found is None:
        raise ValueError("a symbol is written as S_boulder:0")
    name = found[2].lower()
    if found[1] in "Gg" or name not in NAMES:
        meant = typo_for(name, [*NAMES, *_FIXED.split()]) if found[1] in "Ss" else ""
        if meant in NAMES:
            raise ValueError(f"there is no symbol S_{name[:30]}." + did_you_mean(f"S_{meant}", ""))
        raise Idle(f"{found[1]}_{name[:30]} keeps its usual symbol here.")
    settings.symbols[name] = drawable(found[3] or " ")


def drawable(text: str) -> str:
    symbol = characters.symbol(text)
    if len(symbol) != 1:
        raise ValueError(f"{text[:30]!r} is not one character, such as 0, \\48, \\x30 or \\o060")
    if not symbol.isprintable():
        raise Idle(f"{text[:30]} cannot be drawn, so the usual symbol is kept.")
    if combining(symbol) or east_asian_width(symbol) in "WF":
        raise ValueError(f"{symbol} is not one column wide, as a square of the map is")
    return symbol


def look_of(settings: Settings, can_draw_lines: bool) -> Look:
    chosen = settings.symbols
    return Look(
        flat={code: chosen[name] for name, code in _FLAT.items() if name in chosen},
        upright={code: chosen[name] for name, code in _UPRIGHT.items() if name in chosen},
        objects={old: chosen[name] for name, old in _OBJECTS.items() if name in chosen},
        monsters={old: chosen[name] for name, old in _MONSTERS.items() if name in chosen},
        boulder=chosen.get("boulder") or settings.text("boulder"),
        lines=can_draw_lines and settings.on("unicode") and not {"hwall", "vwall"} & set(chosen),
        marks_pets=settings.on("hilite_pet"),
        marks_piles=settings.on("hilite_pile"),
        lights_corridors=settings.on("lit_corridor"),
        shows_race=settings.on("showrace"),
        dark_room=settings.text("dark_room"),
    )
