"""Single squares behind a room's north or south wall."""

from palehorse.content.terrain import Terrain
from palehorse.levelgen import corridors
from palehorse.levelgen.walls import doors_of
from palehorse.rules.context import Context
from palehorse.rules.core import items
from palehorse.rules.making import items as new_items
from palehorse.rules.making import monsters
from palehorse.rules.queries.places import depths
from palehorse.state.geometry import INSIDE, WIDTH, Spot, Step
from palehorse.state.level import Engraving, Trap

_TRIES = 8
_TO_THE_TREASURY = "ad aerarium"
_SIGNS = {
    "teleportation trap": _TO_THE_TREASURY,
    "level teleporter": _TO_THE_TREASURY,
    "trap door": "Vlad was here",
}


def add(t: Context) -> dict[Spot, Spot]:
    """Returns each closet that has no door, and the square where its door would be."""
    level = t.level
    sealed: dict[Spot, Spot] = {}
    lurking = [Trap("level teleporter")] * (level.depth >= 16 and "no-teleport" not in level.flags)
    lurking += [Trap("trap door")] * (6 <= level.depth <= 24 and depths.can_fall(t))
    for _ in range(t.dice.die(len(level.rooms) // 2 + 1)):
        if trap := next((trap for trap in lurking if t.dice.one_in(6)), None):
            lurking.remove(trap)
            add_trapped(t, trap)
        elif site := _site(t):
            sealed |= _dig_plain(t, *site)
    return sealed


def add_trapped(t: Context, trap: Trap) -> None:
    if site := _site(t):
        wall, outward = site
        _hide(t, wall, outward)
        t.level.traps[wall + outward] = trap
        t.level.engravings[wall - outward] = Engraving(_SIGNS[trap.kind], "dust")


def _site(t: Context) -> tuple[Spot, Step] | None:
    level = t.level
    plain = [room for room in level.rooms if not room.theme]
    for _ in range(_TRIES):
        room, outward = t.dice.pick(plain), t.dice.pick((WIDTH, -WIDTH))
        # A room with one door is mostly left so, or there would be nowhere to keep a shop.
        if len(doors_of(level, room)) == 1 and t.dice.chance(4, 5):
            continue
        walls = corridors.door_sites(level, room, outward)
        if walls and _is_clear(t, wall := t.dice.pick(walls), outward):
            return wall, outward
    return None


def _is_clear(t: Context, wall: Spot, outward: Step) -> bool:
    terrain, closet = t.level.terrain, wall + outward
    in_rock = INSIDE[closet] and terrain[closet] == Terrain.STONE
    return bool(in_rock) and terrain[wall - outward] == Terrain.FLOOR


def _hide(t: Context, wall: Spot, outward: Step) -> None:
    t.level.terrain[wall + outward] = Terrain.SECRET_CORRIDOR
    corridors.hang_door(t.dice, t.level, wall, secret=True)


def _dig_plain(t: Context, wall: Spot, outward: Step) -> dict[Spot, Spot]:
    if t.dice.one_in(4):
        _hide(t, wall, outward)
        return {}
    t.level.terrain[wall + outward] = Terrain.CORRIDOR
    if t.dice.chance(6, 7):
        corridors.hang_door(t.dice, t.level, wall, secret=t.dice.chance(4, 5))
        return {}
    if t.dice.one_in(5):
        t.level.terrain[wall] = Terrain.BARS
    return {wall + outward: wall}


def stock_sealed(t: Context, closet: Spot, wall: Spot) -> None:
    """The scroll is the way out for whoever teleports in."""
    barred = t.level.terrain[wall] == Terrain.BARS
    if barred and t.dice.chance(2, 3) and (prisoner := monsters.random_species(t, "@")):
        items.place(t, closet, new_items.corpse(t, prisoner))
    if "no-teleport" not in t.level.flags:
        items.place(t, closet, new_items.make(t, t.staples.closet_escape))
    if t.dice.one_in(3):
        items.place(t, closet, new_items.random_find(t))
