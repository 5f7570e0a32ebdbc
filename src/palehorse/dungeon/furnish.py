"""The fixed parts of a level that are not its shape: ways out, furniture and traps."""

from palehorse.content.terrain import DOOR_FRAMES, Terrain
from palehorse.content.traps import TrapKind
from palehorse.dungeon import corridors, masonry
from palehorse.dungeon.special import Marks
from palehorse.rules.making import traps
from palehorse.rules.queries import depths
from palehorse.rules.turn import Turn
from palehorse.world import geometry
from palehorse.world.geometry import STRAIGHT, Spot
from palehorse.world.level import Engraving, Fixture, Place, Room, Trap

_TEMPLE_DEPTH = 9


def add_ways_out(t: Turn, marks: Marks) -> None:
    level, dungeon = t.level, t.catalogue.dungeon
    branch, floor = level.place.branch, level.place.floor
    entrance = dungeon.branches[branch].entrance
    if floor > 1:
        _add_way(t, marks, "up", Place(branch, floor - 1))
    elif entrance is None or entrance.floors:
        kind = "portal" if entrance and entrance.by == "portal" else "up"
        _add_way(t, marks, kind, t.world.plan[branch].entered_from)
    if depths.floors_below(t):
        _add_way(t, marks, "down", Place(branch, floor + 1))
    for name, plan in t.world.plan.items():
        if plan.entered_from == level.place and (way_in := dungeon.branches[name].entrance):
            _add_way(t, marks, "portal" if way_in.by == "portal" else "down", Place(name, 1))


def _add_way(t: Turn, marks: Marks, kind: str, to: Place | None) -> None:
    level = t.level
    spots = masonry.bare_floor(level, marks.get(kind, [])) or _apart_from_stairs(t)
    spot = t.dice.pick(spots)
    if kind == "portal":
        level.traps[spot] = Trap("magic portal", leads_to=to)
    else:
        level.terrain[spot] = Terrain.UP_STAIRS if kind == "up" else Terrain.DOWN_STAIRS
        level.stairs[spot] = to


def _apart_from_stairs(t: Turn) -> list[Spot]:
    level = t.level
    floor = masonry.bare_floor(level)
    if level.rooms:
        empty = [room for room in level.rooms if not any(stair in room for stair in level.stairs)]
        return masonry.bare_floor(level, t.dice.pick(empty).spots()) if empty else floor
    far = [
        spot for spot in floor if all(geometry.steps_between(spot, s) > 15 for s in level.stairs)
    ]
    return far or floor


def _free_spot(t: Turn, room: Room) -> Spot | None:
    level = t.level
    ways = DOOR_FRAMES | {Terrain.SECRET_DOOR}
    clear = [
        s
        for s in masonry.bare_floor(level, room.spots())
        if not any(level.terrain[s + d] in ways for d in STRAIGHT)
    ]
    return t.dice.pick(clear) if clear else None


def add_temple(t: Turn) -> None:
    level = t.level
    rooms = [
        room for room in level.rooms if not any(s in room for s in (*level.stairs, *level.traps))
    ]
    if level.depth >= _TEMPLE_DEPTH and rooms and t.dice.one_in(5):
        room = t.dice.pick(rooms)
        room.temple = True
        _raise_altar(
            t, geometry.spot_at((room.left + room.right) // 2, (room.top + room.bottom) // 2)
        )


def add_outsiders_altar(t: Turn, marks: Marks) -> None:
    for spot in marks.get("outsider", ()) if t.catalogue.rules.outsider else ():
        t.level.terrain[spot] = Terrain.ALTAR
        t.level.fixtures[spot] = Fixture(god="unaligned", outsider=t.catalogue.rules.outsider)


def _raise_altar(t: Turn, spot: Spot) -> None:
    t.level.terrain[spot] = Terrain.ALTAR
    t.level.fixtures[spot] = Fixture(god=t.dice.pick(("lawful", "neutral", "chaotic")))


def add_furniture(t: Turn, room: Room) -> None:
    level, depth = t.level, t.level.depth
    odds = {
        Terrain.FOUNTAIN: 10,
        Terrain.SINK: 60,
        Terrain.ALTAR: 60,
        Terrain.GRAVE: max(2, 80 - 2 * depth),
    }
    for terrain, one_in in odds.items():
        if t.dice.one_in(one_in) and (spot := _free_spot(t, room)):
            level.terrain[spot] = terrain
            if terrain == Terrain.ALTAR:
                _raise_altar(t, spot)
    if t.dice.one_in(27 + 3 * abs(depth)) and (spot := _free_spot(t, room)):
        level.engravings[spot] = Engraving(t.dice.pick(t.catalogue.dungeon.graffiti), "ink")


def add_traps(t: Turn, room: Room) -> None:
    """Only marks them. Their boulders and statues come with the stock."""
    while t.dice.one_in(max(2, 8 - t.level.depth // 6)):
        if spots := masonry.bare_floor(t.level, room.spots()):
            t.level.traps[t.dice.pick(spots)] = Trap(traps.random_trap(t))


def add_closets(t: Turn) -> list[Spot]:
    """Returns the closets that hold no trap."""
    level, plain = t.level, []
    lurking: dict[TrapKind, bool] = {
        "level teleporter": level.depth >= 16 and "no-teleport" not in level.flags,
        "trap door": 6 <= level.depth <= 24 and depths.can_fall(t),
    }
    for _ in range(t.dice.die(len(level.rooms) // 2 + 1)):
        kind = next((kind for kind, due in lurking.items() if due and t.dice.one_in(6)), None)
        closet = corridors.dig_closet(t.dice, level, secret=kind is not None or t.dice.chance(3, 4))
        if closet and kind:
            lurking[kind] = False
            level.traps[closet] = Trap(kind)
        elif closet:
            plain.append(closet)
    return plain
