"""Saddling a cockatrice, and bagging its corpse."""

import pytest

from support.scenes import BESIDE, scene

pytestmark = pytest.mark.parametrize("gloves", [[], ["leather gloves"]], ids=["bare", "gloved"])


def test_trying_to_saddle_one_is_touching_it(gloves):
    s = scene(BESIDE, x="tame cockatrice", carrying=["saddle"], wearing=gloves).freeze().keys("aal")
    assert "wrong shape" in s.said if gloves else s.ending.petrified


def test_putting_a_corpse_in_a_bag_is_touching_it(gloves):
    s = scene(carrying=["sack", "cockatrice corpse"], wearing=gloves).keys("aasb")
    assert s.item("a").contents if gloves else s.ending.petrified


def test_taking_it_out_is_too(gloves):
    s = scene(carrying=["sack", "cockatrice corpse"], wearing=gloves)
    corpse = s.item("b")
    s.you.pack.remove(corpse)
    s.item("a").contents.append(corpse)
    s.keys("aao,\n")
    assert not s.item("a").contents if gloves else s.ending.petrified
