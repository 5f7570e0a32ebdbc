"""A prayer heals as often as in NetHack 3.6.7.

A human with 12 in every attribute, Luck 0 and 2 hit points of 40 prays, alone and off any altar.
"""

import re

import pytest

from support.measured import AVERAGE, disagreements, figures, sizes
from support.scenes import scene


def is_healed(seed, record, timeout, luck=0):
    s = scene(seed=seed, attributes=AVERAGE, hp=40, depth=1).wounded(2)
    s.hero.faith.record, s.hero.faith.prayer_timeout, s.hero.luck = record, timeout, luck
    return s.keys("#pray\ny").you.hp >= 40


@sizes(40, 600)
@pytest.mark.parametrize("figure", figures("prayer"))
def test_prayer_heals_as_often_as_in_nethack(figure, size):
    record, timeout = map(int, re.search(r"record (\d+), timeout (\d+)", figure).groups())
    healed = [is_healed(seed, record, timeout) for seed in range(size)]
    assert disagreements("prayer", {figure: healed}) == []


def test_good_luck_nearly_always_makes_up_for_a_record_of_0():
    assert sum(is_healed(seed, 0, 0, luck=3) for seed in range(20)) >= 18
