"""Objects in the corners of their rules."""

from statistics import mean

import pytest
from pytest import approx

from palehorse.rules.core import holds, items
from palehorse.rules.hazards import elements
from support.scenes import BESIDE, ESC, scene


@pytest.mark.parametrize(
    ("scroll", "gear"),
    [("weapon", {"wielding": "-6 dagger"}), ("armor", {"wearing": ["-4 helmet"]})],
)
def test_a_cursed_scroll_can_push_gear_too_far_the_other_way(scroll, gear):
    read = [f"cursed scroll of enchant {scroll}"]
    gone = [not scene(carrying=read, seed=n, **gear).keys(f"ra{ESC}").pack for n in range(20)]
    assert 8 <= sum(gone) < 20


@pytest.mark.parametrize(("form", "confused"), [("gnome lord", True), ("Woodland-elf", False)])
def test_confuse_monster_turns_on_a_reader_who_is_not_shaped_like_a_human(form, confused):
    s = scene(carrying=["scroll of confuse monster"], mode="debug").keys(f"#polyself\n{form}\n")
    assert s.keys(f"ra{ESC}").has("confused") == confused


def test_confused_light_brings_darkness_or_a_yellow_light_but_not_both():
    def outcome(seed):
        s = scene(carrying=["scroll of light"], seed=seed).give("confused", 50)
        return bool(s.keys(f"ra{ESC}").world.births), bool(s.level.lit[s.you.spot])

    assert set(map(outcome, range(20))) == {(True, True), (False, False)}


@pytest.mark.parametrize(("form", "affected"), [("human zombie", True), ("blue jelly", False)])
def test_vapour_reaches_the_breathless_through_their_eyes(form, affected):
    s = scene(mode="debug").keys(f"#polyself\n{form}\n#wizwish\nuncursed potion of confusion\n")
    assert s.keys("ta>").has("confused") == affected


def test_magical_breathing_does_not_keep_vapour_out():
    s = scene(carrying=["potion of paralysis"], wearing=["amulet of magical breathing"])
    assert "can't move" in s.keys("ta>").said


def test_a_ray_of_fire_reaches_books_one_time_in_five():
    s = scene(carrying=["spellbook of light"])
    t, book = s.game.context(), s.item("a")

    def burns():
        s.you.pack[:], s.you.hp = [book], 200
        elements.ruin_pack(t, s.you, "fire", elements.GLANCING)
        return not s.you.pack

    assert mean(burns() for _ in range(2000)) == approx(1 / 5 / 3, abs=0.02)


def test_probing_shows_what_is_in_a_box_and_that_an_empty_one_is_empty():
    s = scene(BESIDE, carrying=["wand of probing"], x="empty chest")
    assert "nothing" in s.keys("zal").screen and s.knows("wand of probing")
    assert "empty" in s.keys(f"{ESC}l").said


def test_a_scroll_of_scare_monster_crumbles_on_the_end_of_a_whip():
    s = scene(
        wielding="bullwhip",
        at_hero="cursed scroll of scare monster",
        traits=["levitation"],
        attributes={"dex": 18},
    )
    assert len(s.until(f"aa>{ESC}", lambda s: not s.floor, most=60).pack) == 1


def swallowed(**details):
    s = scene(BESIDE, x="purple worm", **details).freeze()
    holds.swallow(s.game.context(), s.monster(), s.you, 50)
    return s


def test_inside_a_monster_the_hero_sees_and_takes_what_is_there_and_not_the_floor():
    s = swallowed(at_hero="apple", carrying=["dagger"])
    assert s.keys(":").said == "There is nothing in here but you."
    assert "dagger" in s.keys("da:").screen and "apple" not in s.screen
    assert [each.kind for each in s.keys(f"{ESC},").you.pack] == ["dagger"]
    assert not s.monster().pack and s.pile("@") == ["apple"]


def test_what_an_engulfer_is_wearing_cannot_be_picked_up():
    s = swallowed().arm("amulet of life saving")
    assert not s.keys(",").pack and items.find(s.game.context(), s.monster().pack[0].id)


def test_an_oilskin_cloak_is_snug():
    assert "fits very tightly" in scene(carrying=["oilskin cloak"]).keys("Wa").said


def test_a_stethoscope_is_free_once_in_each_of_a_fast_heros_moves():
    s = scene(carrying=["stethoscope"], traits=["very-fast"])
    for _ in range(12):
        turn, movement = s.world.turn, s.you.movement
        assert (s.keys("aa.").world.turn, s.you.movement) == (turn, movement)
        s.keys("s")
