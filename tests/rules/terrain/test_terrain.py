"""Water, lava, ice, air, bars, drawbridges and boulders."""

from statistics import mean

import pytest

from palehorse.content.terrain import Terrain
from palehorse.rules.terrain import water
from support.scenes import AHEAD, BESIDE, ROOM, outcomes, scene

LAKE = "-------\n|}}}}}|\n|}}@}}|\n|}}}}}|\n-------"
CASTLE = "--------\n|..}|..|\n|@.1B..|\n|..}|..|\n--------"


def test_a_plain_step_stops_at_the_edge_of_water():
    s = scene(BESIDE, x="water").keys("l")
    assert s.you.spot == s.at("@") and s.world.turn == 1


def test_a_hero_who_falls_in_crawls_out_with_wet_things():
    s = scene(BESIDE, x="water", carrying=["scroll of light", "potion of booze", "long sword"])
    s.hero.luck = -5
    s.keys("ml")
    assert s.you.spot != s.at("x") and s.ending is None
    assert (s.item("a").kind, s.item("b").extra.diluted, s.item("c").erosion.wear) == (
        "scroll of blank paper",
        True,
        1,
    )


def test_an_oilskin_sack_keeps_water_out():
    s = scene(BESIDE, x="water", carrying=["oilskin sack", "scroll of light"]).keys("aasb")
    s.hero.luck = -5
    assert "scroll of light" in [item.kind for item in s.keys("ml").item("a").contents]


def test_levitation_ending_far_from_land_drowns():
    s = scene(LAKE, at_hero="water", wearing=["ring of levitation"]).keys("R")
    assert s.ending.cause == "drowned in deep water"


@pytest.mark.parametrize(
    "help_", ["water walking boots", "amulet of magical breathing", "ring of levitation"]
)
def test_water_can_be_crossed_with_help(help_):
    s = scene(BESIDE, x="water", wearing=[help_]).keys("ml")
    assert s.you.spot == s.at("x") and s.ending is None


@pytest.mark.parametrize(
    ("name", "crosses"), [("jackal", False), ("raven", True), ("crocodile", True)]
)
def test_only_fliers_and_swimmers_cross_water(name, crosses):
    s = scene("-------\n|@.}.x|\n-------", x=name).keys("s" * 12)
    assert (s.monster().spot < s.at("x") - 1) == crosses


def test_an_eel_keeps_to_the_water_unseen_and_can_drown_the_hero():
    s = scene("------\n|@}}x|\n------", x=["water", "giant eel"], hp=9999)
    assert s.game.view.monsters() == []
    assert s.until("s", lambda s: s.ending).ending.cause == "drowned by a giant eel"


def test_lava_kills():
    assert scene(BESIDE, x="lava").keys("ml").ending.cause == "burned by molten lava"


def test_fire_resistance_only_delays_lava_unless_the_hero_pulls_free():
    def mired():
        return scene(BESIDE, x="lava", traits=["fire-resistance"]).keys("ml")

    s = mired().keys("s" * 15)
    assert s.ending.cause == "dissolved in molten lava" and 13 <= s.world.turn <= 16
    assert mired().keys("h" * 8).keys("s" * 10).ending is None


def test_water_walking_boots_survive_lava_only_if_fireproof():
    assert scene(BESIDE, x="lava", wearing=["water walking boots"]).keys("ml").ending
    s = scene(BESIDE, x="lava", wearing=["fireproof water walking boots"]).keys("ml")
    assert s.ending is None and 6 <= s.lost <= 36


@pytest.mark.parametrize(
    ("thing", "left"),
    [("club", []), ("dagger", ["dagger"])],
)
def test_a_thing_thrown_into_lava_burns_if_it_can(thing, left):
    assert scene("----\n|@x|\n----", x="lava", carrying=[thing]).keys("tal").pile("x") == left


def test_a_thing_thrown_into_water_is_soaked_and_hidden():
    s = scene("----\n|@x|\n----", x="water", carrying=["scroll of light"]).keys("tal")
    assert s.pile("x") == ["scroll of blank paper"] and s.symbol("x") == "}"


