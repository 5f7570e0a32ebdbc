"""Every role in a crowd, pressing the keys of a fight at random."""

import random

import pytest

from palehorse.content import catalogue
from support import invariants
from support.postures import mount
from support.scenes import ESC, KICK, scene

CROWD = """
    -----------
    |.n.z..}..|
    |..o.b.^..|
    |.d@..c...|
    |..p.m..}.|
    |.........|
    -----------"""
FOES = {
    "n": "water nymph", "z": "human zombie", "o": "soldier", "b": "black pudding", "^": "pit",
    "d": "tame pony", "c": "dust vortex", "p": "peaceful dwarf", "m": "chameleon",
}  # fmt: skip
ARMS = ["5 daggers", "lance", "katana", "bullwhip", "Mjollnir", "glass axe", "aklys", "cursed mace"]
ELSE = ["small shield", "can of grease", "wand of polymorph"]
GESTURES = [
    *("X", "X", "x", "wAxwBX", "wAxwBX", "FD", "FD", "D", "D", f"{KICK}Dy", "tAD", "fD", "aAD."),
    *("#turn\n", "#jump\nDDD.", "#ride\nD", "Wi", "ajA", "zk.", ",", "#adjust\nAB"),
]


def brawl(role, seed, gestures):
    rng = random.Random(seed)
    s = scene(
        CROWD, seed=seed, role=role, xl=12, hp=5000, carrying=ARMS + ELSE, bare=False,
        wearing=["gauntlets of power"], **FOES,
    ).toughen(300)  # fmt: skip
    s.hero.skills.ranks = dict(s.hero.skills.caps)
    s = mount(s) if seed % 2 else s
    for _ in range(gestures):
        picks = {"A": "abcdefgh", "B": "abcdefgh", "D": "hjklyubn"}
        s.keys("".join(rng.choice(picks.get(key, key)) for key in rng.choice(GESTURES)) + 2 * ESC)
        if s.ending:
            return
        invariants.check(s.game)
        assert not s.you.using("offhand") or (
            not s.you.using("alternate") and s.you.using("weapon")
        )


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("role", sorted(catalogue.load().roles))
def test_a_brawl_breaks_nothing(role, seed):
    brawl(role, seed, 120)
