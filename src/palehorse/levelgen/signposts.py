"""What marks the way into a branch."""

from palehorse.content.schema.places import Entrance
from palehorse.levelgen import placing
from palehorse.rules.context import Context
from palehorse.state.geometry import Spot


def entrances(t: Context) -> list[tuple[Spot, Entrance]]:
    """The stairs and portals on this level that lead into other branches."""
    level, found = t.level, []
    portals = {spot: trap.leads_to for spot, trap in level.traps.items()}
    for spot, to in (portals | level.stairs).items():
        way = t.catalogue.branches[to.branch].entrance if to else None
        if to and way and t.world.plan[to.branch].entered_from == level.place:
            found.append((spot, way))
    return found


def put_up(t: Context) -> None:
    for spot, way in entrances(t):
        placing.follow_at(t, way.place, spot)
