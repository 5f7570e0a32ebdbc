"""`pack draw`, `pack check` and `#wizlevelport`, for someone who is drawing a themed room."""

import pytest

from palehorse.rules.core import items
from palehorse.scenario.items import wished
from palehorse.state.place import Place
from support import packs
from support.commands import palehorse as run
from support.journeys import new_game
from support.places import emptied, stand
from support.scenes import ESC
from support.themed import visit_themed

CELL = """
[themed-rooms.font]
makers = ["rooms", "cave"]
depths = "4-6"
turns = false
map = '''
-------
D.....D
|{{{{{|
-------
'''
place = [{ monster = ["lichen"], count = "2" }, { item = ["banana"] }]
"""


@pytest.fixture
def command(monkeypatch, capsys):
    return lambda *words: run(monkeypatch, capsys, "pack", *words)


@pytest.mark.parametrize("maker", ["rooms", "cave"])
def test_a_room_is_drawn_in_its_level_with_what_it_holds(command, tmp_path, maker):
    status, said = command("draw", "Font", "--pack", packs.write(tmp_path, CELL), "--maker", maker)
    assert status == 0 and "|{{{{{|" in said and "<" in said and "depth " in said
    assert "lichen (2)" in said and "banana" in said


def test_a_seed_fixes_the_drawing(command):
    first, again, other = (command("draw", "rotunda", "--seed", seed) for seed in "112")
    assert first == again != other


@pytest.mark.parametrize(("name", "who"), [("oracle", "Oracle"), ("chandlery", "Mother Tallow")])
def test_a_drawn_level_is_drawn_too_even_a_quests(command, name, who):
    assert who in command("draw", name, "--pack", str(packs.EXAMPLE))[1]


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["rotundo"], "Did you mean 'rotunda'?"),
        (["rotunda", "--maker", "maze"], "Choose from: rooms"),
        (["oracle", "--maker", "maze"], "has no maker"),
        (["rotunda", "--seed=-1"], "The seed must be"),
    ],
)
def test_what_cannot_be_drawn_is_refused(command, words, said):
    status, complaint = command("draw", *words)
    assert status == 2 and said in complaint


def test_checking_names_a_packs_rooms_and_refuses_one_that_no_game_would_have(command, tmp_path):
    assert "themed-rooms: font" in command("check", packs.write(tmp_path / "a", CELL))[1]
    status, said = command("check", packs.write(tmp_path / "b", CELL.replace("4-6", "40-45")))
    assert status == 2 and "b/mine.toml, themed-rooms.font: no game would have it" in said


def test_a_level_teleport_builds_the_room_afresh_each_time():
    s, floors = new_game(1, mode="debug").give("invulnerable"), set()
    for _ in range(3):
        s.keys("#wizlevelport\nWeighing House\n" + ESC)
        assert "weighing-house" in [room.theme for room in s.level.rooms]
        floors.add(s.level.place)
    assert len(floors) == 3


def test_a_level_teleport_says_when_no_floor_is_left_and_suggests_a_near_miss():
    s = new_game(1, mode="debug")
    s.world.dormant |= {Place("dungeon", n).key: b"" for n in range(2, 61)}
    assert "no unvisited floor" in s.keys("#wizlevelport\nrotunda\n").said
    assert 'Did you mean "rotunda"?' in s.keys(ESC + "#wizlevelport\nrotundo\n").said


def test_the_examples_lamp_store_opens_for_a_candle():
    s = emptied(visit_themed("lamp-store", riders=packs.with_packs(packs.EXAMPLE)))
    t = stand(s, s.at("wax")).game.context()
    candle = items.give(t, s.you, wished(t, "wax candle"))
    assert s.terrain("gate").name == "BARS"
    assert s.keys(ESC + "d" + candle.letter).terrain("gate").name == "DOORWAY"


@pytest.mark.parametrize("name", ["prize-ring", "rotunda", "bull-pen", "cave-in", "bone-mill"])
def test_a_level_teleport_lands_just_outside_the_room(name):
    s = new_game(1, mode="debug").give("invulnerable").keys(f"#wizlevelport\n{name}\n" + ESC)
    (room,) = [room for room in s.level.rooms if room.theme == name]
    assert s.you.spot in room.spots(margin=2) and not room.entered
