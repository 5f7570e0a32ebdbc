"""All that the first release stored, from a folder that it wrote."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from palehorse.storage import recordings, scores
from support.commands import palehorse
from support.disks import FORMAT_1, Sitting

ROOT = Path(__file__).parents[2]
IN_HISTORY = ["git", "-C", str(ROOT), "cat-file", "-e", "67768df"]
KILLED_ON, DIED_ON = 109, 91


@pytest.fixture(autouse=True)
def old_folder(home):
    shutil.copytree(FORMAT_1, home, dirs_exist_ok=True)


def migrate(*named):
    if subprocess.run(IN_HISTORY, capture_output=True, check=False).returncode:
        pytest.skip("This clone does not have the first release in its history.")
    command = [sys.executable, str(ROOT / "tools" / "migrate.py"), *map(str, named)]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def shown(path):
    recording = recordings.load(path)
    frames = [frame for n in range(len(recording.turns)) for _, frame in recording.reel(n)]
    return [(f.turn, "".join(cell.symbol for row in f.cells for cell in row)) for f in frames]


def test_replay_names_the_make_target_for_an_old_recording(monkeypatch, capsys):
    status, complaint = palehorse(monkeypatch, capsys, "replay")
    assert status == 2 and "make migrate" in complaint
    assert "\nmigrate:" in (ROOT / "Makefile").read_text()


def test_migrating_leaves_every_original_and_a_recording_then_plays_to_its_end(home):
    assert migrate().returncode == 0
    for path in filter(Path.is_file, FORMAT_1.rglob("*")):
        assert (home / path.relative_to(FORMAT_1)).read_bytes() == path.read_bytes()
    frames = shown(recordings.latest())
    assert "Done the Evoker" in frames[0][1] and "goes dark" in frames[-1][1]
    assert (frames[0][0], frames[-1][0]) == (1, DIED_ON)
    assert "Nothing" in migrate().stdout


def test_a_recording_from_elsewhere_is_converted_beside_itself(monkeypatch, capsys, home):
    (friends := home / "from a friend").mkdir()
    path = Path(shutil.move(recordings.latest(), friends))
    assert "FILES=" in palehorse(monkeypatch, capsys, "replay", str(path))[1]
    assert migrate(path).returncode == 0 and shown(path)[-1][0] == DIED_ON
    refused = migrate(home / "xlogfile")
    assert refused.returncode == 2 and "not a recording" in refused.stderr


def test_a_damaged_recording_is_converted_as_far_as_it_goes():
    recordings.latest().write_bytes(recordings.latest().read_bytes()[:-2000])
    assert "stops short" in migrate().stdout and 1 < shown(recordings.latest())[-1][0] < DIED_ON


def test_a_game_that_crashed_before_the_upgrade_is_asked_about_and_can_be_had_whole():
    s = Sitting("Killed")
    assert "make migrate" in s.screen and f"{KILLED_ON - 1} more turns" in s.screen
    assert s.press("n").kill().game is None and migrate().returncode == 0
    s = Sitting("Killed")
    assert (s.world.turn, s.you.hp, s.you.spot) == (KILLED_ON, 13, 346)
    assert "recovered" not in s.said and s.keys("s").kill().state == Sitting("Killed").state


def test_it_may_also_go_on_from_its_last_snapshot():
    assert Sitting("Killed").press("y").keys("s").world.turn == 2


@pytest.mark.parametrize("migrated_first", [True, False])
def test_a_game_that_spans_the_upgrade_plays_from_its_first_turn_to_its_last(migrated_first):
    if migrated_first:
        migrate()
    Sitting("Explorer", mode="explore").press("sss#quit\nyq ")
    if not migrated_first:
        assert "make migrate" in recordings.load(recordings.latest()).remarks[0]
        migrate()
    assert list(dict.fromkeys(turn for turn, _ in shown(recordings.latest()))) == [*range(1, 10)]


def test_an_unscored_save_resumes_by_its_flag_or_its_name_and_shares_that_with_a_scored_game():
    assert Sitting("Explorer").press("y").kill().world.turn == 6
    assert Sitting("Explorer", mode="debug").kill().world.turn == 1
    scored = Sitting("Explorer").keys("sSy").kill()
    assert Sitting("Explorer", mode="explore").keys("#quit\nyq ").kill().world.turn == 6
    assert scored.world.mode == "normal" and Sitting("Explorer").state == scored.state


def test_its_scores_and_reports_open(monkeypatch, capsys, home):
    Sitting().keys("#quit\nyq ")
    lines = palehorse(monkeypatch, capsys, "scores", "--json")[1].splitlines()
    assert [json.loads(line)["name"] for line in lines] == ["Done", "Ged"] and scores.read()
    (report,) = home.glob("reports/*")
    assert "ZeroDivisionError" in palehorse(monkeypatch, capsys, "reproduce", str(report))[1]