def test_a_thing_dropped_down_a_hole_turns_up_below():
    s = scene(at_hero="seen hole", carrying=["9 daggers named Lost"], traits=["levitation"])
    s.until("d1a", lambda s: "falls through" in s.said, most=9).you.intrinsics.clear()
    s.you.stats = None
    s.level.traps[s.you.spot].own = True
    assert "Lost" in [item.name for pile in s.keys(">").level.piles.values() for item in pile]


def test_cold_freezes_water_and_hardens_lava_and_fire_melts_ice():
    picture = "-" * 20 + "\n|@x" + "." * 16 + "|\n" + "-" * 20
    wands = ["wand of cold", "wand of fire"]
    s = scene(picture, x="water", carrying=wands).keys("zal")
    assert s.terrain("x").name == "ICE" and s.keys("zbl").terrain("x").name == "WATER"
    assert scene(picture, x="lava", carrying=wands).keys("zal").terrain("x").name == "FLOOR"


def test_a_boulder_that_falls_through_melting_ice_may_bury_what_lay_beside_it():
    def melt(seed):
        picture = "-" * 20 + "\n|@.x" + "." * 15 + "|\n" + "-" * 20
        s = scene(picture, x=["ice", "dagger", "boulder"], carrying=["wand of fire"], seed=seed)
        s.keys("zal")
        buried = s.world.level.buried.get(s.at("x"), [])
        return s.terrain("x").name, tuple(item.kind for item in buried)

    assert set(map(melt, range(40))) == {("FLOOR", ("dagger",)), ("WATER", ())}


def test_frozen_water_thaws_in_time_even_across_a_save():
    s = scene(BESIDE, x="water", carrying=["wand of cold"], traits=["cold-resistance"]).keys("zal")
    s.world.turn += 2000
    assert s.reload().keys("s").terrain("x").name == "WATER"


@pytest.mark.parametrize(
    ("traits", "rate"), [([], 1 / 2), (["cold-resistance"], 1 / 3), (["levitation"], 0)]
)
def test_ice_is_slippery(traits, rate):
    s = scene("----\n|@I|\n----", at_hero="ice", traits=traits)
    assert mean("slip" in s.keys(key).said for key in "lh" * 150) == pytest.approx(rate, abs=0.09)


@pytest.mark.parametrize(("traits", "rate"), [([], 3 / 4), (["levitation"], 0)])
def test_steps_in_open_air_mostly_fail_unless_airborne(traits, rate):
    def fails(seed):
        return "flail" in scene(at_hero="air", traits=traits, seed=seed).keys("l").said

    assert mean(outcomes(fails, bool, 100)) == pytest.approx(rate, abs=0.13)


@pytest.mark.parametrize(
    ("terrain", "seen", "passed"),
    [("cloud", False, True), ("tree", False, False), ("bars", True, False)],
)
def test_clouds_trees_and_bars_block_sight_or_steps(terrain, seen, passed):
    s = scene("------\n|@x.y|\n------", x=terrain, y="lichen").freeze()
    assert bool(s.game.view.monsters()) == seen
    assert (s.keys("l").you.spot == s.at("x")) == passed


def test_bars_pass_darts_and_tiny_monsters_but_not_maces_or_dogs():
    cage = "-----\n|@F1|\n-----"
    s = scene(cage, carrying=["dart", "mace"]).keys("taltbl")
    assert (s.pile("1"), s.pile("@")) == (["dart"], ["mace"])
    for name, passes in (("sewer rat", True), ("dog", False)):
        s = scene(cage, **{"1": name}).keys("sss")
        assert (s.monster().spot != s.at("1")) == passes


def test_an_earth_elemental_walks_through_rock_unless_the_level_forbids_it():
    def arrives(*flags):
        return (
            scene("------\n|@.|x|\n------", x="earth elemental", flags=flags).keys("s" * 30).lost
            > 0
        )

    assert arrives() and not arrives("no-phasing")


def test_a_drawbridge_answers_to_opening_locking_and_striking():
    s = scene(
        CASTLE,
        carrying=["wand of opening", "wand of locking", "wand of striking"],
        **{"1": "water"},
    )
    assert s.keys("zal").terrain("1").name == "LOWERED_BRIDGE"
    assert s.keys("zbl").terrain("1").name == "WATER"
    assert s.keys("zcl").level.terrain[s.at("1") + 1] == 5 and s.terrain("1").name == "WATER"


