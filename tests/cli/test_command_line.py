import json
import subprocess
import sys

import pytest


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


@pytest.mark.parametrize("command", ["play", "run"])
def test_help_has_an_example(command):
    assert f"Example: palehorse {command}" in palehorse(command, "--help").stdout
