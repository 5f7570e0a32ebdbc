"""The passes by which a stratum reshapes a level's plain rooms."""

from collections.abc import Callable

from palehorse.content.maps import TERRAINS
from palehorse.content.schema.strata import Shaping
from palehorse.content.terrain import Terrain
from palehorse.dice import Dice
from palehorse.levelgen.masonry import Site, across, is_on_a_rim, wall_of
from palehorse.state.geometry import (
    INSIDE,
    STEPS,
    STRAIGHT,
    WIDTH,
    Spot,
    Step,
    X,
    Y,
    around,
    block,
    by_distance,
    disc,
    spot_at,
)
from palehorse.state.level import Level

_STAGGER = 2
"""No pool is within so many steps of where a hero comes into a room."""
_GLOW = 3
_BESIDE_A_PASSAGE = (Terrain.STONE, Terrain.WALL, Terrain.CORRIDOR)


def shape(dice: Dice, level: Level, passes: tuple[Shaping, ...], closets: list[Spot]) -> list[Spot]:
    """After the stairs, nooks and special rooms have been sited, and before the furniture.

    Returns the floor that has floor all round it, where even a boulder is in nobody's way.
    """
    spared = {*level.stairs, *level.traps, *level.engravings, *level.piles}
    for room in level.rooms:
        spared.update(room.spots(margin=1) if room.theme else ())
    spared.update(level.vault.spots(margin=3) if level.vault else ())
    plain = [room for room in level.rooms if room.is_ordinary and not room.theme]
    sites = [Site(level, room, spared, closets) for room in plain]
    for each in passes:
        for site in sites:
            if dice.chance(each.percent, 100):
                _PASSES[each.kind](dice, site, each)
    for site in sites:
        site.finish()
    return [spot for site in sites for spot in site.floor if site.is_open(spot)]


