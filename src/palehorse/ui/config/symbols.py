"""NetHack's names for what is on the map, and the look that a player's choices make."""

from palehorse.content.terrain import Terrain
from palehorse.engine.look import Look
from palehorse.ui.config.settings import Settings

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
    )
