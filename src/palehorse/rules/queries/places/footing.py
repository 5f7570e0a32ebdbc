"""Where the hero believes that they can go, given their body and the gear that they know."""

from typing import Final

from palehorse.content.grammar import an
from palehorse.content.terrain import GROUND, LIQUIDS, ROCK, Terrain
from palehorse.rules.context import Context
from palehorse.rules.queries import load
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.stats import conferred
from palehorse.rules.queries.traits import at_least, from_gear, has
from palehorse.rules.queries.words import item_names
from palehorse.state import geometry
from palehorse.state.geometry import DIAGONAL, Spot, Step
from palehorse.state.level import Trap

A_BOULDER: Final = "a boulder"
_NO_FOOTING: Final = LIQUIDS | {Terrain.AIR}
_SEEPED: Final = ROCK | {Terrain.CLOSED_DOOR, Terrain.BARS, Terrain.TREE, Terrain.RAISED_BRIDGE}
_SPOILED_BY_WATER: Final = ("scroll", "spellbook", "potion")


def obstacle(t: Context, spot: Spot) -> str:
    """What would keep the hero from walking onto a square that is no wall, or ""."""
    level, memory = t.level, t.level.memory
    known = memory.terrain[spot]
    if known == Terrain.CLOSED_DOOR and spot in memory.locked and level.is_locked(spot):
        return "a locked door"
    if known in _NO_FOOTING and not _crosses(t, known):
        return GROUND[known].name
    if spot in level.traps and is_feared(t, level.traps[spot]):
        return an(level.traps[spot].kind)
    return A_BOULDER if _recalls_boulder(t, spot) else ""


def is_feared(t: Context, trap: Trap) -> bool:
    if not trap.seen or trap.kind == "vibrating square":
        return False
    aloft = any(has(t, t.you, trait) for trait in ("flies", "levitation", "floats"))
    passed_over = t.catalogue.traps[trap.kind].grounded and aloft
    return not passed_over or "sokoban" in t.level.flags


def _recalls_boulder(t: Context, spot: Spot) -> bool:
    return spot in t.level.memory.items and t.level.memory.items[spot].kind == t.staples.boulder


def _crosses(t: Context, terrain: int) -> bool:
    you = t.you
    if ground.is_above_the_surface(t, you):
        return True
    if terrain != Terrain.WATER:
        return terrain == Terrain.LAVA and has(t, you.mount or you, "lava-proof")
    if you.mount:
        return has(t, you.mount, "swims") or ground.walks_on_water(t, you.mount)
    afloat = t.level.terrain[you.spot] == Terrain.WATER
    if ground.walks_on_water(t, you):
        return afloat or _knows_of_water_walking(t)
    # A swimmer is not sent in with things that a swim would ruin.
    return has(t, you, "swims") and (
        afloat or all(t.kind(item).category not in _SPOILED_BY_WATER for item in you.pack)
    )


def _knows_of_water_walking(t: Context) -> bool:
    return not from_gear(t, t.you, "water-walking") or any(
        item.slot and "water-walking" in conferred(t, item) and item_names.is_known(t, t.kind(item))
        for item in t.you.pack
    )


def passes_through_boulders(t: Context) -> bool:
    return has(t, t.you.mount or t.you, "phases") and "sokoban" not in t.level.flags


def may_seep(t: Context) -> bool:
    """Whether `can_seep` is worth asking."""
    you = t.you
    slim = has(t, you, "serpentine") or not at_least(t, you, "small")
    return slim or has(t, you, "phases") or ground.is_unsolid(t, you)


def can_seep(t: Context, here: Spot, step: Step) -> bool:
    """Whether the step is into something solid that the hero knows of and can pass through."""
    spot = here + step
    if _recalls_boulder(t, spot):
        solid = passes_through_boulders(t)
    else:
        solid = t.level.memory.terrain[spot] in _SEEPED
    passes = solid and ground.fits(t, t.you, spot)
    return passes and (step not in DIAGONAL or cuts_corner(t, here, step))


def cuts_corner(t: Context, here: Spot, step: Step) -> bool:
    """Whether a diagonal step has room, and is one that this body can take."""
    you, known = t.you, t.level.memory.terrain
    if has(t, you, "orthogonal"):
        return False
    if "sokoban" in t.level.flags and all(
        ground.is_solid(t, here + part) for part in geometry.parts(step)
    ):
        return False
    straits = t.level.straits
    if known[here] in straits or known[here + step] in straits:
        return has(t, you, "phases")
    tight = all(
        known[here + part] in ROCK or not known[here + part] for part in geometry.parts(step)
    )
    if not tight or has(t, you, "phases"):
        return True
    narrow = not at_least(t, you, "large") or ground.is_unsolid(t, you)
    return narrow and load.carried(t, you) <= 600
