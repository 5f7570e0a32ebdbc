"""Ordinary levels hold what NetHack 3.6.7's do.

Each is just made, at depth 1 or 5, for a level 1 hero. Counts of objects and monsters leave out
levels with a shop or a lair. Closed doors do not include the locked, nor either the secret. A vault
is not counted among the rooms or their floor. Whatever is inside solid rock counts as buried.
"""

from collections import Counter

from palehorse.content.terrain import DOOR_FRAMES, Terrain
from palehorse.engine.game import Game
from palehorse.engine.new_game import Setup
from palehorse.levelgen.build import build_level
from palehorse.state.place import Place
from support.measured import disagreements, figures, pooled, sizes

KNOWN = figures("level")
SQUARES = {
    "corridor squares": Terrain.CORRIDOR,
    "secret corridor squares": Terrain.SECRET_CORRIDOR,
    "fountains": Terrain.FOUNTAIN,
    "sinks": Terrain.SINK,
    "altars": Terrain.ALTAR,
    "graves": Terrain.GRAVE,
    "iron bars": Terrain.BARS,
    "empty doorways": Terrain.DOORWAY,
    "open doors": Terrain.OPEN_DOOR,
    "secret doors": Terrain.SECRET_DOOR,
}
BOXES = ("large box", "chest")


def layout(t):
    level, squares = t.level, Counter(t.level.terrain)
    locked = sum(
        door.locked and level.terrain[spot] == Terrain.CLOSED_DOOR
        for spot, door in level.fixtures.items()
    )
    traps = [trap.kind for trap in level.traps.values()]
    return {
        **{name: squares[terrain] for name, terrain in SQUARES.items()},
        **{f"share of traps: {k}": [k == each for each in traps] for k in t.catalogue.traps},
        "doors of all kinds": sum(squares[door] for door in (*DOOR_FRAMES, Terrain.SECRET_DOOR)),
        "closed doors": squares[Terrain.CLOSED_DOOR] - locked,
        "locked doors": locked,
        "trapped doors": sum(door.trapped for door in level.fixtures.values()),
        "rooms": len(level.rooms),
        "floor squares": sum(len(room.spots()) for room in level.rooms),
        "share of rooms lit": sum(level.lit[r.middle] for r in level.rooms) / len(level.rooms),
        "has a vault": level.vault is not None,
        "has a shop": bool(level.shops),
        "has a throne room": any(room.lair == "court" for room in level.rooms),
        "traps": len(traps),
        "buried stacks": sum(map(len, level.buried.values())),
    }


def contents(t):
    level = t.level
    floor = [item for pile in level.piles.values() for item in pile]
    kinds, classes = Counter(i.kind for i in floor), Counter(t.kind(i).category for i in floor)
    gold = sum(item.quantity for item in floor if item.kind == "gold piece")
    notable = ("boulder", "statue", "corpse", "scroll of teleportation")
    return {
        **{f"{kind} on the floor": kinds[kind] for kind in notable},
        **{f"{name} stacks": classes[name] for name in ("food", "weapon", "scroll", "potion")},
        "monsters": len(level.monsters),
        "objects, less gold and boulders": len(floor) - kinds["gold piece"] - kinds["boulder"],
        "boxes and chests": sum(kinds[box] for box in BOXES),
        f"gold, with {'a' if level.vault else 'no'} vault": gold,
    }


def survey(size):
    t = Game.start(Setup(0))[0].context()
    t.world.plan["dungeon"].specials.clear()
    for seed in range(size):
        for depth in (1, 5):
            t.world.seed, t.world.births, t.world.artifacts = seed, {}, []
            build_level(t, Place("dungeon", depth))
            plain = all(room.is_ordinary for room in t.level.rooms)
            found = layout(t) | (contents(t) if plain else {})
            yield {f"depth {depth}: {name}": value for name, value in found.items()}
            boxes = [i for pile in t.level.piles.values() for i in pile if i.kind in BOXES]
            yield {"contents of a box or chest": [len(box.contents) for box in boxes]}


@sizes(120, 2500)
def test_new_levels_hold_what_nethacks_do(size):
    samples = pooled(survey(size))
    assert disagreements("level", {name: samples[name] for name in KNOWN}) == []
