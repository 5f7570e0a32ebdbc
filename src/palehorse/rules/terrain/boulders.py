"""Boulders: filling things with them, teleporting them, and breaking them."""

from palehorse.content.terrain import LIQUIDS, Terrain
from palehorse.rules.context import Cause, Context
from palehorse.rules.core import death, items, scruples
from palehorse.rules.hazards import revival, teleport
from palehorse.rules.laws import sokoban
from palehorse.rules.making import items as new_items
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.traits import is_airborne
from palehorse.rules.queries.words.messages import show
from palehorse.state.creature import Creature
from palehorse.state.geometry import Spot

_FILLABLE = ("pit", "spiked pit", "hole", "trap door")


def plug(t: Context, spot: Spot) -> bool:
    """What a boulder does on reaching a square. Returns whether that used it up."""
    level = t.level
    if level.terrain[spot] in LIQUIDS:
        _plug_liquid(t, spot)
        return True
    trap = level.traps.get(spot)
    if trap is None or trap.kind not in _FILLABLE:
        return False
    show(t, spot, f"The boulder fills the {trap.kind}.", unseen="You hear a boulder drop.")
    del level.traps[spot]
    sokoban.check_solved(t)
    if who := ground.creature_at(t, spot):
        who.trapped = 0
    items.bury_pile(t, spot)
    return True


def _plug_liquid(t: Context, spot: Spot) -> None:
    is_water = t.level.terrain[spot] == Terrain.WATER
    if not t.dice.chance(9 if is_water else 1, 10):
        show(t, spot, "The boulder sinks without a trace.", unseen="You hear a heavy splash.")
        return
    liquid = "water" if is_water else "lava"
    show(
        t,
        spot,
        f"The boulder fills the {liquid}. You could cross now.",
        unseen="You hear a heavy splash.",
    )
    t.level.shape(spot, Terrain.FLOOR)
    swimmer = t.level.monsters.get(spot)
    if swimmer and not is_airborne(t, swimmer):
        death.kill(t, swimmer, Cause("crushed by a boulder"))
    items.bury_pile(t, spot)


def whisk_away(t: Context, spot: Spot) -> bool:
    """Let a teleporter take the boulder that has come onto it. Returns whether it did."""
    trap, level = t.level.traps.get(spot), t.level
    if trap is None or not level.has_boulder(spot):
        return False
    boulder = level.piles[spot][-1]
    if trap.kind == "teleportation trap":
        teleport.scatter(t, boulder, spot)
    elif trap.kind != "level teleporter" or not teleport.banish(t, boulder, spot):
        return False
    trap.seen |= show(t, spot, "The boulder vanishes!")
    return True


def smash(t: Context, spot: Spot, by: Creature | None = None) -> bool:
    """Break any boulders and statues on a square. Returns whether the hero saw it."""
    trap = t.level.traps.get(spot)
    if trap and trap.kind == "statue trap":
        del t.level.traps[spot]
        revival.animate_statue(t, spot)
    seen = False
    for item in items.pile_at(t, spot):
        if t.kind(item).category == "boulder":
            seen = show(t, spot, f"The {item.kind} falls apart.", unseen="You hear rock crumble.")
            if item.kind == t.staples.boulder:
                sokoban.judge(t, by)
            scruples.deface(t, item, by)
            for inner in items.lift(t, spot, item).contents:
                items.drop(t, spot, inner)
            items.drop(t, spot, new_items.plain(t, t.staples.rock, t.dice.between(7, 66)))
    return seen
