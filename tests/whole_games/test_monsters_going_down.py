"""A monster that means to go down is not kept up by its wings or its bulk."""

import pytest

from support.scenes import AHEAD, scene


@pytest.mark.parametrize("form", ["soldier", "winged gargoyle", "hill giant"])
@pytest.mark.parametrize("beside", ["hole", "floor"])
def test_a_hurt_monster_escapes_by_a_hole_that_it_finds_or_digs(form, beside):
    s = scene(AHEAD.replace("x.", "xh"), x=form, h=beside)
    s.arm(*["wand of digging"] * (beside == "floor")).monster().hp = 1
    assert s.until("s", lambda s: s.world.migrants, most=4).monster(form) is None
