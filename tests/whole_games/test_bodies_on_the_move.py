"""Sitting, digging and pushing on, in the saddle or in another body."""

from palehorse.content.terrain import Terrain
from palehorse.rules.core import movement
from support.scenes import BESIDE, ESC, scene


def riding(picture, **details):
    s = scene(picture, x="tame pony", **details)
    movement.seat(s.game.context(), s.you, s.monster())
    s.hero.skills.ranks["riding"] = 1
    return s


def test_a_rider_is_already_sitting():
    assert "already sitting on your pony" in riding(BESIDE, at_hero="throne").keys("#sit\n").said


def test_sitting_in_water_rusts_armor_in_time():
    s = scene(at_hero="water", traits=["water-walking"], wearing=["plate mail"])
    assert s.until("#sit\n", lambda s: "rust" in s.said)


def test_a_phasing_rider_does_not_take_a_horse_through_a_boulder():
    s = riding("------\n|x@b.|\n------", b="boulder", race="etherealoid").keys("l")
    assert s.level.has_boulder(s.at("b") + 1)


def test_a_form_that_eats_bars_dissolves_them():
    s = scene("-----\n|@b.|\n-----", b="bars", mode="debug").keys("#polyself\nrust monster\n" + ESC)
    assert s.keys("l").terrain("b") == Terrain.DOORWAY


def test_a_dwarf_doubles_all_the_effort_so_far():
    """At 1 to 5 a turn, doubled as it goes, 100 is passed by the sixth turn."""
    s = scene("-----\n|..@ \n-----", wielding="-9 pick-axe", traits=["dwarf"])
    began = s.world.turn
    assert "break through" in s.keys("aal").said and s.world.turn - began <= 7
