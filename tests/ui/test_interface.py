"""NetHack's keys, prompts and menus."""

import pytest

from palehorse.engine.command import Command
from palehorse.engine.game import IllegalCommand
from palehorse.engine.new_game import Setup
from palehorse.state import codec
from palehorse.ui import keys
from palehorse.ui.interface import Interface
from palehorse.ui.pages import guide
from support.scenes import AHEAD, BESIDE, ESC, ROOM, scene

WINDING = """
    -----
    |...|   ###
    |.@.'#### #
    -----     #1
              ---"""


def test_the_status_rows_read_as_in_nethack():
    assert scene(hp=12, depth=1).screen.split("\n")[-2:] == [
        "Wizard the Evoker             St:14 Dx:14 Co:12 In:18 Wi:12 Ch:10 Neutral".ljust(80),
        "Dlvl:1 $:0 HP:12(12) Pw:100(100) AC:10 Xp:1/0 T:1".ljust(80),
    ]


def test_a_fatal_condition_is_never_cut_off():
    s = scene(carrying=["30000 gold", "99 rocks"], xl=30)
    for trait in ("blind", "deaf", "stunned", "confused", "hallucinating", "ill", "food-poisoned"):
        s.give(trait, 50)
    assert "FoodPois TermIll" in s.screen.split("\n")[-1]


@pytest.mark.parametrize(
    ("key", "step"),
    [*zip("hjklyubn", (-1, 80, -80, 1, -81, -79, 79, 81), strict=True), ("UP", -80)],
)
def test_direction_keys_step(key, step):
    s = scene()
    s.interface.press(key)
    assert s.you.spot == s.at("@") + step


def test_a_count_repeats_and_a_new_threat_cuts_it_short():
    assert scene().keys("20s").world.turn == 21
    s = scene("-------\n|@..+x|\n-------", x="gnome lord").keys("99s")
    assert s.world.turn < 9


def test_running_stops_at_a_door_and_then_follows_the_corridor_round():
    s = scene(WINDING).keys("L")
    assert s.you.spot == s.at("@") + 2
    assert s.keys("L").you.spot == s.at("1")


def test_running_stops_on_an_object_and_never_attacks():
    assert (s := scene(AHEAD, x="apple").keys("L")).you.spot == s.at("x")
    s = scene(AHEAD, x="lichen").freeze().keys("LL")
    assert s.monster().hp == s.monster().max_hp and "in the way" in s.said


def test_travel_goes_to_the_stairs_round_a_known_trap():
    s = scene(ROOM.replace("@......", "@.x...1"), x="seen pit", **{"1": "down-stairs"})
    assert s.keys("_>.").you.spot == s.at("1") and s.lost == 0


def test_travel_stops_for_a_peaceful_in_the_way():
    s = scene("-------\n|@.x.1|\n-------", x="peaceful hobbit", **{"1": "down-stairs"}).freeze()
    assert s.keys("_>.").you.spot == s.at("x") - 1 and s.monster().attitude == "peaceful"


def test_exploring_uncovers_the_level_and_then_says_so():
    s = scene(WINDING, lit=False).until("v", lambda s: "nothing more" in s.said, most=5)
    assert s.symbol("1") in ".@"


def test_m_steps_without_picking_up_and_f_attacks_an_empty_square():
    assert scene(BESIDE, x="9 gold").keys("l").status.gold == 9
    assert scene(BESIDE, x="9 gold").keys("ml").status.gold == 0
    assert "thin air" in scene().keys("Fl").said


def test_an_item_prompt_lists_likely_letters_and_shortens_runs():
    potions = [f"potion of {name}" for name in ("booze", "acid", "speed", "water")]
    s = scene(carrying=[*potions, "dagger", "potion of healing"])
    assert s.keys("q").top == "What do you want to drink? [a-df or ?*]"
    assert "dagger" not in s.keys("?").screen and "dagger" in s.keys(ESC + "*").screen
    assert s.keys(ESC + ESC + "w").top == "What do you want to wield? [- e or ?*]"


def test_a_count_before_the_letter_drops_part_of_a_stack():
    s = scene(carrying=["12 darts"]).keys("d7a")
    assert s.pack == ["5 darts"] and "You drop 7 darts" in s.said


def test_a_menu_marks_its_choices_and_a_class_symbol_picks_the_class():
    s = scene(at_hero=["apple", "dagger", "pear"]).keys(",%")
    assert "a - a dagger" in s.screen and "b + a pear" in s.screen and "(end)" in s.screen
    assert s.keys("\n").pack == ["a pear", "an apple"]


