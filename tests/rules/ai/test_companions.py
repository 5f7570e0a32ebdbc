"""Pets' tastes and tempers, and riding."""

import pytest

from support import invariants
from support.bouts import PIT, SURE, shows, table, victim
from support.scenes import AHEAD, BESIDE, ESC, KICK, scene


@table(
    ("pet", "eats", "refuses"),
    ("eats-meat", "dog", "jackal corpse", "lichen corpse"),
    ("eats-plants plant", "pony", "lichen corpse", "jackal corpse"),
    ("petrifying", "dog", "tripe ration", "chickatrice corpse"),
)
def test_a_pet_eats_only_what_suits_it(pet, eats, refuses):
    for food, eaten in ((eats, True), (refuses, False)):
        assert ("eats" in scene(AHEAD, x=[f"tame {pet}", food]).keys("s").said) == eaten


def test_a_pet_gains_a_level_from_a_wraith_and_changes_on_a_chameleon():
    s = scene(AHEAD, x=["tame dog", "wraith corpse"])
    level = s.monster().level
    assert s.keys("s").monster().level == level + 1
    s = scene(AHEAD, x=["tame dog", "chameleon corpse"]).keys("s")
    assert s.monster().form != "dog" and s.monster().pet


def test_a_pet_fetches_things_and_spares_a_cockatrice():
    s = scene(AHEAD, x=["tame dog", "dagger"], attributes={"cha": 18}).keys("s")
    assert (
        "picks up" in s.said and "drops" in s.until("s", lambda s: not s.monster("dog").pack).said
    )
    s = scene(PIT, a="tame mastodon", x="cockatrice")
    assert s.give("occupied", 99, victim(s)).keys("s" * 9).dealt == 0


@shows("domestic")
def test_food_tames_only_the_domestic():
    for name, mood in (("dog", "tame"), ("jackal", "hostile"), ("pony", "peaceful")):
        s = scene(AHEAD, x=name, carrying=["food ration"]).keys("tal")
        assert s.monster().attitude == mood


@pytest.mark.parametrize("name", ["soldier", "vrock", "Aleax", "Medusa", "master lich"])
def test_some_can_only_be_made_peaceful(name):
    s = scene(BESIDE, x=name, carrying=["scroll of taming"]).freeze().load(resists=False)
    assert s.keys("ra").monster().attitude == "peaceful"


def test_a_pet_left_behind_too_long_goes_wild():
    s = (
        scene(AHEAD, x="tame wolf", at_hero="down-stairs", traits=["invulnerable"])
        .freeze()
        .keys(">")
    )
    s.world.turn += 900
    assert s.keys("<").monster("wolf").attitude == "hostile"


def stable(steed="warhorse", saddle="saddle", picture=BESIDE, **details):
    s = scene(picture, x=f"tame {steed}", carrying=[saddle], xl=10, **details).load(keeps_seat=True)
    s.monster(steed).movement = -1000
    return s.keys("aal")


def mounted(**details):
    s = stable(**details).keys("#ride\nl")
    s.you.mount.movement = 0
    return s


@shows("steed")
def test_only_a_steed_takes_a_saddle_and_looting_takes_it_off():
    assert "wrong shape" in stable("large dog").said
    s = stable()
    assert "saddled warhorse" in s.keys(";l.").said and s.keys("#loot\nl").pack == ["a saddle"]


def test_a_rider_moves_at_the_steeds_speed_and_takes_it_downstairs():
    s = mounted(picture="-" * 20 + "\n|@x" + "." * 15 + "o|\n" + "-" * 20, o="down-stairs").reload()
    assert "Ride" in s.screen and s.symbol("x") == "u"
    start = s.world.turn
    assert s.keys("l" * 16).world.turn - start == 8
    assert s.keys(">").level.depth == 4 and s.you.mount.form == "warhorse"
    invariants.check(s.keys("#ride\n").game)
    assert s.monster("warhorse").pet.tameness == 9 and not s.you.mount


def test_mounting_can_fail_and_an_unskilled_rider_cannot_reach_the_floor():
    assert 10 <= stable().load(keeps_seat=False).keys("#ride\nl").lost <= 14
    assert "You slip" in stable(saddle="cursed saddle").keys("#ride\nl").said
    assert "sober" in stable(traits=["hallucinating"]).keys("#ride\nl").said
    assert "can't reach" in mounted().keys("E").said


def test_a_flying_steed_carries_its_rider_over_water():
    s = mounted(steed="red dragon", picture="-------\n|@x}}.|\n-------").keys("lll")
    assert s.you.spot == s.at("x") + 3 and s.lost == 0


def test_a_quarter_of_attacks_go_for_the_steed_and_its_death_unseats_the_rider():
    s = mounted(hp=5000, mode="debug").load(lands=True).keys("#wizgenesis\njackal\n").toughen(5000)
    s.you.mount.hp = s.you.mount.max_hp = 5000
    said = s.keys("s" * 60).said
    assert 6 < said.count("bites the warhorse") < 26 and "warhorse kicks the jackal" in said
    s.you.mount.hp = 1
    invariants.check(s.until("s", lambda s: not s.you.mount).game)
    assert "You are on foot again" in s.said


def test_a_kick_brings_a_gallop_or_a_fall():
    assert mounted().keys(KICK + "y").has("galloping")
    s = mounted().load(keeps_seat=False).keys(KICK + "y")
    assert 10 <= s.lost <= 19 and s.has("wounded-legs") and not s.you.mount


def test_a_lance_jousts_from_the_saddle():
    s = mounted(picture="--------\n|@xy...|\n--------", y="brown mold", wielding="lance")
    assert "knocked back" in s.toughen().freeze().load(**SURE).keys("Fl").said


def test_a_monster_can_have_a_mount_which_outlives_it():
    s = scene("----\n|@.|\n----", mode="debug", wielding="+90 mace", hp=1000).load(lands=True)
    s.keys("#wizgenesis\nhostile knight riding warhorse\n").reload()
    assert "knight riding a warhorse" in s.keys(";l.").said
    s.until(ESC + "s", lambda s: "warhorse kicks" in s.said, most=10)
    s.monster().mount.hp = s.monster().mount.max_hp = 5000
    invariants.check(s.until("Fl", lambda s: not s.monster("knight")).game)
    assert s.monster().form == "warhorse"


def test_losing_the_saddle_or_floating_off_it_ends_the_ride():
    for thing, keys in (("wand of opening", "z{}>"), ("ring of levitation", "P{}r")):
        s = mounted(mode="debug").keys(f"#wizwish\n{thing}\n")
        assert not s.keys(keys.format(s.you.pack[-1].letter)).you.mount


def test_probing_a_saddled_steed_lists_the_saddle():
    s = mounted(mode="debug").keys("#wizwish\nwand of probing\n")
    assert "saddle (being worn)" in s.keys(f"z{s.you.pack[-1].letter}>").said
