"""What the invocation raises round the stairs."""

from palehorse.content.terrain import Terrain
from palehorse.rules.core import items
from palehorse.rules.making import items as new_items
from palehorse.rules.making import monsters
from palehorse.state.geometry import spot_at
from palehorse.state.level import Trap
from support import wayfaring as way

RAISED = """
.............
.}}}}}}}}}}}.
.}}}}}}}}}}}.
.}}.......}}.
.}}..^^^..}}.
.}}..^>^..}}.
.}}..^^^..}}.
.}}.......}}.
.}}}}}}}}}}}.
.}}}}}}}}}}}.
............."""
SYMBOLS = {Terrain.FLOOR: ".", Terrain.WATER: "}", Terrain.DOWN_STAIRS: ">"}


def test_it_clears_the_ground_for_fire_an_island_and_a_moat():
    s = way.at_the_square("human", 30)
    t, here = s.game.context(), s.you.spot
    for across in (2, 4):
        s.level.shape(here + across, Terrain.FLOOR)
        items.place(t, here + across, new_items.plain(t, "boulder"))
    s.level.traps[here - 2] = Trap("pit")
    level = way.perform_the_rite(s).level
    rows = [[here + spot_at(x, y) for x in range(-6, 7)] for y in range(-5, 6)]
    drawn = [
        "".join("^" if at in level.traps else SYMBOLS[level.terrain[at]] for at in row)
        for row in rows
    ]
    assert drawn == RAISED.split() and not any(level.has_boulder(at) for row in rows for at in row)
    assert level.traps[here + 1].kind == "fire trap" and level.traps[here + 1].seen


def test_a_walker_where_the_moat_comes_drowns_and_a_flier_does_not():
    s = way.at_the_square("human", 30)
    t = s.game.context()
    for name, across in (("jackal", 4), ("raven", -4)):
        s.level.shape(s.you.spot + across, Terrain.FLOOR)
        s.level.piles.pop(s.you.spot + across, None)
        monsters.summon(t, name, s.you.spot + across)
    way.perform_the_rite(s.freeze())
    assert s.monster("raven") and not s.monster("jackal")
