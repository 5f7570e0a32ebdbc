"""A tap counts only on the control that it was drawn for, and does what the key would."""

import pytest

from palehorse.engine.new_game import Setup
from palehorse.engine.snapshot import Snapshot
from palehorse.ui.controls import Aim, Button, Danger, Order, Pick, Point, Typed
from palehorse.ui.interface import Interface
from support.scenes import AHEAD, BESIDE, ROOM, MemoryKeeper, scene
from support.tapping import control

THINGS = ["7 daggers", "potion of water", "wand of sleep"]
OPENERS = {"q": Pick, "i": Pick, "#": Typed, "&": Typed, "zc": (Aim, Point), ";": (Aim, Point)}


def logged(s):
    """As a browser has it."""
    s.interface = Interface(Setup(0), MemoryKeeper(Snapshot(s.world)), logs=True)
    return s


def tap(s, what):
    return s.interface.tap(s.interface.console.ticket, what)


def labels(s):
    return [each.label for each in control(s).buttons]


@pytest.mark.parametrize("keys", [*OPENERS, "#pray\n", "\x18"])
def test_a_question_takes_no_command_no_stale_tap_and_no_tap_of_another_kind(keys):
    s = logged(scene(carrying=THINGS)).keys("q")
    stale = s.interface.console.ticket
    asked = control(s.keys("\x1b" + keys))
    taps = (Order("eat"), Button("e"), Pick(0), Typed("e"), Aim("e"), Point(s.you.spot + 1))
    for what in taps:
        assert not s.interface.tap(0, what) and not s.interface.tap(stale, what)
        assert isinstance(what, OPENERS.get(keys, ())) or not tap(s, what)
    assert control(s) is asked and s.status.turn == 1


def test_part_of_a_stack_is_offered_only_where_it_counts():
    s = logged(scene(carrying=THINGS))
    assert not tap(s.keys("w"), Pick(0, 3))
    assert tap(s.keys("\x1bd"), Pick(0, 3)) and tap(s.keys("d?"), Pick(0, 3))
    assert [item.quantity for item in s.floor] == [6]


def test_all_and_none_are_buttons_in_a_list_of_many():
    s = logged(scene(at_hero=THINGS)).keys(",")
    assert labels(s) == ["Done", "All", "None", "Cancel"]
    for what in (Button("."), Button("-"), Pick(1), Button("\r")):
        assert tap(s, what)
    assert len(s.pack) == 1


def test_the_letters_of_adjust_are_only_letters_and_can_be_cancelled():
    s = logged(scene(carrying=THINGS)).keys("#adjust\na")
    assert {"y", "n", "a", "q", "Cancel"} <= set(labels(s)) and "Yes" not in labels(s)
    assert tap(s, Button("q")) and s.item("q").kind == "dagger"


def test_a_monster_out_of_line_wastes_no_charge_and_the_question_stays():
    picture = ROOM.replace("|.........|", "|...x.....|", 1)
    s = logged(scene(picture, x="jackal", carrying=THINGS).freeze()).keys("zc")
    assert tap(s, Point(s.at("x")))
    assert control(s).text == "In what direction?" and s.status.turn == 1


def test_the_cursor_goes_by_taps_and_says_what_is_under_it():
    s = logged(scene(AHEAD, x="jackal").freeze()).keys(";")
    assert labels(s) == ["Choose", "Read about it", "Monster", "Cancel"]
    assert tap(s, Button("m")) and "jackal" in control(s).look
    assert tap(s, Aim("w")) and control(s).spot == s.at("x") - 1
    assert tap(s, Point(s.at("x"), done=False)) and "jackal" in control(s).look
    assert not tap(s, Aim("up"))


def test_only_the_latest_commands_lines_are_new():
    s = logged(scene(carrying=THINGS))
    console = s.keys("dbdc").interface.console
    assert console.new_lines == 1
    assert s.keys("s").interface.console.new_lines == 0


@pytest.mark.parametrize(("hp", "stops"), [(200, False), (66, True)])
def test_a_wound_stops_the_game_only_when_health_is_low(hp, stops):
    s = logged(scene(BESIDE, x="soldier ant").wounded(hp))
    s.until("ms", lambda s: s.you.hp < hp - 1 or isinstance(control(s), Danger))
    assert isinstance(control(s), Danger) == stops
    if stops:
        turn = s.status.turn
        assert not tap(s, Order("search")) and s.keys("hms").status.turn == turn
        assert tap(s, Button(" ")) and s.keys("ms").status.turn > turn


@pytest.mark.parametrize("trait", ["blind", "hallucinating", "levitation", "deaf"])
def test_looking_around_gives_bearings_and_only_what_the_hero_knows(trait):
    s = scene(AHEAD, x="jackal").freeze().give(trait).keys("s#lookaround\n")
    assert ("Jackal: 3 east" in s.screen) == (trait in ("levitation", "deaf"))
    assert ("3 east" in s.screen) == (trait != "blind")
    assert "1 north, 1 west" in s.screen


def test_a_list_that_has_been_read_is_not_copied_into_the_log():
    s = logged(scene()).keys("s")
    before = s.interface.console.history[:]
    assert "Your skills" in s.keys("#enhance\n").screen
    assert s.keys("\x1b").interface.console.history == before


def test_a_page_of_prose_stays_in_the_log_as_one_entry():
    s = logged(scene(carrying=["uncursed potion of enlightenment"])).keys("qa\x1b")
    (entry,) = [line for line in s.interface.console.history if "hidden attributes" in line]
    assert "pray" in entry


def test_a_long_command_that_would_end_in_silence_says_what_it_came_to():
    s = logged(scene())
    assert s.keys("10s").interface.console.history[-1].endswith("10 turns, and find nothing.")
    assert "nothing" not in scene().keys("10s").said
    bend = """
        -----------
        |@........|
        ---------.|
        |x........|
        -----------"""
    s = logged(scene(bend, x="jackal").freeze()).keys("v")
    assert s.interface.console.history[-1] == "Now in view: jackal."
