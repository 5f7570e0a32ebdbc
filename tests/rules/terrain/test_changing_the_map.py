"""Doors, locks, kicking, digging and engraving."""

from statistics import mean

import pytest

from palehorse.state.level import Engraving
from support.scenes import BESIDE, ESC, KICK, ROOM, outcomes, scene

WALL = "---------\n|@x1.2..|\n---------"


def test_walking_into_a_door_opens_it_and_it_can_be_closed():
    s = scene(BESIDE, x="closed-door").load(luck_roll=0).keys("l")
    assert s.terrain("x").name == "OPEN_DOOR" and s.you.spot == s.at("@")
    s.until("cl", lambda s: s.terrain("x").name == "CLOSED_DOOR")


def test_no_diagonal_step_enters_a_doorway_that_has_a_door():
    assert "diagonally" in scene(BESIDE, x="open-door").keys("ju").said
    assert (s := scene(BESIDE, x="doorway").keys("ju")).you.spot == s.at("x")


def test_a_kick_opens_a_locked_door_by_the_mean_of_three_attributes():
    def opened(seed):
        s = scene(BESIDE, x=["closed-door", "locked"], seed=seed)
        assert "locked" in s.keys("l").said
        return s.keys(KICK + "l").terrain("x").name == "BROKEN_DOOR"

    assert mean(outcomes(opened, bool, 150)) == pytest.approx(13 / 35, abs=0.11)


def test_kicking_a_wall_hurts():
    assert 1 <= scene(BESIDE, x="wall").keys(KICK + "l").lost <= 5


def test_a_kicked_object_slides():
    s = scene(BESIDE, x="dagger").keys(KICK + "l")
    assert list(s.level.piles) == [s.at("x") + 5]


@pytest.mark.parametrize("tool", ["skeleton key", "lock pick", "credit card"])
def test_a_tool_unlocks_doors_and_boxes(tool):
    s = scene(BESIDE, x=["closed-door", "locked"], at_hero="locked chest", carrying=[tool])
    assert "You unlock the door" in s.keys("aaly").said and not s.level.is_locked(s.at("x"))
    assert "is locked" in s.keys("#loot\ny").said
    assert "You unlock the chest" in s.keys("aa.y").said


def test_a_blade_forces_a_box():
    s = scene(at_hero="locked chest", wielding="long sword").keys("#force\ny")
    assert "broken chest" in s.keys(":").said


def test_a_locked_door_stops_a_gnome_but_not_a_giant_or_a_rider():
    def gets_in(name, *door):
        s = scene("------\n|@.xy|\n------", x=["closed-door", *door], y=name, hp=9999)
        return s.load(touch_outcome="nothing").keys("s" * 12).terrain("x").name != "CLOSED_DOOR"

    assert gets_in("gnome") and not gets_in("jackal") and not gets_in("gnome", "locked")
    assert gets_in("hill giant", "locked") and gets_in("Death", "locked")


def test_wizard_lock_builds_a_door_and_knock_unlocks_it():
    s = scene(BESIDE, x="doorway", spells=["wizard lock", "knock"]).load(cast_succeeds=True)
    assert s.keys("Zal").level.is_locked(s.at("x")) and s.symbol("x") == "+"
    assert not s.keys("Zbl").level.is_locked(s.at("x"))


@pytest.mark.parametrize(("secret", "plain"), [("secret-door", "+"), ("secret-corridor", "#")])
def test_searching_finds_a_secret_way_one_time_in_seven(secret, plain):
    found = outcomes(
        lambda seed: scene(BESIDE, x=secret, seed=seed),
        lambda s: s.keys("s").symbol("x") == plain,
        200,
    )
    assert mean(found) == pytest.approx(1 / 7, abs=0.07)


def test_a_pick_digs_through_a_wall_in_under_a_dozen_turns():
    s = scene(WALL, x="wall", carrying=["pick-axe"]).keys("aal")
    assert s.keys("l").you.spot == s.at("x") and 9 <= s.world.turn <= 14


def test_a_pick_digs_a_pit_and_then_a_hole():
    s = scene(carrying=["pick-axe"]).keys("aa>")
    assert s.level.traps[s.you.spot].kind == "pit" and s.you.trapped
    assert s.keys("aa>").status.depth == 4


def test_a_pick_breaks_a_boulder_and_an_axe_fells_a_tree():
    assert scene(BESIDE, x="boulder", carrying=["pick-axe"]).keys("aal").pile("x") == ["rock"]
    s = scene(BESIDE, x="tree", carrying=["pick-axe", "axe"])
    assert "need an axe" in s.keys("aal").said and s.keys("abl").terrain("x").name == "FLOOR"