def _grow(dice: Dice, site: Site, how: Shaping) -> None:
    """Half as far north and south, since a square is drawn twice as tall as it is wide."""
    for side in STRAIGHT:
        for _ in range(how.size if abs(side) == 1 else (how.size + 1) // 2):
            if not _push(site, side):
                break


def _push(site: Site, side: Step) -> bool:
    """Move a wall out by a square, and its doors along their corridors."""
    level, room, old = site.level, site.room, wall_of(site.room, side)
    ends = [old[0] - across(side), old[-1] + across(side)]
    is_faced = all(spot - side in site.floor for spot in old)
    if not (is_faced and all(_gives_way(site, spot, side) for spot in (*ends, *old))):
        return False
    for door in [spot for spot in old if spot in site.doors]:
        moved = door + side
        level.terrain[moved], level.lit[moved] = level.terrain[door], site.is_lit
        site.doors[moved], site.walls[moved] = site.doors.pop(door), None
        if door in level.fixtures:
            level.fixtures[moved] = level.fixtures.pop(door)
    site.carve(old)
    room.left, room.right = min(room.left, X[old[0]]), max(room.right, X[old[-1]])
    room.top, room.bottom = min(room.top, Y[old[0]]), max(room.bottom, Y[old[-1]])
    return True


def _gives_way(site: Site, wall: Spot, side: Step) -> bool:
    terrain, new = site.level.terrain, wall + side
    if not INSIDE[wall] or not INSIDE[new] or wall not in site.walls:
        return False
    if wall in site.spared or new in site.spared:
        return False
    if wall in site.doors:
        is_a_door = terrain[wall] not in (Terrain.WALL, Terrain.BARS)
        return is_a_door and terrain[new] == terrain[new + side] == Terrain.CORRIDOR
    return terrain[new] == Terrain.STONE and terrain[new + side] != Terrain.WALL


def _cut_corners(dice: Dice, site: Site, how: Shaping) -> None:
    """Each is cut less deep, or not at all, if a door or a staircase is in the way."""
    room = site.room
    deepest = min(how.size, (room.bottom - room.top) // 2, (room.right - room.left) // 3)
    for x, east in ((room.left, 1), (room.right, -1)):
        for y, south in ((room.top, WIDTH), (room.bottom, -WIDTH)):
            for depth in range(deepest):
                cut = [spot_at(x, y) + n * east + (depth - n) * south for n in range(depth + 1)]
                if not all(map(site.is_free, cut)):
                    break
                for spot in cut:
                    site.fill(spot)


def _add_apse(dice: Dice, site: Site, how: Shaping) -> None:
    for side in dice.shuffled(STRAIGHT):
        wall = [spot for spot in wall_of(site.room, side) if spot - side in site.floor]
        margin = max(1, (len(wall) - 2 * how.size - 1) // 2)
        mouth = wall[margin:-margin]
        bay = [spot + n * side for n in range(how.size) for spot in mouth[n : len(mouth) - n]]
        if bay and _is_straight(mouth, side) and all(map(site.can_carve, bay)):
            site.carve(bay)
            return


def _is_straight(wall: list[Spot], side: Step) -> bool:
    return wall[-1] - wall[0] == (len(wall) - 1) * across(side)


def _set_pillars(dice: Dice, site: Site, how: Shaping) -> None:
    """In two rows, or one down a narrow room, and alike from either end."""
    room = site.room
    if room.bottom - room.top < 2:
        return
    inset = 1 if room.bottom - room.top != 3 else 0
    rows = (room.top + 1, room.bottom - 1) if inset else (room.top + 1,)
    west = range(room.left + 2, (room.left + room.right) // 2 + 1, how.size + 1)
    for y in rows:
        for x in west:
            for spot in (spot_at(x, y), spot_at(room.left + room.right - x, y)):
                if site.is_open(spot):
                    site.fill(spot, TERRAINS[how.terrain or "wall"])


def _flood_an_edge(dice: Dice, site: Site, how: Shaping) -> None:
    level, edge = site.level, _out_of_the_way(site, site.edge())
    if edge:
        source = dice.pick(edge)
        near = set(block(source, how.size))
        for spot in by_distance([spot for spot in edge if spot in near], source):
            site.fill(spot, TERRAINS[how.terrain or "water"])
            level.lit[spot] |= level.terrain[spot] == Terrain.LAVA


def _out_of_the_way(site: Site, spots: list[Spot]) -> list[Spot]:
    """Of a hero who staggers in, or walks blindly on from a door."""
    ways = [*site.doors, *(stair for stair in site.level.stairs if stair in site.floor)]
    near = {spot for way in ways for spot in block(way, _STAGGER)}
    rows = {Y[door] for door, side in site.doors.items() if abs(side) == 1}
    columns = {X[door] for door, side in site.doors.items() if abs(side) == WIDTH}
    return [s for s in spots if s not in near and Y[s] not in rows and X[s] not in columns]


def _add_vent(dice: Dice, site: Site, how: Shaping) -> None:
    """No step leads into it, so nobody who is blind or confused can fall in."""
    for side in dice.shuffled(STRAIGHT):
        wall = wall_of(site.room, side)
        start = dice.below(max(1, len(wall) - how.size + 1))
        bars = wall[start : start + how.size]
        ends = (bars[0] - across(side), bars[-1] + across(side))
        hollow = [spot + side for spot in (ends[0], *bars, ends[1])]
        is_sound = all(spot in site.walls for spot in (*ends, *bars))
        is_faced = is_sound and all(spot - side in site.floor for spot in bars)
        if is_faced and all(_is_walled_off(site, spot) for spot in hollow):
            _open_vent(site, bars, hollow, side, TERRAINS[how.terrain or "lava"])
            return


def _is_walled_off(site: Site, spot: Spot) -> bool:
    return site.can_carve(spot) and not any(spot + step in site.floor for step in STEPS)


def _open_vent(
    site: Site, bars: list[Spot], hollow: list[Spot], side: Step, terrain: Terrain
) -> None:
    level = site.level
    hollow += [spot + 2 * side for spot in bars if _is_walled_off(site, spot + 2 * side)]
    site.carve(hollow, terrain)
    site.carve(bars, Terrain.BARS)
    level.pockets += hollow
    lining = [near for spot in hollow for near in around(spot)]
    site.spared.update(lining, [spot - side for spot in bars])
    for spot in (*hollow, *lining, *disc(bars[0], _GLOW)) if terrain == Terrain.LAVA else ():
        level.lit[spot] |= spot in site.floor or spot in site.walls or spot in site.hollows


def _erode(dice: Dice, site: Site, how: Shaping) -> None:
    """Bites out of the walls and falls of rock, each a few squares long, at random."""
    floor, edge = site.floor, site.edge()
    for _ in range(how.size * len(edge) // 8 + 2):
        spot = dice.pick(edge)
        side = next((s for s in STRAIGHT if spot + s in site.walls), 0) if spot in floor else 0
        if not side:
            continue
        run = [spot + n * across(side) for n in range(-dice.below(2), dice.die(2))]
        if site.can_carve(spot + side) and not dice.one_in(4):
            for bite in [each + side for each in run if each in floor]:
                if bite in site.walls and site.can_carve(bite) and is_on_a_rim(bite, floor):
                    site.carve([bite])
                    edge.append(bite)
        else:
            for fall in run[:2]:
                if fall + side in site.walls and fall - side in floor and fall - 2 * side in floor:
                    site.fill(fall)


def _widen(dice: Dice, site: Site, how: Shaping) -> None:
    """One stretch, since a corridor that forks at every step cannot be run along."""
    if not site.doors:
        return
    terrain, (door, side) = site.level.terrain, dice.pick(list(site.doors.items()))
    path = [door + side]
    for _ in range(3 * how.size):
        onward = (path[-1] + step for step in STRAIGHT if INSIDE[path[-1]])
        spot = next((s for s in onward if terrain[s] == Terrain.CORRIDOR and s not in path), None)
        if spot is None:
            break
        path.append(spot)
    for spot in [each + step for each in path[1:] for step in STRAIGHT]:
        if site.is_rock(spot) and dice.chance(2, 3) and _joins_nothing(site, spot):
            terrain[spot] = Terrain.CORRIDOR


def _joins_nothing(site: Site, spot: Spot) -> bool:
    """So that a closet stays a closet, and what is secret stays so."""
    terrain, near = site.level.terrain, around(spot)
    if not INSIDE[spot] or any(terrain[each] not in _BESIDE_A_PASSAGE for each in near):
        return False
    return is_on_a_rim(spot, [each for each in near if terrain[each] == Terrain.CORRIDOR])


_PASSES: dict[str, Callable[[Dice, Site, Shaping], None]] = {
    "grow": _grow,
    "corners": _cut_corners,
    "apse": _add_apse,
    "pillars": _set_pillars,
    "pool": _flood_an_edge,
    "vent": _add_vent,
    "erode": _erode,
    "widen": _widen,
}
