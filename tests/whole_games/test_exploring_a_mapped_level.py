"""A map is not the same as having been there."""

import pytest

from support.scenes import ESC, scene

TWO_ROOMS = """
    -----    ------
    |@..|    |..x.|
    |....####.....|
    -----    ------"""


@pytest.mark.parametrize("lit", [True, False])
@pytest.mark.parametrize("scroll", ["uncursed", "blessed"])
def test_exploring_visits_what_was_only_mapped(scroll, lit):
    s = scene(TWO_ROOMS, x="apple", carrying=[f"{scroll} scroll of magic mapping"], lit=lit)
    s.keys("ra" + ESC).reload().until("v", lambda s: "nothing more to explore" in s.said, most=6)
    assert s.level.memory.trodden[s.at("x")]


def test_mapping_does_not_send_the_hero_back_to_what_they_have_seen():
    s = scene(TWO_ROOMS, x="floor", carrying=["scroll of magic mapping"]).keys("vvv")
    here = s.you.spot
    assert "nothing more to explore" in s.keys("ra" + ESC + "v").said and s.you.spot == here
