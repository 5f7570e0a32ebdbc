"""What the elements do to a square that they pass over."""

from palehorse.content.terms import Element
from palehorse.content.terrain import LIQUIDS, Terrain
from palehorse.rules.context import Context
from palehorse.rules.core import items, movement
from palehorse.rules.hazards import elements
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.words import figments
from palehorse.rules.queries.words.messages import show, show_once
from palehorse.rules.terrain import doors, forges, water
from palehorse.state import geometry
from palehorse.state.geometry import Spot
from palehorse.state.level import Trap

_DOOR_FATES: dict[Element, tuple[str, Terrain]] = {
    "fire": ("The door burns away!", Terrain.DOORWAY),
    "cold": ("The door freezes and shatters!", Terrain.DOORWAY),
    "shock": ("The door splinters!", Terrain.BROKEN_DOOR),
    "disintegration": ("The door disintegrates!", Terrain.DOORWAY),
}
_ALL = 99


def sweep(t: Context, spot: Spot, element: Element) -> int:
    """Returns how much of a ray's range that used up."""
    level = t.level
    if level.terrain[spot] == Terrain.SECRET_DOOR:
        doors.reveal(t, spot)
        show(t, spot, "A secret door shows itself.")
    terrain = level.terrain[spot]
    if terrain == Terrain.CLOSED_DOOR:
        text, remains = _DOOR_FATES.get(element, ("The door absorbs it.", Terrain.CLOSED_DOOR))
        show(t, spot, text)
        if remains != Terrain.CLOSED_DOOR:
            doors.become(t, spot, remains)
        return _ALL
    if element == "fire":
        return _heat(t, spot)
    if element == "cold" and terrain in LIQUIDS:
        water.freeze(t, spot)
        return 3
    if element == "cold" and terrain == Terrain.FORGE:
        forges.quench(t, spot)
        return 3
    if element == "acid":
        dissolve_bars(t, spot)
    return 0


def dissolve_bars(t: Context, spot: Spot) -> None:
    hard = "hard-walls" in t.level.flags or t.level.is_hard(spot)
    if t.level.terrain[spot] == Terrain.BARS and not hard:
        show(t, spot, "The iron bars dissolve!")
        t.level.shape(spot, Terrain.DOORWAY)


def _heat(t: Context, spot: Spot) -> int:
    level = t.level
    elements.burn_floor(t, spot)
    if spot in level.traps and level.traps[spot].kind == "web" and not level.traps[spot].tough:
        show(t, spot, "The web burns away.")
        del level.traps[spot]
        if who := ground.creature_at(t, spot):
            who.trapped = 0
    if level.terrain[spot] == Terrain.ICE:
        water.melt(t, spot)
    elif level.terrain[spot] == Terrain.WATER:
        _boil(t, spot)
        return 3
    return 0


def _boil(t: Context, spot: Spot) -> None:
    """A lone pool boils dry; a lake or moat only steams."""
    level = t.level
    if "bubbles" in level.flags or any(
        level.terrain[spot + step] == Terrain.WATER for step in geometry.STRAIGHT
    ):
        show_once(
            t, spot, figments.pour(t, "Steam rises from the water."), unseen="You hear a hiss."
        )
        return
    show_once(t, spot, "The pool boils away.", unseen="You hear a hiss.")
    level.shape(spot, Terrain.FLOOR)
    level.traps[spot] = Trap("pit", seen=True)
    items.unearth(t, spot)
    if who := ground.creature_at(t, spot):
        movement.settle(t, who, "plunge")
