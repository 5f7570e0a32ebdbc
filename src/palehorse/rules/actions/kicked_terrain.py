"""What doors, walls and furniture do when they are kicked."""

from collections.abc import Callable

from palehorse.content.terrain import OPEN, Terrain
from palehorse.rules.context import Context
from palehorse.rules.core import items, scruples, training
from palehorse.rules.equipment import erosion
from palehorse.rules.features import coals, sinks, thrones, trees
from palehorse.rules.laws import watch
from palehorse.rules.making import items as new_items
from palehorse.rules.queries.attributes import attribute, lucky, vigour
from palehorse.rules.queries.traits import has
from palehorse.rules.religion import altars
from palehorse.rules.terrain import doors
from palehorse.state.geometry import Spot


def is_empty_space(t: Context, spot: Spot) -> bool:
    """A levitator's foot passes over the furniture."""
    terrain = t.level.terrain[spot]
    if not OPEN[terrain] or terrain == Terrain.UP_STAIRS:
        return False
    return terrain not in _KICKS or has(t, t.you, "levitation")


def kick(t: Context, spot: Spot) -> bool:
    """Returns whether the hero's foot came off well, as does each of these."""
    answer = _KICKS.get(t.level.terrain[spot])
    return answer is not None and answer(t, spot)


def _door(t: Context, spot: Spot) -> bool:
    if has(t, t.you, "levitation"):
        return False
    training.exercise(t, "dex")
    training.exercise(t, "str")
    if lucky(t, 35) >= vigour(t) + attribute(t, "dex") * has(t, t.you, "martial-kicks"):
        t.say("WHAMM!!")
        watch.witness(t, "Stop kicking that door!")
        return True
    if doors.is_trapped(t, spot):
        doors.blow_up(t, t.you, spot)
    elif attribute(t, "str") > 18 and t.dice.one_in(5):
        t.say("As you kick the door, it shatters to pieces!")
        doors.become(t, spot, Terrain.DOORWAY)
    else:
        t.say("As you kick the door, it crashes open!")
        doors.become(t, spot, Terrain.BROKEN_DOOR)
    watch.witness(t)
    return True


def _secret_way(t: Context, spot: Spot) -> bool:
    if has(t, t.you, "levitation") or t.dice.below(30) >= vigour(t):
        return False
    doors.reveal(t, spot)
    t.say("Crash! Your kick uncovers a secret way!")
    holds = t.level.is_locked(spot) and not doors.is_trapped(t, spot)
    if t.level.terrain[spot] == Terrain.CLOSED_DOOR and not holds:
        doors.swing_open(t, t.you, spot)
    return True


def _altar(t: Context, spot: Spot) -> bool:
    altars.insult(t, spot)
    return not t.dice.one_in(3)


def _fountain(t: Context, spot: Spot) -> bool:
    t.say("You kick the fountain.")
    if t.dice.one_in(3):
        return False
    if t.dice.chance(2, 3):
        erosion.erode(t, t.you.using("boots"), "rust", t.you)
    return True


def _headstone(t: Context, spot: Spot) -> bool:
    if not t.dice.one_in(4):
        return False
    t.say("The headstone keels over, and breaks.")
    training.abuse(t, "wis")
    scruples.offend(t, "toppling")
    t.level.shape(spot, Terrain.FLOOR)
    t.level.engravings.pop(spot, None)
    t.level.fixtures.pop(spot, None)
    items.place(t, spot, new_items.plain(t, t.staples.rock))
    return True


_KICKS: dict[int, Callable[[Context, Spot], bool]] = {
    Terrain.CLOSED_DOOR: _door,
    Terrain.SECRET_DOOR: _secret_way,
    Terrain.SECRET_CORRIDOR: _secret_way,
    Terrain.TREE: trees.kick,
    Terrain.THRONE: thrones.kick,
    Terrain.SINK: sinks.kick,
    Terrain.ALTAR: _altar,
    Terrain.FOUNTAIN: _fountain,
    Terrain.FORGE: coals.kick,
    Terrain.COLD_FORGE: lambda t, spot: False,
    Terrain.GRAVE: _headstone,
}