def test_a_long_menu_has_pages():
    s = scene(carrying=[f"dagger named n{n}" for n in range(30)])
    assert "(1 of 2)" in s.keys("i").screen and "n29" in s.keys(" ").screen


def test_dropping_by_type_offers_known_blessings():
    s = scene(carrying=["cursed robe", "apple"], mode="debug").keys("#wizidentify\nDC\n.\n")
    assert s.pile("@") == ["robe"]


def test_letters_stay_with_their_items():
    s = scene(carrying=["apple", "dagger", "robe"]).keys("db,#adjust\nbZ")
    assert [row.letter for row in s.game.view.inventory()] == ["Z", "c", "a"]


def test_an_extended_command_completes_from_a_unique_prefix():
    s = scene()
    assert s.keys("#pra").top == "# pray"
    assert s.keys("\n").top == "Are you sure you want to pray? [yn] (n)"
    assert "unknown extended command" in s.keys(" #frobnicate\n").said


def test_every_bound_key_has_an_extended_name():
    assert set(keys.BINDINGS.values()) <= set(guide.commands(debug=False))


def test_debug_commands_are_refused_in_a_normal_game():
    assert "only in debug mode" in scene().keys("#wizwish\n").said


def test_redo_repeats_the_item_and_direction():
    assert scene(carrying=["5 darts"]).keys("tal\x01\x01").pack == ["2 darts"]


@pytest.mark.parametrize(
    "looking",
    [
        "i",
        "\\",
        "+",
        "\x18",
        "\x0f",
        "\x10",
        ";l.",
        ":",
        "?a",
        "?b",
        "&q",
        "/?d",
        "\x7f",
        "d",
        "Za",
        "$",
        "I)",
        "^l",
    ],
)
def test_looking_and_cancelling_change_nothing(looking):
    s = scene(BESIDE, x="jackal", carrying=["dagger"], spells=["force bolt"]).keys("s")
    before = codec.encode(s.world)
    assert codec.encode(s.keys(looking + ESC * 3).world) == before


def test_far_look_names_a_monster_and_its_temper():
    assert "peaceful hobbit" in scene(AHEAD, x="peaceful hobbit").keys(";m.").said


def test_an_unseen_attacker_is_it_and_is_marked_on_the_map():
    s = scene(BESIDE, x="jackal", wearing=["blindfold"]).load(lands=True).keys(".")
    assert s.said == "It bites!" and s.symbol("x") == "I" and s.game.view.monsters() == []


def test_a_full_message_row_waits_and_escape_skips_the_rest():
    interface = Interface(Setup(1, mode="debug"))
    interface.press(ESC)
    for key in "#levelchange\r9\r":
        interface.press(key)
    assert "--More--" in interface.screen().text()[0]
    interface.press("j")
    assert interface.game.world.turn == 1
    interface.press(ESC)
    assert "--More--" not in interface.screen().text()[0]
    assert "Welcome to experience level 5." in interface.console.history


def test_the_elbereth_reflex_works_with_pauses_on():
    interface = Interface(Setup(2))
    for key in ESC + "E- x\r":
        interface.press(key)
    world = interface.game.world
    assert len(world.level.engravings[world.you.spot].text) == 1


def test_without_a_name_or_race_the_menus_ask():
    interface = Interface(Setup(1, name="", race=None), menus_first=True)
    assert interface.screen().text()[0].startswith("Who are you?")
    for key in "Ged\rnwhmcn":
        interface.press(key)
    hero = interface.game.world.hero
    assert (hero.name, hero.gender, hero.alignment) == ("Ged", "male", "chaotic")


def test_an_illegal_command_says_why_and_changes_nothing():
    game = scene(carrying=["apple"]).game
    with pytest.raises(IllegalCommand, match="no verb"):
        game.step(Command("dance"))
    game.step(Command("drop"))
    with pytest.raises(IllegalCommand, match="does not answer"):
        game.answer("z")
    assert game.answer("a").events[0].text == "You drop an apple."


def test_travel_remembers_a_destination_that_was_not_reached():
    s = scene("-------\n|@.x.1|\n-------", x="lichen", **{"1": "down-stairs"}).freeze().keys("_>.")
    s.level.monsters.clear()
    assert s.keys("_.").you.spot == s.at("1")
