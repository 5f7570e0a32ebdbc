"""Speed, recovery, hunger and load."""

import pytest

from palehorse.rules.upkeep import speed
from support.scenes import AHEAD, ROOM, scene


def actions_per_turn(s, actions=600):
    start = s.world.turn
    s.hero.set_nutrition(1900)
    s.keys("." * actions)
    return actions / (s.world.turn - start)


@pytest.mark.parametrize(("traits", "rate"), [([], 1), (["fast"], 4 / 3), (["very-fast"], 5 / 3)])
def test_speed_gives_the_hero_extra_actions(traits, rate):
    assert actions_per_turn(scene(traits=traits)) == pytest.approx(rate, abs=0.07)


@pytest.mark.parametrize(
    ("rocks", "state", "rate"), [(80, "", 1), (81, "Burdened", 3 / 4), (120, "Stressed", 1 / 2)]
)
def test_load_slows_the_hero(rocks, state, rate):
    s = scene(carrying=[f"{rocks} rocks"], attributes={"str": 16, "con": 14})
    assert s.status.conditions == ((state,) if state else ())
    assert actions_per_turn(s, 120) == pytest.approx(rate, abs=0.02)


def test_an_overloaded_hero_cannot_walk():
    s = scene(carrying=["300 rocks"])
    start = s.you.spot
    assert s.keys("l").you.spot == start and "collapse" in s.said


@pytest.mark.parametrize(("trait", "points"), [(None, {12, 24}), ("fast", {24}), ("slow", {12})])
def test_a_speed_18_monster_is_dealt_whole_actions(trait, points):
    s = scene(AHEAD, x="giant ant")
    if trait:
        s.give(trait, who=s.monster())
    t = s.game.context()
    assert {speed.monster_points(t, s.monster()) for _ in range(50)} == points


@pytest.mark.parametrize(("xl", "healed"), [(1, 4), (9, 15)])
def test_hit_points_return_faster_with_level(xl, healed):
    s = scene(xl=xl)
    s.you.hp = 100
    assert s.keys("." * 60).you.hp == 100 + healed


def test_regeneration_heals_every_turn():
    s = scene(wearing=["ring of regeneration"])
    s.you.hp = 100
    assert s.keys("20s").you.hp == 120


def test_energy_returns_on_the_turns_that_the_rate_gives():
    s = scene(attributes={"wis": 7})
    s.hero.energy, gains = 0, []
    while s.world.turn < 25:
        before = s.hero.energy
        if s.keys(".").hero.energy > before:
            gains.append(s.world.turn)
    assert gains == [8, 15, 23]


@pytest.mark.parametrize(
    ("wearing", "burned"),
    [
        ([], 100),
        (["ring of regeneration"], 155),
        (["ring of hunger"], 155),
        (["ring of slow digestion"], 5),
        (["+0 ring of protection"], 100),
        (["amulet of ESP"], 105),
    ],
)
def test_rings_and_amulets_change_how_fast_food_burns(wearing, burned):
    assert scene(wearing=wearing).keys("." * 100).hero.nutrition == 900 - burned


def test_hunger_deepens_to_fainting_and_starvation():
    s = scene()
    s.hero.set_nutrition(152)
    assert "hungry" in s.keys("9s").said and s.status.conditions == ("Hungry",)
    s.keys("200s")
    assert s.hero.nutrition == 50 and s.status.attributes["str"] == 13
    assert "faint" in s.keys("200s").said
    s.until("s", lambda s: s.ending, most=400)
    limit = -100 - 10 * s.status.attributes["con"]  # going hungry may have worn it down
    assert s.ending.cause == "died of starvation" and limit - 25 < s.hero.nutrition < limit


def test_a_food_ration_takes_six_turns_and_feeds_800():
    s = scene(carrying=["2 food rations"])
    s.hero.set_nutrition(200)
    s.keys("ea")
    assert (s.world.turn, s.hero.nutrition, s.pack) == (7, 994, ["a food ration"])


def test_eating_on_when_satiated_chokes():
    s = scene(carrying=["food ration"], seed=1)
    s.hero.set_nutrition(1400)
    assert "Continue eating?" in s.keys("ea").screen
    assert s.keys("y").ending.cause == "choked on a food ration"


def test_an_old_corpse_gives_a_fatal_illness_that_prayer_cures():
    s = scene(at_hero="jackal corpse").load(rottenness=6)
    s.hero.faith.prayer_timeout, s.hero.faith.record = 0, 3
    assert "tainted" in s.keys("ey").said and s.status.fatal == ("FoodPois",)
    assert s.reload().keys("#pray\ny").status.fatal == ()
    s = scene(at_hero="jackal corpse").load(rottenness=6).keys("ey")
    s.until("s", lambda s: s.ending, most=20)
    assert s.ending.cause == "poisoned by a rotted jackal corpse"


def test_a_floating_eye_corpse_gives_telepathy_for_the_blind():
    s = scene(AHEAD, at_hero="floating eye corpse", x="jackal", carrying=["blindfold"]).freeze()
    s.load(spoils=False).keys("eyPa")
    assert [m.name for m in s.game.view.monsters()] == ["jackal"]


def test_a_corpse_rots_away_at_250_turns_but_a_lichen_keeps():
    s = scene(ROOM, at_hero=["jackal corpse", "lichen corpse"])
    assert len(s.keys("249s").pile("@")) == 2
    assert [item.species for item in s.keys("s").level.piles[s.you.spot]] == ["lichen"]


def test_praying_too_soon_angers_the_god():
    s = scene(xl=3).keys("#pray\ny")
    assert (s.hero.luck, s.hero.faith.anger) == (-3, 1)


def test_prayer_feeds_the_weak_and_heals_the_dying():
    s = scene()
    s.hero.faith.prayer_timeout = 200
    s.hero.set_nutrition(40)
    assert s.keys("#pray\ny").hero.nutrition >= 899
    s.you.hp, s.hero.faith.prayer_timeout = 5, 200
    assert s.keys("#pray\ny").lost == 0


def test_a_lamp_lights_three_squares_until_its_fuel_runs_out():
    s = scene(AHEAD, x="lichen", lit=False, carrying=["oil lamp (0:120)"]).freeze()
    assert s.symbol("x") == " "
    assert s.keys("aa").symbol("x") == "F"
    assert "flickers" in s.keys("200s").said
    assert "dies" in s.keys("200s").said and s.world.turn == 121 and s.symbol("x") != "F"


def test_nothing_attacks_a_hero_whose_prayer_is_heard():
    s = scene(ROOM.replace("@.", "@x"), x="Death").load(lands=True, touch_outcome="kill")
    s.hero.faith.prayer_timeout = 0
    assert "thinks better" in s.keys("#pr\ny").said and s.ending is None


def test_a_meal_begun_already_stuffed_still_asks():
    s = scene(carrying=["food ration"])
    s.hero.set_nutrition(1700)
    assert "Continue eating?" in s.keys("ea").top
