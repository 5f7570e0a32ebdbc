"""What the screen shows at the end of the way."""

import pytest

from palehorse.rules.core import knowledge
from palehorse.ui.config.settings import Settings
from palehorse.ui.screen import COLUMNS, Screen
from palehorse.ui.status import StatusRows
from support.places import emptied, stand, visit
from support.scenes import scene


@pytest.mark.parametrize(("plane", "medium"), [("air", "open air"), ("water", "water")])
def test_open_sky_and_open_water_have_no_walls(plane, medium):
    s, edge = emptied(visit(plane, race="etherealoid")), 10 * 80
    knowledge.look_around(stand(s, edge + 1).game.context())
    chart = s.game.view.chart
    assert "terrain wall" not in {glyph.what for glyph in chart.glyphs()}
    assert chart.describe_ground(edge) == medium


@pytest.mark.parametrize("length", range(20, 37))
def test_the_last_condition_stops_short_of_the_corner_that_a_terminal_leaves_empty(length):
    status = scene().status._replace(place="P" * length, conditions=("Stun", "Fly"))
    screen = Screen(COLUMNS, 24)
    StatusRows().draw(screen, status, Settings(), None)
    assert "Stun Fly" in screen.text()[-1][: COLUMNS - 1]


def test_one_who_cannot_bear_the_bell_is_told_where_it_can_be_rung():
    s = scene(race="vampire", carrying=["Bell of Opening", "silver bell"])
    assert "where the floor vibrates" in s.keys("aa").said
    assert "can't bear it" in s.keys("ab").said and "vibrates" not in s.said
