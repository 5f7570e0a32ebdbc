"""Kicking what is not a monster. The shares are NetHack 3.6.7's."""

from statistics import mean

import pytest

from support.bodies import become
from support.scenes import BESIDE, KICK, scene

LONG = BESIDE.replace("..@x.....", "......@x.")


def kicks(x="floor", games=30, picture=BESIDE, **how):
    return [scene(picture, x=x, seed=seed, **how).keys(KICK + "l") for seed in range(games)]


def test_kicking_empty_space_strains_a_muscle_one_time_in_three():
    tried = kicks(games=150, attributes={"dex": 12})
    strained = [s for s in tried if "strain a muscle" in s.said]
    assert len(strained) / 150 == pytest.approx(1 / 3, abs=0.11)
    assert all(5 <= s.you.timed["wounded-legs"] <= 10 and s.lost == 0 for s in strained)


@pytest.mark.parametrize("how", [{"attributes": {"dex": 16}}, {"wearing": ["kicking boots"]}])
def test_the_deft_never_strain_a_muscle(how):
    assert {s.said for s in kicks(games=12, **how)} == {"You kick at empty space."}


@pytest.mark.parametrize("x", ["doorway", "open-door", "down-stairs", "ice"])
def test_these_are_empty_space_to_a_foot(x):
    assert "strain" in scene(BESIDE, x=x).load(strains=True).keys(KICK + "l").said


@pytest.mark.parametrize("x", ["throne", "neutral", "fountain", "grave", "sink", "dagger"])
def test_a_levitators_foot_passes_over_what_is_on_the_floor(x):
    s = scene(BESIDE, x=x, traits=["levitation"]).load(strains=False)
    assert s.keys(KICK + "l").said == "You kick at empty space."


@pytest.mark.parametrize(
    ("x", "recoils"), [("floor", {0, 1}), ("wall", {4, 5}), ("closed-door", {4, 5})]
)
def test_a_kick_sends_a_levitator_backwards(x, recoils):
    tried = kicks(x, 10, LONG, traits=["levitation"])
    assert {s.at("@") - s.you.spot for s in tried} == recoils


def test_a_heavy_monster_sends_a_levitator_further_than_a_light_one():
    def recoil(x):
        s = scene(LONG, x=x, traits=["levitation"]).toughen().freeze().keys(KICK + "l")
        return s.at("@") - s.you.spot

    assert 1 == recoil("jackal") < recoil("mumak")


@pytest.mark.parametrize(
    ("x", "share"),
    [("fountain", 1 / 3), ("neutral", 1 / 3), ("grave", 3 / 4), ("heavy iron ball", 2 / 3)],
)
def test_how_often_a_kick_hurts(x, share):
    assert mean("Ouch" in s.said for s in kicks(x, 50)) == pytest.approx(share, abs=0.2)


@pytest.mark.parametrize("x", ["boulder", "up-stairs", "bars"])
def test_these_always_hurt(x):
    assert all(s.lost for s in kicks(x, 4))


def test_a_headstone_can_be_kicked_over():
    s = next(s for s in kicks("grave") if not s.lost)
    assert (s.terrain("x").name, s.pile("x")) == ("FLOOR", ["rock"])


def test_a_fountain_rusts_iron_boots():
    assert any(
        s.item("a").erosion.wear for s in kicks("fountain", 8, wearing=["iron kicking boots"])
    )


def test_water_only_splashes():
    assert all("splash" in s.said for s in kicks("water", 3))


def test_a_secret_door_that_is_not_locked_flies_open():
    found = [s for s in kicks("secret-door", 10) if "secret way" in s.said]
    assert {s.terrain("x").name for s in found} == {"OPEN_DOOR"}


def test_great_strength_sometimes_leaves_no_door_at_all():
    tried = kicks("locked", 25, wearing=["gauntlets of power"])
    assert {"DOORWAY", "BROKEN_DOOR"} <= {s.terrain("x").name for s in tried}


def test_kicking_boots_break_three_locks_in_five():
    tried = kicks("locked chest", 50, wearing=["kicking boots"])
    assert mean("break the lock" in s.said for s in tried) == pytest.approx(3 / 5, abs=0.19)


def test_a_kick_can_set_off_an_unlocked_box():
    assert any("set off a trap" in s.said for s in kicks("unlocked trapped chest", 12))


@pytest.mark.parametrize("trap", ["pit", "web"])
def test_nothing_is_kicked_out_of_a_pit_or_web(trap):
    (s,) = kicks([trap, "dagger"], 1)
    assert s.pile("x") == ["dagger"] and s.level.traps[s.at("x")].seen


def test_a_kick_wakes_a_statue_trap():
    (s,) = kicks("statue trap", 1)
    assert s.monster() and not s.level.traps


@pytest.mark.parametrize("form", ["winged gargoyle", "stone giant"])
def test_a_thrones_trap_door_drops_no_flier_and_no_giant(form):
    tried = [become(scene(BESIDE, x="throne", seed=n), form).keys(KICK + "l") for n in range(16)]
    assert any("trap door" in s.said for s in tried) and {s.status.depth for s in tried} == {3}
