"""What a steed does of itself, under its rider."""

import pytest

from palehorse.rules.core import movement
from support.scenes import BESIDE, scene

FOE = """
    o@x
"""


def astride(picture=BESIDE, steed="pony", **details):
    s = scene(picture, x=f"tame {steed}", role="Knight", **details).toughen()
    movement.seat(s.game.context(), s.you, s.monster(steed))
    return s


@pytest.mark.parametrize(
    ("steed", "food", "eats"),
    [("pony", "apple", True), ("pony", "cursed apple", False), ("red dragon", "apple", False)],
)
def test_a_hungry_steed_eats_what_it_stands_on_and_is_not_held_up(steed, food, eats):
    s = astride(steed=steed, at_hero=food)
    s.you.mount.pet.hungry_at, start = 0, s.you.spot
    assert ("eats" in s.keys("s").said) == eats and (s.pile("@") == []) == eats
    assert s.keys("l").you.spot == start + 1


def test_conflict_makes_a_steed_throw_its_rider():
    s = astride(wearing=["ring of conflict"])
    assert "thrown" in s.until("s", lambda s: s.you.mount is None, most=20).said
    assert astride().keys("20s").you.mount


def test_a_steed_answers_an_attack_that_misses_it():
    s = astride(FOE, o="hill orc").load(lands=False)
    s.until("s", lambda s: "misses the pony" in s.said)
    assert "pony misses the hill orc" in s.said


def test_a_steed_that_drowns_is_said_to_once():
    s = astride("@}x").keys("ml")
    assert "drowns" in s.said and "is killed" not in s.said
