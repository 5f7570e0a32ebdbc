"""A terminal that shows the log pauses only for danger, and loses no message."""

from unittest.mock import patch

import pytest

from palehorse.engine.new_game import Setup
from palehorse.rules.actions.verbs import VERBS
from palehorse.rules.events import Mark, Message, Page, Vision
from palehorse.ui.controls import COMMANDS, Danger, Pause, Reading
from palehorse.ui.interface import Interface
from support.configured import cell, configured
from support.scenes import BESIDE, ESC, ROOM, scene
from support.tapping import control

MORE = "--More--"
TALL, PLAIN = (80, 40), (80, 24)


def person(size=TALL, rc="", picture=ROOM, **details):
    s = configured(f"OPTIONS=!hints\n{rc}", picture, pauses=True, **details)
    s.interface.resize(*size)
    return s


def telling(s, *events):
    """A search that brings these."""
    told = [Message(it) if isinstance(it, str) else it for it in events]
    with patch.dict(VERBS, search=VERBS["search"]._replace(act=lambda t: t.events.extend(told))):
        return s.keys("s")


def news(count):
    return [f"Message {n:02} is long enough to have the top row to itself." for n in range(count)]


def log(s):
    return [row.strip() for row in s.interface.screen().text()[25:] if row.strip()]


def read_through(s):
    """Every screen until the hero is free again."""
    screens = [s.screen]
    while control(s) is not COMMANDS:
        screens.append(s.keys(" ").screen)
    return screens


def test_what_fits_in_the_log_needs_no_key_and_stands_out_until_the_next():
    s = telling(person(), *news(6))
    assert control(s) is COMMANDS and log(s)[-6:] == news(6)
    assert s.top.startswith("Message 05") and s.top.endswith("+5 below")
    assert cell(s, "Message 00").effect == "bold"
    assert cell(s.keys("s"), "Message 00").effect != "bold" and not s.top


@pytest.mark.parametrize("size", [PLAIN, (200, 25), (79, 50)])
def test_without_a_whole_log_each_full_row_waits(size):
    assert len(read_through(telling(person(size), *news(6)))) == 6


@pytest.mark.parametrize("rows", [24, 26, 27, 30, 40, 100])
def test_however_much_is_said_each_message_is_on_some_screen(rows):
    told = [*news(40), "Short.", "A long one, " * 20 + "at last.", "The\nend."]
    screens = read_through(telling(person((80, rows)), *told))
    seen = " ".join(" ".join(screens).replace(MORE, "").split())
    assert all(" ".join(text.split()) in seen for text in told[:41]) and "at last." in seen
    assert len(screens) <= 2 + len(told) // max(1, rows - 24)


def test_a_question_does_not_sweep_away_what_led_up_to_it():
    s = person((80, 27), mode="debug").keys("#levelchange\n14\n")
    seen = " ".join(" ".join(read_through(s)).split())
    assert all(f"level {n}." in seen for n in range(2, 15))
    s = person().keys("E-")
    assert "What do you want to write" in s.top and "dust" in log(s)[-1]


@pytest.mark.parametrize(("size", "go_on"), [(PLAIN, " "), (TALL, " "), (TALL, "\n"), (TALL, "")])
def test_the_reflex_for_elbereth_works_with_a_pause_or_without(size, go_on):
    s = person(size).keys(f"E-{go_on}Elbereth\n")
    assert len(s.level.engravings[s.you.spot].text) == len("Elbereth")


def test_the_first_screen_of_a_tall_terminal_does_not_wait():
    assert MORE not in "".join(Interface(Setup(1, "Ann"), size=TALL).screen().text())


def test_a_window_that_grows_stops_pausing_and_one_that_shrinks_begins_to():
    s = telling(person(PLAIN), *news(6))
    s.interface.resize(*TALL)
    assert MORE in s.top and control(s.keys(" ")) is COMMANDS and log(s)[-6:] == news(6)
    s.interface.resize(*PLAIN)
    seen = " ".join(s.screen.split())
    assert all(text in seen for text in news(6)[1:]), "what the log had is laid over the map"
    assert len(read_through(telling(s, *news(3)))) == 3


