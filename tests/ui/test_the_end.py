"""Disclosure, the log, the dumps and the recording."""

import json

import pytest

from palehorse.storage import scores
from support.bouts import killed
from support.commands import palehorse
from support.configured import configured
from support.disks import Sitting
from support.journeys import new_game
from support.scenes import scene


@pytest.mark.parametrize(
    ("thing", "keys", "broken"),
    [
        ("apple", "ea", {"foodless"}),
        ("pancake", "ea", {"foodless", "vegan"}),
        ("meatball", "ea", {"foodless", "vegan", "vegetarian"}),
        ("lichen corpse", "ea", {"foodless"}),
        ("scroll of light", "ra", {"illiterate"}),
        ("apple", "#pray\ny", {"atheist"}),
        ("wand of wishing", "zaapple\n", {"wishless"}),
        ("apple", "E-x\n", set()),
    ],
)
def test_a_conduct_is_broken_by_its_own_deed(thing, keys, broken):
    assert set(scene(carrying=[thing]).keys(keys).world.breaches) == broken


def test_a_kill_with_a_weapon_breaks_two_conducts_and_a_unique_is_chronicled():
    s = killed("Juiblex")
    assert set(s.world.breaches) == {"weaponless", "pacifist"}
    assert "killed Juiblex" in s.keys("#chronicle\n").screen


def test_disclose_presets_the_questions():
    s = configured("OPTIONS=disclose:-i -a +c -o").keys("#quit\ny")
    assert "gone without food" in s.screen and "The seed was" in s.keys(" ").screen


def test_a_players_text_stays_text_in_the_log_the_dumps_and_the_farewell(home):
    name = "<b>x\ty=1\n\x1b[2J../../z"
    s = Sitting(name).keys("#quit\nyq ")
    (line,) = (home / "xlogfile").read_text().splitlines()
    fields = dict(field.split("=", 1) for field in line.split("\t"))
    assert fields["name"] == "<b>x y=1  [2J../../z" and fields["death"] == "quit"
    assert (fields["conduct"], fields["achieve"], fields["flags"]) == ("0xfff", "0x0", "0x4")
    assert (fields["role"], fields["race"], fields["mode"]) == ("Wiz", "Hum", "setseed")
    page, text = (next(home.glob(f"games/*.{kind}")).read_text() for kind in ("html", "txt"))
    assert "<b>" not in page and "Inventory" in page and "The seed was 1" in text
    assert "\x1b" not in page + text + "".join(s.interface.farewell)


def test_dying_in_a_form_that_can_move_is_not_logged_as_helpless():
    s = Sitting(mode="debug").keys("#polyself\njackal\n\x07minotaur\n").give("unchanging")
    s.until("s", lambda s: s.game.question).keys("y")
    assert "minotaur" in scores.read()[0]["death"] and "while" not in scores.read()[0]


def test_scores_lists_scored_games_best_first(monkeypatch, capsys):
    for name, points, mode in (("Low", 5, "normal"), ("High", 50, "normal"), ("X", 99, "explore")):
        (s := Sitting(name, mode=mode)).hero.progress.score = points
        s.keys("#quit\ny")
    lines = palehorse(monkeypatch, capsys, "scores", "--json")[1].splitlines()
    assert [json.loads(line)["name"] for line in lines] == ["High", "Low"]


def test_the_closing_words_fit_the_terminal():
    s = new_game(1, scenario="astral").keys("#quit\ny" + "\x1b" * 9)
    assert "not scored" in " ".join(s.interface.farewell)
    assert max(map(len, s.interface.farewell)) < 80
