"""Which conducts a meal breaks."""

import pytest

from support.bouts import shows
from support.scenes import scene

DIETS = ("vegan", "vegetarian")


@shows("meaty")
@pytest.mark.parametrize(
    ("meal", "broken"),
    [
        ("glob of black pudding", ["vegan", "vegetarian"]),
        ("glob of brown pudding", ["vegan"]),
        ("flesh golem corpse", ["vegan", "vegetarian"]),
        ("lichen corpse", []),
        ("egg", ["vegan"]),
    ],
)
def test_a_meal_breaks_the_diets_that_forbid_it(meal, broken):
    s = scene(carrying=[meal]).keys("ea")
    assert [diet for diet in DIETS if diet in s.world.breaches] == broken
