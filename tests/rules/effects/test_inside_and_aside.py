"""Effects on the swallowed, and on others than the hero, are told and dealt as such."""

import pytest

from palehorse.rules.core import holds
from support.bouts import SURE
from support.scenes import BESIDE, scene


def swallowed(thing):
    s = scene(BESIDE, x="purple worm", carrying=[thing]).toughen().freeze()
    holds.swallow(s.game.context(), s.monster(), s.you, 30)
    return s


def test_a_force_bolt_cannot_miss_from_inside():
    assert swallowed("wand of striking").load(lands=False).keys("zal").dealt >= 1


def test_no_boulder_reaches_one_who_is_swallowed():
    s = swallowed("scroll of earth").keys("ra")
    assert s.lost == 0 and s.dealt > 0


def test_opening_lets_the_swallowed_out():
    assert "lets you out" in swallowed("wand of opening").keys("zal").said


def test_an_eyeless_hero_feels_what_becomes_of_its_victim():
    s = scene(BESIDE, x="troll", mode="debug").toughen().freeze().load(**SURE)
    s.keys("#polyself\nfire vortex\n\x1b")
    assert "burning to a crisp" in s.until("Fl", lambda s: s.you.holding, most=9).said


@pytest.mark.parametrize(("thief", "thing"), [("wood nymph", "helmet"), ("leprechaun", "90 gold")])
def test_a_theft_from_a_pet_sets_off_none_of_the_players_alarms(thief, thing):
    s = scene(BESIDE.replace("@x.", "@ax"), a="tame soldier", x=thief).toughen().load(**SURE)
    pet = s.monster("soldier")
    s.arm(thing, who=pet).until("s", lambda s: not s.monster("soldier").pack, most=20)
    assert "soldier" in s.said and "stole" not in s.said and "feels lighter" not in s.said
