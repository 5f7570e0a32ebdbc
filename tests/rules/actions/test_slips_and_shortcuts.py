"""Guards and conveniences that the roles' kits call for."""

import pytest

from palehorse.api import Game
from support.scenes import scene

YARD = """
    @....
    ..a..
"""


@pytest.mark.parametrize("peril", ["water", "lava"])
@pytest.mark.parametrize("answer", ["y", "n"])
def test_a_jump_into_water_or_lava_is_asked_about(peril, answer):
    s = scene(YARD, a=peril, role="Knight", traits=["jumps", "fire-resistance"])
    assert f"Really jump into the {peril}?" in s.keys("#jump\nllj.").top
    turn = s.world.turn
    assert (s.keys(answer).world.turn == turn and not s.ending) == (answer == "n")


def test_a_flier_jumps_over_water_unasked():
    s = scene(YARD, a="water", role="Knight", traits=["jumps", "flies"]).keys("#jump\nllj.")
    assert s.you.spot == s.at("a")


def test_readying_a_wielded_stack_offers_all_but_one():
    s = scene(wielding="8 daggers").keys("Qa")
    assert "Ready 7 of them?" in s.top
    s.keys("y")
    assert (s.you.using("weapon").quantity, s.you.using("quiver").quantity) == (1, 7)


@pytest.mark.parametrize(
    ("sword", "is_freed"), [("long sword", True), ("cursed long sword", False)]
)
def test_taking_off_several_things_takes_in_weapons(sword, is_freed):
    s = scene(wielding=sword, wearing=["cloak of protection"]).keys("A.\n")
    assert all(item.slot is None for item in s.you.pack) == is_freed


@pytest.mark.parametrize(
    ("role", "can"), [("samurai", False), ("ranger", False), ("tourist", True)]
)
def test_firing_is_suggested_only_with_the_right_thing_in_hand(role, can):
    assert Game(1, role=role).view.can_fire == can
