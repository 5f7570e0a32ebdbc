"""Aids that save keys, and use only what the hero knows."""

import pytest

from palehorse.state import codec
from palehorse.state.geometry import X, Y
from palehorse.ui import keys
from palehorse.ui.pages import guide
from support.configured import cell, configured
from support.journeys import new_game, pointing_at
from support.places import emptied, store
from support.scenes import AHEAD, BESIDE, ESC, ROOM, scene

CORRIDOR = "--------\n|@..x.1|\n--------"


def test_every_bound_key_has_a_name_that_can_be_typed():
    assert set(keys.BINDINGS.values()) <= set(guide.commands(debug=False))


@pytest.mark.parametrize("blocker", ["peaceful gnome", "stalker"])
def test_travel_stops_at_a_peaceful_or_unseen_monster_and_never_attacks(blocker):
    s = scene(CORRIDOR, x=blocker).freeze()
    for _ in range(3):
        s.keys(pointing_at(s, s.at("1")))
    assert s.you.spot == s.at("x") - 1 and s.dealt == 0 and not s.game.question


@pytest.mark.parametrize(
    ("one", "other"), [("loadstone", "luckstone"), ("diamond", "worthless piece of white glass")]
)
def test_two_things_that_look_alike_show_alike(one, other):
    def shown(name):
        s = scene(AHEAD, x=name, carrying=[name])
        return [s.keys(k).interface.screen().cells for k in ("i", "a", ESC + "\x18", ESC + "v")]

    assert shown(one) == shown(other)


def test_the_inventory_gives_weights_against_capacity_in_material_colours():
    s = scene(carrying=["food ration", "gold dagger"]).keys("i")
    assert "a food ration (20 aum)" in s.screen and "You carry 35; your capacity is 700" in s.screen
    assert cell(s, "gold dagger").colour == "yellow"


def test_an_item_can_be_used_from_the_inventory_even_over_one_on_the_floor():
    s = scene(at_hero="pear", carrying=["apple"]).keys("iae")
    assert s.pack == [] and s.pile("@") == ["pear"]


def test_a_known_trap_is_asked_about_unless_the_step_is_prefixed():
    s = configured("", BESIDE, x="seen bear trap")
    assert "Really step onto that bear trap?" in s.keys("l").top and not s.keys("n").you.trapped
    assert s.keys("ml").you.spot == s.at("x")


def test_a_shops_price_is_remembered():
    s = store("scroll of confuse monster", carrying=["scroll of confuse monster"]).keys("s")
    assert "{buy 1" in s.keys("i").screen and "for sale" in s.keys(ESC + "\x06scroll\n").screen


def test_a_search_finds_a_covered_item_on_another_level_and_travels_to_it():
    s = emptied(new_game(3, mode="debug").give("invulnerable"))
    home = s.you.spot
    for fruit in ("pear", "apple"):
        s.keys(f"\x17{fruit}\n").keys(f"d{s.you.pack[-1].letter}")
    s.keys("\x06").level.traps.clear()
    for _ in range(9):
        if s.level.depth == 1:
            emptied(s).keys("_>.>")
    assert s.level.depth == 2
    for _ in range(9):
        if (s.level.depth, s.you.spot) != (1, home):
            emptied(s).keys(ESC + "#find\npear\na")
    assert (s.level.depth, s.you.spot) == (1, home)
    assert "level 2" in s.keys(ESC + "#goto\n").screen


def test_a_click_travels_and_a_right_click_looks():
    s = scene(CORRIDOR, x="apple")
    where = f"{X[s.at('x')]} {Y[s.at('x')] + 1}"
    s.interface.press(f"LOOK {where}")
    assert "an apple" in s.top
    s.interface.press(f"CLICK {where}")
    assert s.you.spot == s.at("x")


def test_a_wide_window_has_a_sidebar():
    s = scene(AHEAD, x="jackal", carrying=["apple"])
    s.interface.resize(160, 50)
    assert "d jackal" in s.screen and "a - an apple (2 aum)" in s.screen


def test_walls_are_lines_only_where_the_terminal_can_draw_them():
    s = scene(ROOM)
    assert "|....." in s.screen
    s.interface.console.look.lines = True
    s.interface.console.look.__post_init__()
    assert "┌─────────┐" in s.screen and "│.........│" in s.screen


def test_a_hint_comes_once_and_waits_for_no_key():
    s = configured("OPTIONS=hints_seen:start", race="elf", picture=BESIDE, x="iron dagger")
    assert "Your kind hates iron" in s.keys("l").screen and "hates" not in s.keys("hl").screen


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("?sgod\n", "#pray"),
        ("?lmithril\n", "Beside iron"),
        ("/mlong sword\n", "d8 against the small"),
        ("/mjackal\n", "Bite"),
        ("/mjakal\n", "jackal"),
        ("#conduct\n", "gone without food"),
        ("X", "two weapons"),
        ("#turn\n", "turn undead"),
        ("V", "DevTeam"),
    ],
)
def test_looking_things_up_costs_nothing(typed, shown):
    s = scene()
    before = codec.encode(s.keys(":").world)
    assert shown in s.keys(typed).screen and codec.encode(s.world) == before


def test_fatal_conditions_are_never_cut_off():
    s = configured("OPTIONS=showscore", hp=99999, xl=30, carrying=["30000 gold pieces"])
    for trait in ("stoning", "sliming", "strangled", "food-poisoned", "ill", "blind", "stunned"):
        s.give(trait, 5)
    assert "Stone Slime Strngl FoodPois TermIll" in s.screen


def test_exploring_does_not_walk_over_a_shops_wares():
    s = store("apple").keys("l")
    s.level.memory.trodden[s.at("@")] = False
    assert "apple" not in s.keys("vv").said


def test_exploring_tells_a_dazzled_drow_how_to_put_the_light_out():
    s = new_game(11, race="drow")
    assert "#monster" in s.keys("v").said


def test_exploring_blind_does_not_claim_that_the_level_is_done():
    s = scene().give("blind", 50)
    assert "can't see" in s.keys("v").said


def test_travel_goes_round_where_something_unseen_was():
    s = scene(ROOM.replace("@....", "@1..2"))
    s.level.memory.unseen.append(s.at("1"))
    assert s.keys("_llll.").you.spot == s.at("2")


def test_travel_goes_up_to_something_unseen_that_blocks_the_only_way():
    s = scene("--------\n|@.12.3|\n--------")
    s.level.memory.unseen.append(s.at("2"))
    assert "Search" in s.keys("_lllll.").said
    assert s.you.spot == s.at("1")
    assert s.keys("s_.").you.spot == s.at("3")


def test_an_etherealoid_explores_through_a_wall_when_there_is_no_other_way():
    s = scene("---------------\n|@|..........>|\n---------------", race="etherealoid")
    s.until("v", lambda s: "nothing more" in s.said, most=10)
    assert s.symbol(">") in ">@"


def test_the_keys_are_the_first_hint_even_with_a_monster_in_view():
    assert "hjklyubn" in configured(picture=AHEAD, x="jackal").screen
