"""A long name is refused, and any other long text wraps or pages."""

import json
import re

import pytest

from palehorse.content.reading import Source
from palehorse.engine.game import Game
from palehorse.engine.new_game import Setup
from palehorse.ui.interface import Interface
from support.commands import palehorse
from support.disks import Sitting, store
from support.scenes import ESC
from support.terminals import Player

WORDS = [f"w{n}" for n in range(500)]
LONG = " ".join(WORDS)


def errand(goal):
    return f"[goal]\nsurvive = 9\ntext = {json.dumps(goal)}"


def press(interface, keys):
    for key in keys:
        interface.press(key)
    return "\n".join(interface.screen().text())


def read_through(interface, until):
    pages = [press(interface, "")]
    while until not in pages[-1]:
        assert len(pages) < 100
        pages.append(press(interface, " "))
    return "\n".join(pages)


@pytest.mark.parametrize("command", [("run", "--keys", "s"), ("simulate", "--games", "1")])
@pytest.mark.parametrize("length", [33, 1700])
def test_a_long_name_is_refused_with_the_limit(monkeypatch, capsys, command, length):
    status, complaint = palehorse(monkeypatch, capsys, *command, "--name", "x" * length)
    assert status == 2 and f"at most 32 characters, not {length:,}" in complaint


def test_a_long_name_in_a_configuration_file_is_refused(monkeypatch, capsys, tmp_path):
    (rc := tmp_path / "rc").write_text(f"OPTIONS=name:{'x' * 33}")
    status, complaint = palehorse(monkeypatch, capsys, "run", "--keys", "s", "--rc", str(rc))
    assert status == 2 and "at most 32" in complaint


def test_a_name_may_be_as_long_as_the_limit():
    assert "李" * 32 in Sitting("李" * 32).said


def test_a_long_name_starts_no_game_but_resumes_one_that_was_saved(home):
    def start():
        players.append(Player(home, "--name", name, "--race", "human", "--seed", "1"))
        return players[-1]

    name, players = "x" * 1700, []
    try:
        assert start().finish() == 2 and b"at most 32" in players[0].output
        game, _ = Game.start(Setup(1))
        game.world.hero.name = name
        store(game, name)
        player = start().expect("Welcome back").send("\x1b\x1bs").expect("T:2")
        player.send("\x1b\x1b#quit\ryq").expect("(1 of 2)")
        assert player.send("\x1b\x1b").finish() == 0
    finally:
        for player in players:
            player.close()


@pytest.mark.parametrize("goal", [LONG, "\n".join(WORDS), LONG.replace(" ", "李")])
def test_a_long_message_is_paged_and_none_of_it_is_lost(goal):
    interface = Interface(Setup(1, scenario=Source("errand.toml", errand(goal))))
    pages = read_through(interface, "499")
    digits = re.sub(r"[^0-9w]", "", re.sub(r"(?m)^(Wizard the|Dlvl|Hello).*", "", pages))
    assert digits.endswith("".join(WORDS))


def test_escape_skips_the_rest_of_a_long_message():
    interface = Interface(Setup(1, scenario=Source("errand.toml", errand(LONG))))
    read_through(interface, "w0")
    assert "T:2" in press(interface, ESC + "s")


@pytest.mark.parametrize("goal", [LONG, "x" * 2000])
def test_a_script_shows_what_fits_of_a_long_message(monkeypatch, capsys, tmp_path, goal):
    (file := tmp_path / "errand.toml").write_text(errand(goal))
    words = ("run", "--scenario", str(file), "--keys", "", "--json")
    game = json.loads(palehorse(monkeypatch, capsys, *words)[1])
    assert goal in game["messages"] and [len(row) for row in game["screen"]] == [80] * 24
    assert game["screen"][0].startswith(goal[:70]) and "HP:" in game["screen"][23]


def carrying(name):
    """A hero with an apple so named, and a pear, and their letters."""
    interface = Interface(Setup(1, mode="debug"))
    press(interface, f"{ESC}\x17apple\r{ESC}\x17pear\r{ESC}")
    apple, pear = interface.game.world.you.pack[-2:]
    apple.name = name
    interface.game.checkpoint()
    return interface, apple.letter, pear.letter


def test_a_long_menu_row_wraps_with_its_weight_and_any_part_can_be_clicked():
    interface, apple, _ = carrying(" ".join(WORDS[:30]))
    rows = press(interface, "d*").split("\n")
    y = next(y for y, row in enumerate(rows) if row.startswith(f" {apple} - an apple"))
    assert rows[y + 1].startswith("     w") and "w29 (2 aum)" in rows[y + 1]
    assert "You drop an apple" in press(interface, [f"CLICK 9 {y + 1}"])


def test_a_menu_row_taller_than_a_page_runs_on():
    interface, _, pear = carrying(LONG)
    press(interface, "d*")
    assert re.findall(r"w[0-9]+", read_through(interface, "a pear")) == WORDS
    assert "You drop a pear" in press(interface, pear)


def test_a_long_question_is_paged_before_it_is_asked():
    interface, apple, _ = carrying(LONG)
    press(interface, f"d{apple}{ESC}e")
    assert re.findall(r"w[0-9]+", read_through(interface, "[yn")) == WORDS
    press(interface, "y")
    assert not any(interface.game.world.level.piles.get(interface.game.view.spot, ()))
