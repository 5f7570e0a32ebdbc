"""A game comes back, whatever happens to the process or its files."""

import errno
import json
import os
import random
import subprocess
import sys
import time
import zlib
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from pathlib import Path

import pytest

from palehorse.content import editions
from palehorse.rules.upkeep import ambience
from palehorse.storage import formats, saves, scores
from palehorse.storage.errors import SaveError
from palehorse.world import codec
from support import invariants
from support.commands import palehorse
from support.disks import Sitting
from support.scenes import ESC

FIXTURES = sorted((Path(__file__).parent / "fixtures").glob("*.save"))
WALK = "vv5sZal" + ESC + "hjkl"


def slot():
    return saves.Slot.of("Ged")


def test_a_kill_before_the_first_staircase_or_just_after_resuming_loses_nothing():
    state = Sitting().keys(WALK).kill().state
    assert Sitting().kill().state == state and Sitting().state == state


def test_a_kill_in_the_middle_of_a_question_comes_back_to_the_question():
    Sitting().keys("sssZa").kill()
    assert "In what direction?" in (s := Sitting()).screen and s.world.turn > 1


def test_a_level_is_the_same_after_a_save_and_a_kill():
    first = Sitting(mode="debug").keys("\x163\n")
    terrain = bytes(first.level.terrain)
    first.keys("\x162\nSy").kill()
    Sitting().keys("s").kill()
    assert bytes(Sitting().keys("\x163\n").level.terrain) == terrain


def test_saving_on_turns_15_and_100_changes_nothing_that_follows():
    s, unbroken = Sitting(mode="explore"), Sitting("Twin", mode="explore")
    for turn in (15, 100, 140):
        for each in (s, unbroken):
            each.until("s" + ESC, lambda each, turn=turn: each.world.turn >= turn)
        s.keys("Sy").kill()
        s = Sitting()
    unbroken.hero.name = "Ged"
    assert codec.encode(s.world) == codec.encode(unbroken.world)


@pytest.mark.parametrize("kind", ["latest", "previous", "journal"])
@pytest.mark.parametrize("seed", range(12))
def test_a_damaged_file_ends_in_recovery_and_is_set_aside(home, kind, seed):
    s = Sitting().keys(WALK)
    s.keeper.keep(s.game)
    saved_at, state = s.world.turn, s.keys(WALK).kill().state
    rng, path = random.Random(seed), getattr(slot(), kind)
    data = bytearray(path.read_bytes())
    index = rng.choice(
        [rng.randrange(20), rng.randrange(len(data)), len(data) - rng.randrange(1, 60)]
    )
    data[index] ^= 1 << rng.randrange(8)
    path.write_bytes(damaged := bytes(data[:index] if seed % 2 else data))
    back = Sitting()
    if kind == "journal":
        assert back.world.turn >= saved_at and (back.state == state or "damaged" in back.said)
    else:
        assert back.state == state and ("damaged" in back.said) == (kind == "latest")
    if damaged and "damaged" in back.said:
        assert damaged in [each.read_bytes() for each in home.glob("saves/*.damaged-*")]
    state = back.keys("ss").kill().state
    assert Sitting().state == state


def test_with_both_snapshots_gone_the_journal_alone_serves():
    state = Sitting().keys(WALK + "Sy").kill().state
    for path in (slot().latest, slot().previous):
        path.write_bytes(b"")
    assert Sitting().state == state


def test_after_a_crash_and_an_upgrade_the_snapshot_serves_and_the_loss_is_told(monkeypatch):
    turns = Sitting().keys("sssss").kill().world.turn - 1
    monkeypatch.setattr(formats, "release", lambda: "later")
    assert f"{turns} turns could not be recovered" in (s := Sitting()).said and s.world.turn == 1
    assert s.keys("ss").kill().state == Sitting().state


def test_an_ordinary_exit_and_an_upgrade_lose_nothing(monkeypatch):
    state = Sitting().keys(WALK + "Sy").kill().state
    monkeypatch.setattr(formats, "release", lambda: "later")
    assert (s := Sitting()).state == state and "recovered" not in s.said


@pytest.mark.parametrize("upgraded", [False, True])
def test_a_death_that_was_only_journalled_still_counts(monkeypatch, upgraded):
    s = Sitting()
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr("palehorse.storage.files.replace", lambda *_, **__: sys.exit())
        s.keys("#quit\ny")
    s.kill()
    if upgraded:
        monkeypatch.setattr(formats, "release", lambda: "later")
    assert Sitting().kill().ending.outcome == "quit" and len(scores.read()) == 1
    assert Sitting().ending is None


def test_a_game_that_is_killed_while_being_filed_is_logged_once(monkeypatch):
    s = Sitting()
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(Path, "unlink", lambda *_, **__: sys.exit())
        s.keys("#quit\ny")
    s.kill()
    assert Sitting().ending and len(scores.read()) == 1


def test_many_games_can_be_logged_at_once():
    games = [Sitting(f"Hero{n}") for n in range(12)]
    with ThreadPoolExecutor(12) as pool:
        list(pool.map(lambda s: s.keys("#quit\ny"), games))
    assert sorted(line["name"] for line in scores.read()) == sorted(s.hero.name for s in games)


def test_two_processes_cannot_play_one_save():
    first = Sitting()
    with pytest.raises(SaveError, match="already being played"):
        Sitting()
    assert first.keys("s").kill().state == Sitting().state


