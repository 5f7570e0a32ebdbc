"""Building the main dungeon's generated levels in bulk, and what must hold of each."""

from palehorse.content.terrain import DOOR_FRAMES, LIQUIDS, OPEN, ROCK, Terrain
from palehorse.dice import SeededDice
from palehorse.levelgen import walls
from palehorse.levelgen.build import build_level
from palehorse.levelgen.plan import plan_dungeon
from palehorse.state.geometry import STRAIGHT, WIDTH, around, block
from palehorse.state.place import Place
from support.scenes import scene

DOORS = DOOR_FRAMES | {Terrain.SECRET_DOOR}
DRY = {kind for kind in Terrain if OPEN[kind] and kind not in LIQUIDS}
WALKED = DRY | DOORS | {Terrain.SECRET_CORRIDOR}
JAMBS = ROCK | {Terrain.BARS}


def levels(seeds, depths, **details):
    """Each with a plan of its own, as a context. Drawn levels are passed over."""
    for seed in seeds:
        t = scene(seed=seed, xl=12, **details).game.context()
        t.world.plan = plan_dungeon(SeededDice(seed), t.catalogue, t.catalogue.roles["Wizard"])
        plan = t.world.plan["dungeon"]
        for depth in (n for n in depths if n <= len(plan.makers) and n not in plan.specials):
            build_level(t, Place("dungeon", depth))
            yield t


def dealt(t):
    return t.world.plan["dungeon"].themes.get(t.level.depth, [])


def faults(level):
    """Straight steps on dry ground are what every body can take, however large or laden."""
    terrain, first = level.terrain, next(iter(level.stairs))
    # A swamp's chequer is crossed on the slant, between pools and not between rocks.
    swamps = {spot for room in level.rooms if room.lair == "swamp" for spot in room.spots()}
    reached = set(walls.region(first, lambda spot: terrain[spot] in WALKED or spot in swamps))
    if not reached.issuperset(level.stairs):
        yield "a staircase is cut off"
    for room in level.rooms:
        floor = [spot for spot in room.spots() if terrain[spot] == Terrain.FLOOR]
        is_open = room.staged
        if reached.isdisjoint(floor) or not (is_open or reached.issuperset(floor)):
            yield f"floor is cut off in {room}"
    if level.has_corridors:
        yield from _masonry_faults(level)
    for spot in level.unstaged([*level.piles, *level.traps]):
        if terrain[spot] not in DRY | LIQUIDS and terrain[spot] != Terrain.SECRET_CORRIDOR:
            yield f"something is in the rock at {spot}"


def _masonry_faults(level):
    terrain = level.terrain
    for spot in level.unstaged(walls.squares_of(level, [Terrain.FLOOR, *LIQUIDS])):
        if any(terrain[near] == Terrain.STONE for near in around(spot)):
            yield f"a wall is missing at {spot}"
    for door in walls.squares_of(level, DOORS):
        is_outer = any(terrain[door + step] == Terrain.CORRIDOR for step in STRAIGHT)
        ways = [s for s in (1, WIDTH) if {terrain[door - s], terrain[door + s]} <= WALKED]
        jambs = [s for s in (1, WIDTH) if {terrain[door - s], terrain[door + s]} <= JAMBS]
        if (is_outer or level.unstaged([door])) and not (ways and jambs):
            yield f"the door at {door} cannot be used"
    for spot in level.unstaged(walls.squares_of(level, [Terrain.LAVA])) + level.pockets:
        if any(terrain[near] in WALKED for near in around(spot)):
            yield f"a step leads into the lava at {spot}"
    for room in (room for room in level.rooms if room.is_ordinary and not room.theme):
        ways = [spot for spot in room.spots(margin=1) if terrain[spot] in DOORS]
        near = {spot for way in (*ways, *level.stairs) for spot in block(way, 2) if spot in room}
        if any(terrain[spot] in LIQUIDS for spot in near):
            yield f"there is water by a way into {room}"
