"""A meal takes as long as in NetHack 3.6.7.

A human with 12 in every attribute and room for it eats one fresh thing, alone. The turns run until
the player is next asked for a command, so they include passing out from a spoiled corpse.
"""

import pytest

from support.measured import AVERAGE, disagreements, figures, sizes
from support.scenes import scene


def turns_to_eat(food, seed):
    s = scene(carrying=[f"uncursed {food}"], seed=seed, attributes=AVERAGE, depth=1)
    start = s.world.turn
    s.hero.set_nutrition(400)
    return s.keys("ea").world.turn - start


@sizes(20, 300)
@pytest.mark.parametrize("figure", figures("meal"))
def test_a_meal_takes_as_long_as_in_nethack(figure, size):
    turns = [turns_to_eat(figure.removesuffix(": turns"), seed) for seed in range(size)]
    assert disagreements("meal", {figure: turns}) == []
