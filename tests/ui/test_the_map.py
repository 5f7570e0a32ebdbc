"""How the map is drawn."""

from palehorse.state.geometry import WIDTH
from palehorse.view.symbols import Look
from support.scenes import ROOM, scene


def test_a_statue_is_drawn_as_its_monster_and_a_boulder_is_not():
    s = scene(ROOM.replace("@...", "@s.b"), s="statue of a plains centaur", b="boulder")
    assert (s.symbol("s"), s.symbol("b")) == ("C", "`")


def test_a_thick_wall_is_drawn_as_its_outline():
    rows = [
        "---------",
        "|1......|",
        "|.-----.|",
        "|.-----.|",
        "|.-----.|",
        "|@......|",
        "---------",
    ]
    s = scene("\n".join(rows))
    s.level.memory.terrain[:] = s.level.terrain
    glyphs, corner = s.game.view.chart.glyphs(Look(lines=True)), s.at("1") + WIDTH + 1
    block = ["".join(g.symbol for g in glyphs[corner + y * WIDTH :][:5]) for y in range(3)]
    assert block == ["┌───┐", "│   │", "└───┘"]
