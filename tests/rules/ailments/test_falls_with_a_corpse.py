"""Falling with a cockatrice corpse, and over one."""

import pytest

from support.scenes import BESIDE, scene

CORPSE = "cockatrice corpse"


@pytest.mark.parametrize("shaft", ["hole", "trap door"])
def test_a_wielder_who_falls_through_the_floor_lands_on_it(shaft):
    s = scene(BESIDE, x=shaft, wielding=CORPSE, wearing=["leather gloves"]).keys("l")
    assert s.ending.cause == "petrified by falling on a cockatrice corpse"


@pytest.mark.parametrize("boots", [[], ["low boots"]], ids=["barefoot", "shod"])
def test_a_fumbler_trips_over_it(boots):
    s = scene(BESIDE, x=CORPSE, at_hero=CORPSE, traits=["fumbling"], wearing=boots)
    s.until("lh", lambda s: s.ending or "You trip" in s.said, most=60)
    assert not s.ending if boots else s.ending.petrified
