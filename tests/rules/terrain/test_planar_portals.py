"""Who takes the portal of an elemental Plane."""

import pytest

from palehorse.rules.core import movement
from palehorse.state.place import Place
from support.scenes import BESIDE, scene


@pytest.mark.parametrize(("name", "stays"), [("earth elemental", True), ("fire elemental", False)])
def test_a_planes_own_elementals_do_not_take_its_portal(name, stays):
    s = scene(BESIDE, x=[name, "magic portal"], flags=["endgame"])
    (earth,) = (
        Place(branch, floor)
        for branch, plan in s.world.plan.items()
        for floor, design in plan.specials.items()
        if design == "earth"
    )
    s.level.place, s.level.traps[s.at("x")].leads_to = earth, Place(earth.branch, earth.floor + 1)
    t = s.game.context()
    for _ in range(100):
        if who := s.monster():
            movement.settle(t, who, "plunge")
    assert bool(s.monster()) == stays
