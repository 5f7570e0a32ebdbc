"""What digging by hand sets off on the Plane of Earth."""

from palehorse.content.terms import by_blessing
from palehorse.content.terrain import Terrain
from palehorse.rules.context import Context
from palehorse.rules.making import monsters
from palehorse.rules.queries.places import ground
from palehorse.rules.rolls.combat import takes_effect
from palehorse.rules.terrain import digging
from palehorse.state import geometry
from palehorse.state.geometry import INSIDE, Spot


def answer_the_pick(t: Context, spot: Spot) -> bool:
    """Returns whether the rock did something other than give way."""
    pick = t.you.using("weapon")
    blessing = pick.blessing if pick else 0
    if t.dice.one_in(3) and monsters.summon(t, t.dice.pick(t.staples.rubble_dwellers), t.you.spot):
        t.alert("The rubble gets up!")
    if not t.dice.fold(takes_effect, *by_blessing(((1, 3), (1, 6), (3, 8)), blessing)):
        return False
    if blessing > 0:
        t.say("The rock falls away all round you.")
        for each in geometry.disc(spot, 2):
            if digging.is_diggable(t, each):
                digging.dig_through(t, each)
    else:
        t.alert("The roof comes down around you!")
        for each in geometry.around(t.you.spot):
            if INSIDE[each] and _is_bare(t, each):
                t.level.shape(each, Terrain.STONE)
    return True


def _is_bare(t: Context, spot: Spot) -> bool:
    return not (spot in t.level.traps or spot in t.level.piles or ground.creature_at(t, spot))