def test_a_falling_drawbridge_crushes_a_swimmer_but_misses_a_ghost():
    for name, survives in (("giant eel", False), ("ghost", True)):
        s = scene(CASTLE, carrying=["wand of opening"], **{"1": ["water", name]}).freeze()
        assert (s.keys("zal").monster() is not None) == survives


def test_a_boulder_blocks_sight_and_is_pushed_until_it_meets_a_wall():
    s = scene("------\n|@x.1|\n------", x="boulder", carrying=["dagger"])
    assert s.symbol("1") == " "
    assert s.keys("llll").pile("1") == ["boulder"] and s.you.spot == s.at("1") - 1


def test_a_boulder_cannot_be_pushed_while_levitating_or_into_a_monster():
    assert scene(BESIDE, x="boulder", traits=["levitation"]).keys("l").pile("x") == ["boulder"]
    s = scene(ROOM.replace("@..", "@xy"), x="boulder", y="lichen", carrying=["dagger"]).freeze()
    assert "behind the boulder" in s.keys("l").said and s.you.spot == s.at("@")


def test_an_empty_handed_hero_squeezes_past_a_stuck_boulder():
    s = scene("----\n|@x|\n----", x="boulder").keys("l")
    assert s.you.spot == s.at("x")


@pytest.mark.parametrize(("gap", "rate"), [("pit", 1), ("hole", 1), ("water", 0.9), ("lava", 0.1)])
def test_a_boulder_fills_a_gap(gap, rate):
    def filled(seed):
        s = scene(ROOM.replace("@..", "@bx"), b="boulder", x=gap, seed=seed).keys("l")
        assert s.pile("x") == []
        return s.terrain("x").name == "FLOOR" and not s.level.traps

    assert mean(outcomes(filled, bool, 80)) == pytest.approx(rate, abs=0.1)


def test_a_scroll_of_earth_rings_the_reader_with_boulders_and_a_giant_throws_one():
    s = scene(carrying=["blessed scroll of earth"]).keys("ra")
    assert sum(map(s.level.has_boulder, s.level.piles)) == 8 and s.lost == 0
    s = scene(AHEAD.replace("x...", "...x"), x="stone giant", carrying=["boulder"])
    s.monster().pack, s.you.pack = s.you.pack, []
    s.until("s", lambda s: "throws a boulder" in s.said, most=6)


def test_a_heavy_pack_will_not_go_through_a_diagonal_gap():
    gap = "-----\n|@---\n--1.|\n-----"
    assert (s := scene(gap, carrying=["60 rocks"]).keys("n")).you.spot == s.at("1")
    assert "carrying too much" in scene(gap, carrying=["61 rocks"]).keys("n").said


@pytest.mark.parametrize(("flags", "free"), [((), True), (("weightless",), False)])
def test_a_cloud_hinders_walking_only_on_the_plane_of_air(flags, free):
    def walks_out(seed):
        s = scene(BESIDE, seed=seed, at_hero="cloud", x="floor", flags=flags)
        return s.keys("l").you.spot == s.at("x")

    assert all(map(walks_out, range(12))) == free


def test_there_is_ground_to_write_on_under_a_cloud():
    assert scene(at_hero="cloud").keys("E-x\n").level.engravings


@pytest.mark.parametrize("liquid", [Terrain.WATER, Terrain.LAVA])
def test_a_monster_whose_life_is_saved_is_put_ashore(liquid):
    s = scene(AHEAD, x="soldier").freeze().arm("amulet of life saving")
    soldier = s.monster()
    water.flood(s.game.context(), soldier.spot, liquid)
    assert not soldier.dead and s.level.terrain[soldier.spot] == Terrain.FLOOR


@pytest.mark.parametrize(("proof", "dies"), [("", True), ("fireproof ", False)])
def test_lava_burns_a_monsters_water_walking_boots_too(proof, dies):
    s = scene(AHEAD, x="soldier").freeze().toughen()
    soldier = s.monster()
    soldier.pack.clear()
    s.arm(f"{proof}water walking boots")
    water.flood(s.game.context(), soldier.spot, Terrain.LAVA)
    assert soldier.dead == dies
