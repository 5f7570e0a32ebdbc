"""Meetings with the Riders."""

from palehorse.content.rulesets import NAMES
from support.scenes import BESIDE, scene

RULESETS = NAMES
FILE = """
    ---------
    |@...ax||
    ---------"""
"""A passage in which `a` stands between `x` and the hero."""


def facing_death(picture=BESIDE, **how):
    return scene(picture, **{"x": "Death"} | how).load(lands=True)


def slain(seed=0, name="Death", **how):
    """A Rider of 77 hit points, just killed on `x`."""
    s = facing_death(seed=seed, xl=30, x=name, **how)
    s.monster(name).hp, s.monster(name).max_hp = 1, 77
    s.keys("l").level.piles[s.at("x")][:-1] = []
    return s


def in_the_way(blocker, **how):
    """Death has had one move, with a monster that cannot act between it and the hero."""
    s = scene(FILE, a=blocker, x="Death", **how).load(shoves_aside=True)
    return s.give("occupied", 99, s.level.monsters[s.at("a")]).keys("s")


def touching_a_monster(target="mastodon", **how):
    """Under conflict, about to make a round of attacks on a monster that can take them."""
    picture = BESIDE.replace("@x.....", "@....xy")
    s = scene(picture, **{"x": "Death"} | how, y=target, wearing=["ring of conflict"]).toughen()
    return s.give("occupied", 9, s.monster(target)).load(lands=True, resists=False)
