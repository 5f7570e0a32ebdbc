"""The damage that each species does in a turn, beside the same figure from NetHack 3.6.7.

A poison-resistant level 1 hero searches in a lit room at depth 1, in a Wizard's cloak: AC 9, with
magic cancellation 1. The monster starts beside them, hostile, awake and empty-handed. Each of five
turns is one sample, and the hero's wounds are closed before it, so that healing takes nothing off.
A monster has no move in the turn of its birth. Only the owlbear's and the xan's five include it.
"""

import pytest

from support.measured import Figure, disagreements, figures
from support.scenes import BESIDE, scene

TURNS = 5
SPECIES = [name.removesuffix(", at AC 9") for name in figures("melee")]
QUICK = ("pony", "stalker", "tengu", "bat", "jackal", "soldier ant", "gargoyle", "hill orc")


def bout(name, seed):
    s = scene(
        BESIDE,
        seed=seed,
        x=name,
        hp=2000,
        depth=1,
        wearing=["+0 cloak of magic resistance"],
        traits=["poison-resistance"],
        attributes={"dex": 12},
    )
    foe = s.monster()
    foe.pack, foe.attitude = [], "hostile"
    foe.intrinsics = [each for each in foe.intrinsics if each not in ("asleep", "hidden")]
    foe.disguise, foe.facade, foe.movement = None, 0, 0
    foe.stats = None
    return s


def wounds(s):
    s.you.hp = s.you.max_hp
    start = s.world.turn
    s.keys("s")
    return s.lost / max(1, s.world.turn - start)


def damage_by_turn(name, games):
    bouts = (bout(name, seed).keys("s") for seed in range(games))
    return {f"{name}, at AC 9": [wounds(s) for s in bouts for _ in range(TURNS)]}


@pytest.mark.parametrize("name", QUICK)
def test_a_monster_deals_about_what_it_does_in_nethack(name):
    assert disagreements("melee", damage_by_turn(name, 25)) == []


@pytest.mark.soak
@pytest.mark.parametrize("name", SPECIES)
def test_every_measured_species_deals_what_it_does_in_nethack(name):
    assert disagreements("melee", damage_by_turn(name, 40)) == []


def test_an_owlbear_hurts_with_its_hug_before_it_has_a_hold():
    bouts = (bout("owlbear", seed) for seed in range(40))
    ours = [sum(wounds(s) for _ in range(TURNS)) for s in bouts]
    assert not Figure("owlbear, over five turns", 66, 25).complaint(ours)


def test_a_xans_stings_do_not_add_up_to_a_longer_limp():
    bouts = (bout("xan", seed).keys("s" * TURNS) for seed in range(40))
    ours = [s.you.timed.get("wounded-legs", 0) for s in bouts]
    assert not Figure("wounded legs, after five turns", 25, 25).complaint(ours)
