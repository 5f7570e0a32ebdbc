"""A hero starves as slowly as in NetHack 3.6.7.

A human with 12 in every attribute and 200 nutrition searches, alone, one turn at a time. Each
figure is the turn on which the player is next shown the game after the thing has happened, so a
faint is counted when it ends.
"""

from support.measured import AVERAGE, disagreements, figures, pooled, sizes
from support.scenes import scene

CELL = """
    ---
    |@|
    ---"""


def starve(seed):
    s, found = scene(CELL, seed=seed, attributes=AVERAGE, depth=1), {}
    start = s.world.turn
    s.hero.set_nutrition(200)
    for _ in range(400):
        s.keys("s")
        signs = {
            "Hungry": s.hero.hunger == "Hungry",
            "Weak": s.hero.hunger == "Weak",
            "first faint": "You faint" in s.said,
            "starved": s.ending is not None,
        }
        for name in filter(signs.get, signs):
            found.setdefault(f"turns from 200 nutrition to {name}", s.world.turn - start)
        if s.ending:
            break
    return found


@sizes(6, 100)
def test_hunger_takes_as_long_as_in_nethack(size):
    samples = pooled(map(starve, range(size)))
    assert {name: len(samples[name]) for name in samples} == dict.fromkeys(figures("hunger"), size)
    assert disagreements("hunger", samples) == []
