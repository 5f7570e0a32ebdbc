"""The stunts and habits of the added species."""

import pytest

from palehorse.rules.making import monsters, natives
from palehorse.state.geometry import steps_between
from support.beasts import HALL, SPECIES, still
from support.bouts import facing, in_form, shows
from support.scenes import BESIDE, ROOM, scene

# Stunts


def pawing(**details):
    return scene(HALL, x="mountain ram", **details).until("s", lambda s: s.monster().mind.aim, 1)


@shows("winds-up")
def test_a_ram_warns_and_then_knocks_back_whoever_stays_in_line():
    s = pawing()
    assert "paws the ground" in s.said and not s.lost
    assert "slams into you" in s.keys("s").said and s.you.spot == s.at("@") - 1


def test_a_ram_that_is_dodged_dazes_itself_on_the_wall():
    s = pawing().keys("k")
    assert not s.lost and "dazed" in s.said and s.has("occupied", s.monster())


@pytest.mark.parametrize(
    ("traits", "warning"), [(["blind"], "hoof paw"), (["blind", "deaf"], "gather itself")]
)
def test_a_wind_up_is_told_to_the_blind_and_the_deaf(traits, warning):
    assert warning in pawing(traits=traits).said


def test_a_ram_never_knocks_anyone_into_lava():
    s = scene(HALL.replace(".@", "L@"), x="mountain ram").keys("ss")
    assert s.lost and s.you.spot == s.at("@")


def test_a_charge_goes_on_after_a_save():
    assert "slams into you" in pawing().reload().keys("s").said


def test_a_hero_as_a_ram_charges():
    s = in_form("mountain ram", HALL, x="jackal").toughen().keys("#monster\nl")
    assert s.dealt and (s.you.spot, s.monster().spot) == (s.at("x") - 1, s.at("x") + 2)


def test_a_tame_ram_charges_a_foe():
    s = scene(HALL.replace(".@...x.", "@.a...x"), a="tame mountain ram", x="jackal").toughen()
    s.monster("jackal").movement = -1000
    assert "slams into the jackal" in s.keys("ss").said


@pytest.mark.parametrize(("keys", "left"), [("ss", 2), ("hh", 3)])
def test_a_bell_toad_breaks_one_glass_thing_on_whoever_stays_near(keys, left):
    s = scene(BESIDE, x="bell toad", carrying=["3 potions of water"])
    s.until("s", lambda s: "swells" in s.said, most=20)
    assert s.keys(keys).item("a").quantity == left


def test_a_sentinels_crossed_blades_cut_whoever_strikes_and_a_step_back_avoids_the_sweep():
    s = facing("obsidian sentinel", wielding="mace")
    s.until("s", lambda s: "crosses" in s.said, most=20).keys("Fl")
    assert not s.dealt and "cut on them" in s.said
    assert "sweep apart" in s.keys("h").said and "slash you" not in s.said


# Habits


@shows("moves-unseen")
@pytest.mark.parametrize(("traits", "moves"), [([], False), (["blind"], True)])
def test_a_scarecrow_moves_only_unseen(traits, moves):
    s = scene(HALL, x="scarecrow", traits=traits).keys("sss")
    assert (s.monster().spot != s.at("x")) == moves


def test_a_hero_as_a_scarecrow_cannot_walk_under_a_foes_eye():
    s = in_form("scarecrow", HALL, x="gnome")
    s.monster().timed.clear()
    s.monster().stats = None
    assert "while you are watched" in s.keys("k").said and s.you.spot == s.at("@")


@shows("haunts")
def test_a_church_grim_goes_four_squares_from_its_ground_and_no_further():
    s = scene(HALL.replace(".@...x.....", "@.........x"), x="church grim").keys("s" * 15)
    assert steps_between(s.monster().spot, s.at("x")) <= 4 and not s.lost


def test_a_barrow_hound_leaves_the_hero_for_a_corpse_and_grows():
    s = facing("barrow hound", ROOM.replace("@...", "@x.c"), c="jackal corpse")
    level = s.monster().level
    assert "grows larger" in s.keys("ssss").said and s.monster().level == level + 1


def test_a_hero_as_a_barrow_hound_eats_bone_and_gains_no_experience_level():
    s = in_form("barrow hound", carrying=["bone dagger"])
    before = s.you.max_hp
    assert s.keys("ea").you.max_hp > before and s.you.level == 1


def test_a_tallow_imp_burns_itself_out_in_sight_of_a_foe():
    s = scene(HALL, x="tallow imp").freeze().keys("s" * 20)
    assert s.monster() is None and s.pile("x") == ["tallow candle"]


@shows("blocks-missiles")
@pytest.mark.parametrize(("shield", "blocked"), [(["small shield"], True), ([], False)])
def test_a_shieldbearer_covers_the_friend_beside_it(shield, blocked):
    picture = HALL.replace("x.", "xk")
    s = still("jackal", picture, k="kobold shieldbearer", carrying=["dagger"])
    guard = s.monster("kobold shieldbearer")
    guard.timed.clear()
    guard.pack, guard.movement = [], -1000
    assert (s.arm(*shield, who=guard).keys("tal").dealt == 0) == blocked


def test_a_standard_bearer_hastes_its_side_and_they_flee_when_it_falls():
    s = facing("standard bearer", ROOM.replace("@...", "@x.o"), o="hill orc", wielding="+50 mace")
    orc = s.monster("hill orc")
    orc.movement = -1000
    assert s.keys("s").has("fast", orc) and not s.has("fast")
    s.monster("standard bearer").hp = 1
    assert s.keys("Fl").has("fleeing", orc) and not s.keys("sss").has("fast", orc)


def test_a_standard_bearer_comes_with_its_band():
    s = scene()
    band = monsters.spawn_with_company(s.game.context(), SPECIES["standard bearer"], s.you.spot)
    assert [who.form for who in band] == ["standard bearer", *["hill orc"] * 3]


@shows("classless")
def test_a_level_that_asks_for_a_class_gets_none_that_only_shares_its_letter():
    t = scene(depth=25).game.context()
    assert {natives.of_class(t, "R").name for _ in range(40)} <= {"rust monster", "disenchanter"}