def test_a_wand_digs_a_tunnel_but_only_one_square_of_a_maze():
    rock = {"x": "wall", "1": "stone"}
    assert (
        scene(WALL, carrying=["wand of digging"], **rock).keys("zal").terrain("1").name
        == "CORRIDOR"
    )
    maze = scene(WALL, carrying=["wand of digging"], flags=["maze"], **rock).keys("zal")
    assert (maze.terrain("x").name, maze.terrain("1").name) == ("FLOOR", "STONE")


def test_digging_down_is_an_escape_unless_the_floor_is_hard():
    assert scene(carrying=["wand of digging"]).keys("za>").status.depth == 4
    s = scene(carrying=["wand of digging"], flags=["hard-floor"]).keys("za>")
    assert s.status.depth == 3 and s.level.traps[s.you.spot].kind == "pit"


def test_hard_walls_stairs_and_altars_resist_digging():
    s = scene(WALL, x="wall", carrying=["pick-axe", "wand of digging"], flags=["hard-walls"])
    assert "too hard" in s.keys("aal").said and s.keys("zbl").terrain("x").name == "WALL"
    for fixture in ("altar", "down-stairs"):
        assert "too hard" in scene(at_hero=fixture, carrying=["pick-axe"]).keys("aa>").said


def test_an_umber_hulk_tunnels_to_the_hero():
    s = scene("--------\n|@.|  x|\n--------", x="umber hulk", hp=999).keys("s" * 20)
    assert s.lost > 0


def warded(name, **how):
    s = scene(BESIDE, x=name, hp=9999, **how).toughen().load(lands=True, touch_outcome="drain")
    s.level.engravings[s.you.spot] = Engraving("ELBERETH", "burned")
    return s


def test_elbereth_scares_a_monster_off():
    s = warded("jackal").keys("s")
    assert "turns to flee" in s.said and s.keys("s" * 30).lost == 0


@pytest.mark.parametrize("name", ["Woodland-elf", "minotaur", "Angel", "Death"])
def test_some_monsters_ignore_elbereth(name):
    assert warded(name).keys("sss").you.hp < 9999


def test_elbereth_fails_on_the_planes_and_against_the_blind():
    assert warded("jackal", flags=["endgame"]).keys("sss").lost > 0
    s = warded("jackal")
    s.give("blind", 999, s.monster()).until("s", lambda s: "bites" in s.said)


def test_attacking_from_elbereth_erases_it():
    s = warded("jackal").keys("l")
    assert s.level.engravings == {} and s.hero.faith.record < 0


def test_a_finger_miswrites_one_letter_in_25():
    def written(seed):
        return scene(seed=seed).keys("E- Elbereth\n").level.engravings.popitem()[1].text

    assert mean(outcomes(written, "Elbereth".__eq__, 200)) == pytest.approx(0.73, abs=0.09)


@pytest.mark.parametrize(
    ("tool", "medium", "turns"),
    [
        ("athame", "carved", 1),
        ("wand of fire", "burned", 1),
        ("wand of digging", "carved", 1),
        ("diamond", "carved", 8),
    ],
)
def test_the_tool_sets_the_kind_of_engraving_and_its_time(tool, medium, turns):
    s = scene(carrying=[tool]).keys("EaElbereth\n")
    engraving = s.level.engravings[s.you.spot]
    assert (engraving.text, engraving.medium, s.world.turn - 1) == ("Elbereth", medium, turns)


def test_a_dagger_dulls_and_gives_out():
    s = scene(carrying=["dagger"]).keys("EaElbereth\n")
    assert s.level.engravings[s.you.spot].text == "Elberet" and s.item("a").enchantment == -3


def test_walking_scuffs_dust_but_not_a_burned_word():
    def after_pacing(keys, tool):
        s = scene(ROOM, carrying=[tool]).keys(keys + "a" * 30 + "\n")
        before = s.level.engravings[s.you.spot].text
        return s.keys("lh").level.engravings[s.you.spot].text == before

    assert after_pacing("Ea", "wand of fire") and not after_pacing("E-", "apple")


@pytest.mark.parametrize(
    ("wand", "cue"),
    [
        ("sleep", "stop moving"),
        ("death", "stop moving"),
        ("cold", "ice cubes"),
        ("slow monster", "slow down"),
        ("digging", "Gravel"),
    ],
)
def test_engraving_gives_a_wands_cue_for_a_charge(wand, cue):
    s = scene(carrying=[f"wand of {wand} (0:5)"]).keys("Ea" + ESC)
    assert cue in s.said and s.item("a").charges == 4
    assert s.knows(f"wand of {wand}") == (wand == "digging")
