"""What was on the screen, or still to come to it, is there again when a game is resumed."""

import pytest

from palehorse.content.reading import Source
from palehorse.storage import scores
from palehorse.ui.config import rcfile
from support.disks import Clock, Sitting
from support.scenes import ESC


@pytest.fixture(params=["hang up", "kill", "pause and kill"])
def leave(request, monkeypatch):
    watch = Clock(monkeypatch)

    def go(s):
        if request.param == "pause and kill":
            watch.now += 1
            s.interface.rest()
        s.hang_up() if request.param == "hang up" else s.kill()
        return sit(mode=s.world.mode)

    return go


def sit(**choices):
    return Sitting(pauses=True, **choices)


def read_on(s):
    """Every top row, up to the next thing that is not --More--."""
    rows = [s.interface.console.top]
    while "--More--" in rows[-1] and len(rows) < 20:
        rows.append(s.press(" ").interface.console.top)
    return " ".join(rows).replace("\n", " ")


def dying():
    s = sit().press(ESC).wounded()
    s.hero.set_nutrition(-400)
    s.level.monsters.clear()
    s.game.checkpoint()
    s.keeper.keep()
    assert s.press("s").ending
    return s


def test_the_message_log_comes_back(leave):
    s = leave(sit().press(ESC + "db" + ESC + "s"))
    assert "You drop" not in read_on(s)
    assert "You drop" in s.press("\x10").screen and "Hello Ged" in s.screen


def test_the_log_comes_back_after_an_ordinary_save_and_goes_into_the_dump(home):
    sit().press(ESC + "db" + ESC + "Sy").kill()
    sit().press(ESC + "#quit\nyq ")
    assert next(home.glob("games/*.txt")).read_text().count("You drop") == 1


def test_messages_behind_more_come_back_each_time_and_are_logged_once(leave):
    s = sit()
    assert "Hello Ged" in s.top and "--More--" in s.top
    s = leave(leave(s.press("x")))
    told = read_on(s)
    assert told.count("Welcome back") == told.count("Hello Ged") == told.count("the Amulet") == 1
    assert sum("Hello Ged" in line for line in s.interface.console.history) == 1


def test_a_question_comes_back_after_what_led_up_to_it(leave):
    s = sit(mode="debug").press(ESC + "\x17scroll of genocide\n")
    letter = s.top[0]
    s = leave(s.press(f"r{letter}"))
    told = read_on(s)
    assert told.count("disappears") <= 1 and "genocide?" in told
    assert sum("disappears" in line for line in s.interface.console.history) == 1


def test_a_page_that_was_open_comes_back(leave):
    s = sit().press(ESC + "db" + ESC + "dd" + ESC + ":")
    assert "athame" in s.screen
    read_on(s := leave(s))
    assert "athame" in s.screen


def test_a_vision_comes_back_with_its_marks(leave):
    s = sit(mode="debug").press(ESC + "\x17uncursed potion of monster detection\n")
    s.press(f"q{s.top[0]}")
    assert s.interface.console.marks
    marks, s = s.interface.console.marks, leave(s)
    while "--More--" in s.interface.console.top and not s.interface.console.marks:
        s.press(" ")
    assert s.interface.console.marks == marks


def test_a_hidden_message_stays_hidden(monkeypatch):
    Clock(monkeypatch)
    settings = rcfile.read([Source("rc", 'MSGTYPE=hide "You drop"')])
    sit(settings=settings).press(ESC + "db" + ESC + "s").kill()
    assert "You drop" not in sit(settings=settings).said


def test_the_whole_ending_comes_back_and_only_seeing_it_frees_the_name(leave):
    s = leave(dying())
    told = read_on(s)
    assert "You die" in told and "possessions identified" in told
    s = leave(s.press("y"))
    read_on(s)
    assert "HERE LIES" in s.press("q").screen
    assert "starv" in " ".join(s.press(" ").kill().interface.farewell)
    assert len(scores.read()) == 1 and sit().ending is None


def test_a_death_is_logged_though_its_player_leaves_at_once_and_never_returns(home):
    dying().hang_up()
    assert len(scores.read()) == 1 and "You die" in next(home.glob("games/*.txt")).read_text()
