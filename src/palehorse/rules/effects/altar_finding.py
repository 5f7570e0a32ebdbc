"""Being shown the way to an altar."""

from palehorse.content.terrain import DOORS, LIQUIDS, OPEN, Terrain
from palehorse.rules.context import Context
from palehorse.rules.effects import detection
from palehorse.rules.effects.use import Use
from palehorse.rules.events import Mark, Vision
from palehorse.rules.queries.attributes import own_god
from palehorse.state.geometry import INSIDE, STRAIGHT, Spot, X, Y

_AHEAD = 8
"""Within so many columns, it is neither to the east nor to the west."""


def show_altar(t: Context, use: Use) -> None:
    """One of the hero's god's goes on their map, with the way to it."""
    level = t.level
    altars = [spot for spot in level.fixtures if level.terrain[spot] == Terrain.ALTAR]
    altar = next((spot for spot in altars if level.fixtures[spot].god == t.hero.alignment), None)
    if altar is None:
        use.fizzle(t, "You feel far from your god.")
        return
    way = _way_to(t, altar)
    detection.chart(t, [*way, altar])
    if altar not in level.memory.altars:
        level.memory.altars.append(altar)
    marks = (*(Mark(spot, "*", "yellow") for spot in way), Mark(altar, "_", "yellow"))
    t.events.append(Vision(f"The altar of {own_god(t)} is {_bearing(t.you.spot, altar)}.", marks))
    use.reveal(t)


def _bearing(here: Spot, there: Spot) -> str:
    across = X[there] - X[here]
    if abs(across) > _AHEAD:
        return "to the east" if across > 0 else "to the west"
    return "to the south" if Y[there] > Y[here] else "to the north"


def _way_to(t: Context, goal: Spot) -> list[Spot]:
    """On foot, through any door. It is empty if there is none."""
    onward, frontier = {goal: goal}, [goal]
    for here in frontier:
        for spot in (here + step for step in STRAIGHT):
            terrain = t.level.terrain[spot]
            is_firm = (OPEN[terrain] and terrain not in LIQUIDS) or terrain in DOORS
            if INSIDE[spot] and is_firm and spot not in onward:
                onward[spot] = here
                frontier.append(spot)
    way, spot = [], onward.get(t.you.spot, goal)
    while spot != goal:
        way.append(spot)
        spot = onward[spot]
    return way
