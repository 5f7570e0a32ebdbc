"""Opening and closing doors."""

from palehorse.content.terrain import Terrain
from palehorse.rules.combat import ambush
from palehorse.rules.context import Context, Refused
from palehorse.rules.core import knowledge
from palehorse.rules.queries import physique
from palehorse.rules.queries.attributes import lucky, vigour
from palehorse.rules.queries.places.sight import is_in_pit
from palehorse.rules.queries.words.sights import see_or_feel
from palehorse.rules.questions import WhichWay
from palehorse.rules.terrain import doors
from palehorse.state.geometry import STEP, Spot

_NOTHING_TO_WORK: dict[int, str] = {
    Terrain.DOORWAY: "This doorway has no door.",
    Terrain.BROKEN_DOOR: "This door is broken.",
    Terrain.OPEN_DOOR: "This door is already open.",
    Terrain.CLOSED_DOOR: "This door is already closed.",
    Terrain.RAISED_BRIDGE: "The drawbridge has no handle on this side.",
    Terrain.LOWERED_BRIDGE: "The drawbridge has no handle on this side.",
}


def _door(t: Context, wanted: Terrain) -> Spot:
    spot = t.you.spot + STEP.get(t.need(WhichWay()), 0)
    if is_in_pit(t):
        raise Refused("You can't reach over the edge of the pit.")
    if (mimic := t.level.monsters.get(spot)) and mimic.facade:
        ambush.blunder_into(t, mimic)
        raise Refused
    knowledge.feel(t, spot)
    if t.level.terrain[spot] != wanted:
        no_door = f"You {see_or_feel(t)} no door there."
        raise Refused(_NOTHING_TO_WORK.get(t.level.terrain[spot], no_door))
    return spot


def open_door(t: Context) -> None:
    pull_open(t, _door(t, Terrain.CLOSED_DOOR))


def pull_open(t: Context, spot: Spot) -> None:
    if not physique.has_hands(t, t.you):
        raise Refused("You can't open a door in this form.")
    if t.level.is_locked(spot):
        if spot not in t.level.memory.locked:
            t.level.memory.locked.append(spot)
        raise Refused("This door is locked.")
    if lucky(t, 20) >= vigour(t):
        t.say("The door resists!")
        return
    t.say("The door opens.")
    doors.swing_open(t, t.you, spot)
    knowledge.feel(t, spot)


def close_door(t: Context) -> None:
    spot = _door(t, Terrain.OPEN_DOOR)
    if doors.is_obstructed(t, spot):
        raise Refused("You are in the way." if spot == t.you.spot else "Something is in the way.")
    if t.dice.below(25) >= vigour(t):
        t.say("The door resists!")
        return
    t.say("The door closes.")
    t.level.shape(spot, Terrain.CLOSED_DOOR)
    knowledge.feel(t, spot)