@pytest.mark.parametrize(("hp", "stops"), [(200, False), (66, True)])
def test_a_wound_stops_a_tall_terminal_only_when_health_is_low(hp, stops):
    s = person(picture=BESIDE, x="soldier ant").wounded(hp)
    s.until("ms", lambda s: s.you.hp < hp)
    assert isinstance(control(s), Danger) == stops == (MORE in s.screen)
    turn = s.status.turn
    assert (s.keys("msms").status.turn == turn) == stops


def test_no_warning_is_added_where_every_row_waits():
    s = person(PLAIN, picture=BESIDE, x="soldier ant").wounded(66)
    read_through(s.until("ms", lambda s: s.you.hp < 66))
    assert not any("down to" in line for line in s.interface.console.history)


@pytest.mark.parametrize(
    ("details", "cue"),
    [
        ({}, "You die"),
        ({"mode": "explore"}, "You die"),
        ({"wearing": ["amulet of life saving"]}, "narrow escape"),
    ],
)
def test_a_death_waits_so_that_a_step_typed_ahead_answers_nothing(details, cue):
    s = person(picture=BESIDE, x="soldier ant", **details).wounded(1)
    s.until("ms", lambda s: s.game.view.deaths)
    assert isinstance(control(s.keys("yn")), Danger) and cue in s.screen


@pytest.mark.parametrize("size", [PLAIN, (80, 27), TALL])
def test_the_players_own_stop_waits_even_after_escape(size):
    s = telling(person(size, 'MSGTYPE=stop "Message 29"'), *news(32))
    assert type(control(s)) is Pause
    assert isinstance(control(s.keys(ESC)), Danger) and "Message 29" in s.top


@pytest.mark.parametrize("size", [PLAIN, (80, 27)])
def test_escape_skips_messages_but_never_a_page_or_a_vision(size):
    s = telling(person(size), *news(9), Page("A speech", ("Mark my words.",))).keys(ESC)
    assert isinstance(control(s), Reading) and "Mark my words." in s.screen
    vision = Vision("You sense gold.", (Mark(s.you.spot + 2, "$", "yellow"),))
    s = telling(s.keys(ESC), *news(9), vision).keys(ESC)
    assert "@.$" in s.screen and MORE in s.top


def test_a_small_heap_goes_in_the_log_and_costs_no_key():
    s = person(picture=BESIDE, x=["apple", "pear"]).keys("l")
    assert control(s) is COMMANDS and "apple" in log(s)[-1] and "pear" in log(s)[-1]


def test_a_browser_pauses_before_its_log_would_drop_a_line():
    s = person(PLAIN)
    s.interface.console.logs = True
    assert control(telling(s, *news(60))) is COMMANDS
    assert len(read_through(telling(s, *news(150)))) == 2


@pytest.mark.parametrize("size", [PLAIN, TALL])
def test_a_repeat_is_counted_on_the_top_row_and_in_the_log(size):
    s = telling(person(size), *["It bites!"] * 12, "It misses.", "It bites!")
    assert s.top == "It bites! x12  It misses.  It bites!"
    assert size == PLAIN or log(s)[-3:] == ["It bites! x12", "It misses.", "It bites!"]
    assert s.interface.console.history[-14:].count("It bites!") == 13


def test_the_count_runs_on_over_commands_while_nothing_else_is_said():
    s = person().keys("chchch")
    assert s.top == log(s)[-1] == "You see no door there. x3"
    assert s.keys("sch").top == "You see no door there."
    assert log(s)[-1] == "You see no door there. x4"


def test_earlier_messages_are_counted_too():
    assert "You see no door there. x3" in person(PLAIN).keys("chchchs\x10").screen


def test_msgtype_matches_a_message_without_its_count():
    s = person(rc='MSGTYPE=stop "there[.]$"')
    assert all(isinstance(control(s.keys(" ch")), Danger) for _ in range(3))
    assert log(person(rc='MSGTYPE=norep "there[.]$"').keys("chch"))[-1] == "You see no door there."


def test_a_script_sees_each_message_as_it_was_said():
    assert telling(scene(), "It bites!", "It bites!").top == "It bites!  It bites!"
    assert scene().keys("chch").top == "You see no door there."
