"""What life saving leaves of each special death."""

import pytest

from palehorse.content.terrain import Terrain
from support import invariants
from support.bouts import facing, in_form
from support.scenes import ROOM, scene

AMULET = ["amulet of life saving"]


def saved(s):
    return s.until("s", lambda s: s.hero.history.deaths, most=40)


def sliming(**details):
    s = scene(**{"wearing": [*AMULET, "leather armor"]} | details).give("sliming", 2)
    s.hero.ailments.dooms["sliming"] = "turned into green slime"
    return s


def test_a_hero_saved_from_sliming_lives_on_as_a_green_slime():
    s = saved(sliming())
    assert (s.you.form, s.ending, s.pack) == ("green slime", None, [])
    invariants.check(s.reload().game)


def test_so_does_one_who_declines_to_die():
    s = sliming(mode="explore", wearing=[]).until("s", lambda s: s.game.question, most=5)
    assert s.keys(" n").you.form == "green slime"


def test_there_is_no_living_on_as_a_slime_that_has_been_wiped_out():
    s = sliming()
    s.world.genocided.append("green slime")
    assert saved(s).ending.cause == "killed by slimicide"


@pytest.mark.parametrize("doom", ["stoning", "ill", "food-poisoned"])
def test_the_other_delayed_deaths_are_over_once_survived(doom):
    s = saved(scene(wearing=AMULET).give(doom, 5)).keys("ssssss")
    assert not s.ending and not s.has(doom) and not s.hero.own_body


@pytest.mark.parametrize("doom", ["stoning", "sliming", "ill", "food-poisoned"])
def test_being_saved_from_one_death_is_no_cure_for_another(doom):
    s = facing("jackal", wearing=AMULET).wounded().give(doom, 15)
    assert saved(s).has(doom)


def test_a_rescue_in_another_form_mends_the_heros_own_body_too():
    s = in_form("troll", wearing=AMULET).give("ill", 2)
    s.hero.own_body.hp = 1
    assert saved(s).you.form == "troll" and s.hero.own_body.hp == 200


@pytest.mark.parametrize("liquid", ["water", "lava"])
def test_a_hero_saved_from_water_or_lava_is_put_ashore(liquid):
    s = scene(ROOM, at_hero=liquid, wearing=AMULET).give("levitation", 2).give("paralysed", 4)
    assert saved(s).level.terrain[s.you.spot] == Terrain.FLOOR and not s.ending


@pytest.mark.parametrize(("name", "ground"), [("purple worm", []), ("giant eel", ["water"])])
def test_a_hero_saved_from_digestion_or_drowning_is_let_go(name, ground):
    s = facing([*ground, name], wearing=AMULET, hp=5000)
    assert "Not quite" in saved(s).said and not s.ending
