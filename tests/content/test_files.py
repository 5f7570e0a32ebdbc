"""Rulesets and scenarios that users write."""

import codecs
import json
from functools import partial

import pytest

from palehorse.content import rulesets
from support import commands
from support.journeys import new_game

MINE = """base = "evilhack"
summary = "Slow, but sure."
death-touch = { drains = 0, kills = 20 }
[monsters.Death]
speed = 6
rides = "nag"
[monsters.nag]
like = "pony"
add-traits = ["undead"]
"""
MAP = "[start]\nmap = '''\n----\n|@x|\n----'''\n"


@pytest.fixture
def palehorse(monkeypatch, capsys, tmp_path):
    monkeypatch.chdir(tmp_path)
    return partial(commands.palehorse, monkeypatch, capsys)


@pytest.mark.parametrize(
    "data",
    [
        MINE.encode(),
        codecs.BOM_UTF8 + MINE.replace("\n", "\r\n").encode(),
        MINE.encode("utf-16"),
    ],
)
def test_a_users_ruleset_builds_on_its_base_however_it_was_saved(palehorse, tmp_path, data):
    (tmp_path / "mine.toml").write_bytes(data)
    death = json.loads(palehorse("monster", "Death", "--riders", "mine.toml", "--json")[1])
    assert (death["speed"], death["level"]) == (6, 40)
    assert json.loads(palehorse("riders", "mine.toml", "--json")[1])["worst_touch"] == "20/20 kill"


def test_a_scenario_with_a_bom_and_crlf_plays_the_same(palehorse, tmp_path):
    text = MAP + 'legend.x = "jackal"\n'
    (tmp_path / "a.toml").write_text(text)
    (tmp_path / "b.toml").write_bytes(codecs.BOM_UTF8 + text.replace("\n", "\r\n").encode())
    first, second = (
        palehorse("run", "--seed", "1", "--scenario", f"{n}.toml", "--keys", "s") for n in "ab"
    )
    assert first == second and "|@d|" in first[1]


def test_the_save_keeps_the_ruleset_after_its_files_are_gone(tmp_path):
    (tmp_path / "mine.toml").write_text(MINE)
    (tmp_path / "more.toml").write_text('base = "mine.toml"\nriders.ac = -20')
    s = new_game(1, riders=rulesets.find(str(tmp_path / "more.toml")), mode="debug")
    for path in tmp_path.iterdir():
        path.unlink()
    death = s.reload().keys("#wizgenesis\nDeath\n").monster("Death")
    assert death.mount.form == "nag" and "AC -20" in s.game.view.chart.figures(death.spot)
    assert "The Riders follow more." in s.game.view.records.character()


@pytest.mark.parametrize(
    ("flag", "text", "words"),
    [
        ("--riders", "veild = true", ("veild", "'veiled'")),
        ("--riders", 'death-touch.worst = "hevy"', ("death-touch.worst", "'heavy'")),
        ("--riders", "death-touch.kills = 15", ("death-touch", "more than 20")),
        ("--riders", 'revival.latest = "soon"', ("revival.latest", "Expected int")),
        ("--riders", 'base = "evilhak"', ("base", "'evilhack'")),
        ("--riders", 'base = "bad.toml"', ("base", "bad.toml -> bad.toml")),
        ("--riders", 'riders.add-traits = ["flys"]', ("riders.add-traits", "'flies'")),
        ("--riders", "monsters.Deth.speed = 3", ("monsters.Deth", "'Death'")),
        ("--riders", "monsters.Death.sped = 3", ("monsters.Death.sped", "'speed'")),
        ("--riders", 'monsters.Death.rides = "warhose"', ("monsters.Death.rides", "'warhorse'")),
        ("--riders", 'monsters.Death.voice = "nay"', ("Death", "'nay'")),
        (
            "--riders",
            'riders.attacks = [["gaze", "famine", "1d4"]]',
            ("riders.attacks", "gaze cannot"),
        ),
        ("--riders", 'riders.attacks = [["tuch", "fire", "1d4"]]', ("riders.attacks", "'touch'")),
        ("--riders", 'riders.hit-points = "999999999d8"', ("riders.hit-points", "limit")),
        ("--riders", "escort.count = 1000000", ("escort.count", "20")),
        ("--riders", 'adds = ["sythe"]', ("adds", "'scythe'")),
        ("--riders", "veiled = ", ("line 1",)),
        pytest.param("--riders", "#" * 1_000_001, ("over 1 MB",), id="huge"),
        pytest.param("--riders", "a = " + "[" * 9999, ("too deeply",), id="deep"),
        ("--scenario", "hero.levle = 3", ("hero.levle", "'level'")),
        ("--scenario", "hero.level = 99", ("hero.level", "30")),
        ("--scenario", 'hero.race = "elv"', ("hero.race", "'elf'")),
        ("--scenario", 'hero.spells = ["forse bolt"]', ("hero.spells", "'force bolt'")),
        ("--scenario", 'hero.carrying = ["long sord"]', ("hero.carrying", "long sword")),
        ("--scenario", 'hero.carrying = ["99999999 darts"]', ("hero.carrying", "limit")),
        ("--scenario", 'hero.wearing = ["apple"]', ("hero.wearing", "cannot be worn")),
        ("--scenario", "hero.carrying = [" + '"sack",' * 60 + "]", ("hero.carrying", "52")),
        ("--scenario", 'start.level = "astrl"', ("start.level", "'astral'")),
        ("--scenario", MAP, ("start.map", "'x' is on the map")),
        ("--scenario", MAP.replace("@", "."), ("start.map", "one @")),
        ("--scenario", MAP + 'legend.x = "tame jakal"', ("start.legend.x", "'tame jackal'")),
        ("--scenario", 'goal = { text = "Go.", kill = ["Deth"] }', ("goal.kill", "'Death'")),
        ("--scenario", 'goal.text = "Go."', ("goal", "one or more")),
    ],
)
def test_a_mistake_is_reported_by_file_key_and_nearest_value(
    palehorse, tmp_path, flag, text, words
):
    (tmp_path / "bad.toml").write_text(text + "\n")
    status, complaint = palehorse("run", flag, "bad.toml", "--keys", "")
    assert status == 2 and all(word in complaint for word in ("bad.toml", *words)), complaint


@pytest.mark.parametrize(
    ("flag", "given", "words"),
    [
        ("--riders", "evil", "'evilhack'"),
        ("--scenario", "astrel", "'astral'"),
        ("--riders", ".", "not a file"),
    ],
)
def test_a_name_that_is_nothing_gets_a_suggestion(palehorse, flag, given, words):
    status, complaint = palehorse("run", flag, given, "--keys", "")
    assert status == 2 and words in complaint


def test_the_rulesets_are_printed_side_by_side(palehorse):
    rows = [line.split() for line in palehorse("riders")[1].splitlines()]
    assert rows[0][::4] == ["3.4.3", "slashem", "evilhack"] and ["Level", *["30"] * 8, "40"] in rows