def test_a_full_disk_is_told_once_leaves_the_last_save_and_loses_nothing_later(monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    s, before = Sitting(), slot().latest.read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr(os, "write", full)
        assert s.keys("sss").said.count("No space left") == 1
        assert "No space left" in s.keys("Sy").said and s.interface.farewell is None
    assert slot().latest.read_bytes() == before and s.keys("s").kill().state == Sitting().state


def test_a_crashing_rule_is_taken_back_reported_and_can_be_saved_past(monkeypatch, capsys, home):
    s = Sitting().keys("sss")
    turn = s.world.turn
    with monkeypatch.context() as patch:
        patch.setattr(ambience, "listen", lambda t: 1 / 0)
        assert "ZeroDivisionError" in s.keys("9s").said and s.world.turn == turn
        (report,) = home.glob("reports/*")
        with pytest.raises(ZeroDivisionError):
            palehorse(monkeypatch, capsys, "reproduce", str(report))
        assert "Saved" in s.keys("Sy").kill().interface.farewell[0]
    assert "ZeroDivisionError" in palehorse(monkeypatch, capsys, "reproduce", str(report))[1]
    assert Sitting().keys("s#quit\ny").ending and scores.read()[0]["faults"] == "1"


def test_a_fault_does_not_undo_a_death(monkeypatch):
    monkeypatch.setattr("palehorse.rules.shops.theft.inherit", lambda t: 1 / 0)
    s = Sitting().wounded()
    s.hero.nutrition = -9999
    assert s.until("s", lambda s: s.ending).ending.outcome == "died" and scores.read()


def test_a_save_from_a_newer_release_is_refused_untouched(monkeypatch, home):
    with monkeypatch.context() as patch:
        patch.setattr(formats, "FORMAT", formats.FORMAT + 1)
        Sitting().keys("Sy").kill()
    before = slot().latest.read_bytes()
    with pytest.raises(SaveError, match="newer palehorse"):
        Sitting()
    assert slot().latest.read_bytes() == before and not list(home.glob("saves/*.damaged-*"))


def test_an_old_save_goes_through_each_numbered_migration(monkeypatch):
    def enrich(kind, plain):
        plain["snapshot"]["world"]["hero"]["luck"] = 7

    Sitting().keys("Sy").kill()
    monkeypatch.setattr(formats, "MIGRATIONS", {formats.FORMAT: enrich})
    monkeypatch.setattr(formats, "FORMAT", formats.FORMAT + 1)
    assert Sitting().hero.luck == 7


def test_a_file_that_unpacks_too_far_is_refused():
    header, body = b"palehorse save 1\n", zlib.compress(bytes(formats.LARGEST + 1), 1)
    slot().latest.parent.mkdir()
    slot().latest.write_bytes(header + sha256(header + body).digest() + body)
    with pytest.raises(SaveError, match="more than 64 MB"):
        Sitting()


def test_a_save_keeps_its_own_copy_of_a_ruleset(home):
    (file := home / "mild.toml").write_text("[death-touch]\nkills = 0\n")
    Sitting(riders=editions.find(str(file))).keys("Sy").kill()
    file.unlink()
    assert Sitting().game.turn().catalogue.rules.death_touch.kills == 0


@pytest.mark.parametrize("path", FIXTURES, ids=lambda path: path.stem)
def test_a_fixture_save_opens_and_plays_on(path):
    slot().latest.parent.mkdir()
    slot().latest.write_bytes(path.read_bytes())
    s = Sitting()
    turn = s.world.turn
    assert ("What do you want to read" in s.screen) == ("question" in path.stem)
    assert s.keys((ESC + "s") * 4).world.turn > turn and not s.world.faults
    invariants.check(s.game)


def test_saves_lists_the_games_in_progress(monkeypatch, capsys):
    s = Sitting("Zoë\x1b[2J", race="elf").keys("sss")
    (line,) = palehorse(monkeypatch, capsys, "saves", "--json")[1].splitlines()
    assert (json.loads(line)["race"], json.loads(line)["turn"]) == ("elf", s.world.turn)
    assert "Zoë [2J" in palehorse(monkeypatch, capsys, "saves")[1]


PLAYER = """
import random, sys
from palehorse.storage import keeper
from support.disks import Sitting
keeper._TURNS_APART = 3
s, rng = Sitting(mode="explore"), random.Random(sys.argv[1])
while True:
    for key in rng.choice(["h", "j", "k", "l", "s", "Zal", "\\x1b", "n", "r\\x1b", "5s"]):
        s.interface.press("n" if s.game.question and "Die" in s.game.question.prompt else key)
        print(s.world.beat, flush=True)
"""


@pytest.mark.parametrize(
    "batch", [0, *(pytest.param(n, marks=pytest.mark.soak) for n in range(1, 100))]
)
def test_kills_at_random_moments_lose_no_action_that_was_shown(batch):
    rng, tests = random.Random(batch), str(Path(__file__).parents[1])
    for attempt in range(5):
        command = [sys.executable, "-c", PLAYER, f"{batch}.{attempt}"]
        with subprocess.Popen(command, cwd=tests, stdout=subprocess.PIPE) as player:
            first = player.stdout.readline()
            time.sleep(rng.random() * 0.15)
            player.kill()
            shown = int((first + player.stdout.read()).split()[-1])
        back = saves.recover(slot())
        assert back.game.world.beat >= shown and back.notes == [] and not back.game.world.faults
