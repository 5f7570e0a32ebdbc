"""Holes in walls and floors, by pick, wand or claw."""

from palehorse.content.terrain import DOOR_FRAMES, FORGES, LIQUIDS, STAIRS, WALLS, Terrain
from palehorse.rules.context import Context
from palehorse.rules.core import items, movement, scruples
from palehorse.rules.making import items as new_items
from palehorse.rules.making import monsters
from palehorse.rules.queries.places import depths, ground
from palehorse.rules.queries.places.sight import can_see
from palehorse.rules.queries.words import figments
from palehorse.rules.queries.words.messages import show, show_once
from palehorse.rules.rolls.combat import takes_effect
from palehorse.rules.terrain import bridges, doors, forges, water
from palehorse.state import geometry
from palehorse.state.geometry import INSIDE, Spot
from palehorse.state.level import Trap

_STONE = (Terrain.STONE, Terrain.SECRET_CORRIDOR)
_UNYIELDING = STAIRS | {Terrain.THRONE, Terrain.ALTAR, Terrain.BUBBLE}


def is_diggable(t: Context, spot: Spot) -> bool:
    terrain = t.level.terrain[spot]
    if terrain in (Terrain.CLOSED_DOOR, Terrain.SECRET_DOOR):
        return True
    solid = terrain in WALLS or terrain in _STONE or terrain == Terrain.TREE
    hard = "hard-walls" in t.level.flags or t.level.is_hard(spot)
    return solid and bool(INSIDE[spot]) and not hard


def dig_through(t: Context, spot: Spot) -> None:
    level = t.level
    terrain = level.terrain[spot]
    if terrain in (Terrain.CLOSED_DOOR, Terrain.SECRET_DOOR):
        doors.become(t, spot, Terrain.BROKEN_DOOR)
    elif terrain == Terrain.TREE or not level.has_corridors or "maze" in level.flags:
        level.shape(spot, Terrain.CORRIDOR if terrain in _STONE else Terrain.FLOOR)
    else:
        level.shape(spot, Terrain.CORRIDOR if terrain in _STONE else Terrain.DOORWAY)
    # A third of what the rock holds lies below the level of the floor.
    if spot in level.buried and t.dice.fold(takes_effect, 2, 3):
        items.unearth(t, spot)


def floor_resists(t: Context, spot: Spot) -> str:
    """Why the floor here cannot be dug at all, or "" if it can."""
    trap = t.level.traps.get(spot)
    if not ground.has_floor(t, spot):
        return f"You can't dig {ground.surface(t, spot)}."
    sound = t.level.terrain[spot] in _UNYIELDING or (trap and trap.leads_to)
    if (
        sound
        or bridges.span_at(t, spot)
        or not ground.fits(t, t.you, spot)
        or t.level.has_boulder(spot)
    ):
        return "It is too hard to dig here."
    return ""


def dig_down(t: Context, spot: Spot, right_through: bool) -> None:
    """Open a pit or, where the floor allows, a hole."""
    level = t.level
    if level.terrain[spot] in (Terrain.FOUNTAIN, Terrain.SINK):
        burst_pipes(t, spot)
        return
    if level.terrain[spot] in FORGES:
        forges.wreck(t, spot)
    if level.terrain[spot] == Terrain.GRAVE:
        _open_grave(t, spot)
    items.unearth(t, spot)
    level.engravings.pop(spot, None)
    if liquid := _seepage(t, spot):
        show_once(t, spot, "The hole fills as fast as it opens!")
        water.flood(t, spot, liquid)
        return
    through = right_through and depths.can_fall(t)
    level.traps[spot] = Trap("hole" if through else "pit", seen=True, own=True)
    show_once(t, spot, "A hole opens in the floor." if through else "A pit opens in the floor.")
    if through and (who := ground.creature_at(t, spot)):
        who.trapped = 0
        movement.settle(t, who, "plunge")
    elif spot == t.you.spot and ground.reaches_floor(t):
        t.you.trapped = t.dice.between(2, 5)


def open_pit(t: Context, spot: Spot, right_through: bool = False) -> None:
    """The floor gives way without warning, under whoever is on it."""
    if not INSIDE[spot] or spot in t.level.traps or floor_resists(t, spot):
        return
    who = ground.creature_at(t, spot)
    dig_down(t, spot, right_through)
    trap = t.level.traps.get(spot)
    if trap:
        trap.seen = can_see(t, spot)
    if who and trap and trap.kind == "pit" and movement.is_here(t, who):
        who.trapped = 0
        movement.settle(t, who, "plunge")


def _seepage(t: Context, spot: Spot) -> Terrain | None:
    if t.level.terrain[spot] == Terrain.ICE:
        return Terrain.WATER
    wet = [t.level.terrain[s] for s in geometry.around(spot) if t.level.terrain[s] in LIQUIDS]
    return Terrain(t.dice.pick(wet)) if wet and not t.dice.one_in(len(wet) + 1) else None


def burst_pipes(t: Context, spot: Spot) -> None:
    """A broken sink becomes a fountain, and a broken fountain floods its surroundings."""
    t.level.fixtures.pop(spot, None)
    if t.level.terrain[spot] == Terrain.SINK:
        show(t, spot, figments.pour(t, "The pipes burst, and water spouts up!"))
        t.level.shape(spot, Terrain.FOUNTAIN)
    else:
        t.level.shape(spot, Terrain.FLOOR)
        gush(t, spot)


def gush(t: Context, spot: Spot) -> None:
    """Scatter pools in a chequer, which leaves every square reachable by diagonals."""
    t.say("Water gushes out across the floor!")
    level = t.level
    for square in geometry.disc(spot, 4):
        chequered = (geometry.X[square] + geometry.Y[square]) % 2 == 0
        if not chequered or square == t.you.spot or level.terrain[square] != Terrain.FLOOR:
            continue
        by_a_door = any(level.terrain[s] in DOOR_FRAMES for s in geometry.around(square))
        near = t.dice.one_in(1 + geometry.steps_between(spot, square))
        if near and not by_a_door and square not in level.traps and not level.has_boulder(square):
            water.flood(t, square, Terrain.WATER)


def _open_grave(t: Context, spot: Spot) -> None:
    t.level.shape(spot, Terrain.FLOOR)
    if spot == t.you.spot:
        scruples.offend(t, "exhuming")
    tenant = t.dice.pick(("", "", *t.staples.grave_tenants, None))
    if tenant == "":
        t.say("You unearth a corpse.")
        items.place(t, spot, new_items.corpse(t, t.catalogue.species[t.staples.human], age=100))
    elif tenant is None:
        t.say("Nobody is in.")
    else:
        t.say("The occupant objects!")
        monsters.spawn(t, monsters.species_like(t, tenant), spot, "hostile")
