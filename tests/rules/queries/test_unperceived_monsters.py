"""No species, attacking, acting or dying, tells the hero what they could not perceive."""

from itertools import product

import pytest

from support.scenes import AHEAD, BESIDE
from support.senses import CONTENT, STATES, assert_discreet, impaired

SPECIES = list(CONTENT.species)
ROUNDS = "sFl#chat\nl\x1b"


def meet(name, state, picture, keys, seed=0, mood="hostile", hp=500, **details):
    def make():
        s = impaired(state, picture, x=f"{mood} {name}", seed=seed, xl=10, depth=12, **details)
        for who in s.level.monsters.values():
            who.hp, who.max_hp = hp, 500
        return s

    assert_discreet(make, keys)


@pytest.mark.parametrize("name", SPECIES)
def test_a_species_that_fights_and_dies_tells_only_what_is_perceived(name):
    states = ("blind", "telepathic", "hallucinating")
    turn = SPECIES.index(name)
    meet(name, states[turn % 3], BESIDE, "ssFl")
    meet(name, states[(turn + 1) % 3], BESIDE, "Fl", hp=1, wielding="blessed +20 silver saber")


@pytest.mark.soak
@pytest.mark.parametrize("name", SPECIES)
def test_a_species_at_length_tells_only_what_is_perceived(name):
    kit = {"carrying": ["apple", "99 gold", "expensive camera"], "wearing": ["chain mail"]}
    for seed, (state, picture) in enumerate(product(STATES, (BESIDE, AHEAD))):
        meet(name, state, picture, ROUNDS * 3, seed, **kit)
        meet(name, state, picture, "s" * 4, seed, traits=["reflection", "conflict"])
    for seed, state in enumerate(STATES):
        meet(name, state, BESIDE, "#chat\nl\x1bss", seed, "peaceful", **kit)
        meet(name, state, BESIDE, "FlFl", seed, hp=1, wielding="blessed +20 silver saber")
        meet(name, state, AHEAD.replace("x.", "xy"), "s" * 4, seed, y="tame troll")
