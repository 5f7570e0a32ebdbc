import json
import subprocess
import sys

import pytest

from palehorse.cli import main
from support import commands


def palehorse(*arguments, **how):
    command = [sys.executable, "-m", "palehorse", *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False, **how)


def test_run_reports_the_game_as_json_and_writes_no_files(tmp_path):
    keys = r"#wizgenesis\nDeath\n#wizwish\nmithril chain mail\n\e"
    done = palehorse(
        "run",
        "--seed",
        "1",
        "--debug",
        "--json",
        "--keys",
        keys,
        env={"PALEHORSE_HOME": str(tmp_path)},
    )
    game = json.loads(done.stdout)
    assert [len(row) for row in game["screen"]] == [80] * 24
    assert (game["turn"], game["ended"], game["hero"]["branch"]) == (1, None, "dungeon")
    assert game["screen"][game["hero"]["y"] + 1][game["hero"]["x"]] == "@"
    assert game["inventory"]["a"] == "a +1 quarterstaff (weapon in hands)"
    assert "a mithril chain mail" in game["inventory"].values()
    assert {"kitten", "Death"} <= {monster["name"] for monster in game["monsters"]}
    assert list(tmp_path.iterdir()) == []


def test_run_reads_raw_keys_from_standard_input():
    done = palehorse("run", "--race", "HUMAN", "--keys", "-", "--json", input="#quit\ny")
    assert json.loads(done.stdout)["ended"] == "quit"


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["run", "--keys", "", "--race", "humna"], "Did you mean human?"),
        (["run", "--keys", "", "--align", "lawful"], "neutral, chaotic"),
        (["run", "--keys", "", "--seed", str(2**64)], "seed must be"),
        (["run", "--keys", "", "--seed", "x"], "--seed"),
        (["run", "--keys", r"\q"], "unknown escape"),
        (["run"], "--keys"),
        (["play", "--name", "Ged"], "needs a terminal"),
    ],
)
def test_bad_input_exits_2_with_a_short_message(arguments, complaint):
    done = palehorse(*arguments, stdin=subprocess.DEVNULL)
    assert done.returncode == 2 and complaint in done.stderr and "Traceback" not in done.stderr


def every_command(app, words=()):
    for name in (name for name in app if not name.startswith("-")):
        yield (*words, name)
        yield from every_command(app[name], (*words, name))


def test_the_help_of_every_command_has_an_example(monkeypatch, capsys):
    for words in every_command(main.app):
        _, text = commands.palehorse(monkeypatch, capsys, *words, "--help")
        assert f"Example: palehorse {' '.join(words)}" in text


def test_the_help_says_what_the_program_is_and_then_groups_its_commands(monkeypatch, capsys):
    _, text = commands.palehorse(monkeypatch, capsys, "--help")
    order = ["variant of NetHack", "─ Play", "─ Look things up", "─ Scripts and bots", "--name"]
    assert sorted(order, key=text.index) == order
    assert "─ Commands" not in text, "which is where one with no group would go"
