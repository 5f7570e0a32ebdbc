"""Exploring waits only for a foe that could get at the hero."""

import pytest

from support.scenes import scene

CAGE = """
    ------------
    |..@.b.x...|
    |....b.....|
    |....b.....|
    ------------"""


@pytest.mark.parametrize(
    ("between", "foe", "refuses"),
    [
        ("floor", "wolf", True),
        ("bars", "wolf", False),
        ("bars", "killer bee", True),
        ("bars", "rust monster", True),
        ("water", "wolf", False),
        ("water", "raven", True),
        ("lava", "soldier", False),
    ],
)
def test_a_foe_that_cannot_come_is_no_bar_to_exploring(between, foe, refuses):
    assert ("so close" in scene(CAGE, b=between, x=foe).keys("v").said) == refuses
