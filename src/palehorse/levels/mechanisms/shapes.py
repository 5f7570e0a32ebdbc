"""The ground that a mechanism changes, which never shuts the hero or a pet in for good."""

from palehorse.content.maps import TERRAINS
from palehorse.content.terrain import LIQUIDS, OPEN, Terrain
from palehorse.levelgen import walls
from palehorse.rules.context import Context
from palehorse.rules.core import knowledge, movement
from palehorse.rules.queries.places import ground
from palehorse.state import geometry
from palehorse.state.geometry import Spot
from palehorse.state.level import Level, Works

LONGEST_SHUT = 100
"""In turns."""
_FOOTING = frozenset(terrain for terrain in Terrain if OPEN[terrain]) - LIQUIDS - {Terrain.AIR}
_PASSABLE = _FOOTING | {Terrain.CLOSED_DOOR, Terrain.SECRET_DOOR, Terrain.SECRET_CORRIDOR}


def carry_out(t: Context, works: Works, shapes: dict[str, str]) -> None:
    level, closed = t.level, dict[Spot, int]()
    for mark, name in shapes.items():
        for spot in works.marks.get(mark, ()):
            was = level.terrain[spot]
            if _shape(t, spot, TERRAINS[name]) and was in _PASSABLE:
                closed[spot] = was
            if TERRAINS[name] in _PASSABLE:
                closed.pop(spot, None)
                works.shut.pop(spot, None)
    if closed:
        _mind_the_shut_in(t, works, closed)
    if shapes:
        walls.orient_walls(level)


def relent(t: Context, works: Works) -> None:
    still_shut = {s: was for s, was in works.shut.items() if t.level.terrain[s] not in _PASSABLE}
    works.shut = {}
    if still_shut:
        t.alert("The way is open again.")
    for spot, was in still_shut.items():
        # A door that a phasing body stands in could not be shut on it.
        _shape(t, spot, Terrain(was) if was in _FOOTING else Terrain.DOORWAY)
    walls.orient_walls(t.level)


def _shape(t: Context, spot: Spot, terrain: Terrain) -> bool:
    """Nothing is walled in or dropped into a flood, and a way to another level stays."""
    level, who = t.level, ground.creature_at(t, spot)
    was = level.terrain[spot]
    is_wedged = terrain not in _FOOTING and (who or spot in level.piles or spot in level.traps)
    if was == terrain or is_wedged or spot in level.stairs or not geometry.INSIDE[spot]:
        return False
    level.fixtures.pop(spot, None)
    if was == Terrain.GRAVE or terrain not in _FOOTING:
        level.engravings.pop(spot, None)
    level.shape(spot, terrain)
    level.lit[spot] |= terrain == Terrain.LAVA
    if terrain in LIQUIDS:
        _show_the_flood(t, spot)
    if who and who.spot == spot and was not in _FOOTING:
        who.trapped = 0
        movement.settle(t, who, "careful")
    return True


def _show_the_flood(t: Context, spot: Spot) -> None:
    """Or the blind would trust a path that has gone."""
    if t.level.memory.terrain[spot] != Terrain.UNSEEN or geometry.adjacent(spot, t.you.spot):
        knowledge.note_terrain(t, spot)


def _mind_the_shut_in(t: Context, works: Works, closed: dict[Spot, int]) -> None:
    for who in [t.you, *(who for who in t.level.monsters.values() if who.pet)]:
        if bounds := _what_shuts_in(t.level, who.spot, closed):
            works.shut |= {spot: closed[spot] for spot in bounds}
            works.shut_at = t.world.turn
            if who is t.you:
                t.alert("You are shut in, though not for ever.")


def _what_shuts_in(level: Level, start: Spot, closed: dict[Spot, int]) -> list[Spot]:
    """Those of the closed squares that lie in the way, if no way off the level is left."""

    def leads_off(spot: Spot) -> bool:
        return spot in level.stairs or (spot in level.traps and bool(level.traps[spot].leads_to))

    if any(map(leads_off, walls.region(start, lambda spot: level.terrain[spot] in _PASSABLE))):
        return []
    before = walls.region(start, lambda spot: level.terrain[spot] in _PASSABLE or spot in closed)
    return [spot for spot in before if spot in closed]
