"""A game comes back, whatever happens to the process or its files."""

import errno
import fcntl
import json
import os
import random
import shutil
import subprocess
import sys
import threading
import time
import zlib
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from pathlib import Path

import pytest

from palehorse.content import rulesets
from palehorse.engine import clock
from palehorse.rules.upkeep import ambience
from palehorse.state import codec
from palehorse.storage import files, formats, names, recovery, scores
from palehorse.storage.errors import SaveError
from palehorse.storage.slots import Slot
from palehorse.ui.kinds import Kind
from support import invariants
from support.commands import palehorse
from support.disks import Clock, Sitting, read_only
from support.scenes import ESC

FIXTURES = sorted((Path(__file__).parent / "fixtures").glob("*.save"))
WALK = "vv5sZal" + ESC + "hjkl"


def slot():
    return Slot.of("Ged")


def change_the_rules(monkeypatch):
    """Every command now rolls other dice, and says something new."""

    def run(t, command, real=clock.run):
        t.say(f"The rules have changed ({t.dice.below(100)}).")
        return real(t, command)

    monkeypatch.setattr(clock, "run", run)


def cut_the_power(place):
    """Only the journal's opening and the snapshots are ever synced."""
    data = place.journal.read_bytes()
    place.journal.write_bytes(data[: 8 + int.from_bytes(data[:4], "little")])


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
    Sitting(mode="debug").keys("s").kill()
    assert bytes(Sitting(mode="debug").keys("\x163\n").level.terrain) == terrain


def test_saving_on_turns_15_and_100_changes_nothing_that_follows():
    s, unbroken = Sitting(mode="explore"), Sitting("Twin", mode="explore")
    for turn in (15, 100, 140):
        for each in (s, unbroken):
            each.until("s" + ESC, lambda each, turn=turn: each.world.turn >= turn)
        s.keys("Sy").kill()
        s = Sitting(mode="explore")
    unbroken.hero.name = "Ged"
    assert codec.encode(s.world) == codec.encode(unbroken.world)


@pytest.mark.parametrize("kind", ["latest", "previous", "journal"])
@pytest.mark.parametrize("seed", range(12))
def test_a_damaged_file_ends_in_recovery_and_is_set_aside(home, monkeypatch, kind, seed):
    Clock(monkeypatch)
    s = Sitting().keys(WALK)
    s.keeper.keep()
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


@pytest.mark.parametrize("mishap", ["upgrade", "power cut"])
@pytest.mark.parametrize("seconds_a_key", [0.02, 0.1, 0.3, 0.7])
def test_a_crash_with_an_upgrade_or_a_power_cut_loses_under_two_seconds(
    monkeypatch, mishap, seconds_a_key
):
    watch, s, shown = Clock(monkeypatch), Sitting(mode="explore"), []
    for _ in range(130):
        watch.now += seconds_a_key
        s.interface.rest()
        s.wait_for_the_disk()
        shown.append(s.press("s").world.turn)
    s.kill()
    if mishap == "upgrade":
        change_the_rules(monkeypatch)
    else:
        cut_the_power(Slot.every()[0])
    assert Sitting(mode="explore").world.turn >= shown[-int(2 / seconds_a_key)] > 1


def test_a_pause_saves_everything_so_that_an_upgrade_after_a_crash_loses_nothing(monkeypatch):
    watch, s = Clock(monkeypatch), Sitting().press(WALK)
    watch.now += 0.5
    s.interface.rest()
    state = s.kill().state
    change_the_rules(monkeypatch)
    assert (back := Sitting()).state == state and "recovered" not in back.said


def test_a_command_that_runs_on_and_on_is_saved_as_it_goes(monkeypatch):
    watch, s = Clock(monkeypatch), Sitting(mode="explore")
    monkeypatch.setattr(ambience, "listen", lambda t: setattr(watch, "now", watch.now + 0.2))
    s.level.monsters.clear()
    turn = s.keys("9s").kill().world.turn
    assert 1 < recovery.glance(Slot.every()[0]).snapshot.world.turn <= turn


def test_no_key_waits_for_the_disk(monkeypatch):
    watch, s, slow = Clock(monkeypatch), Sitting(), threading.Event()
    monkeypatch.setattr(files, "sync", lambda _: slow.wait(60))
    try:
        for _ in range(5):
            watch.now += 3
            s.press("s").interface.rest()
        assert s.world.turn == 6 and recovery.glance(slot()).snapshot.world.turn == 1
    finally:
        slow.set()


def test_where_there_is_a_full_flush_it_is_the_one_used(monkeypatch):
    asked = []
    monkeypatch.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr(fcntl, "fcntl", lambda _, what: asked.append(what))
    monkeypatch.setattr(os, "fsync", lambda _: asked.append("fsync"))
    assert Sitting().keys("#quit\nyq ").ending and set(asked) == {51}


def test_the_last_moments_are_kept_as_far_as_the_new_rules_agree_and_the_rest_is_told(monkeypatch):
    Clock(monkeypatch)
    Sitting().keys("sssss").kill()
    with monkeypatch.context() as patch:
        real = ambience.listen
        patch.setattr(ambience, "listen", lambda t: t.say("New.") if t.world.turn > 3 else real(t))
        s = Sitting()
    assert s.world.turn == 3 and "3 turns could not be recovered" in s.said and "New." not in s.said
    assert s.keys("ss").kill().state == Sitting().state


def test_comments_and_line_ends_in_the_rules_cost_a_crashed_game_nothing(monkeypatch, home):
    Clock(monkeypatch)
    turn = Sitting().keys(WALK).kill().world.turn
    shutil.copytree(Path(clock.__file__).parents[1], copy := home / "later" / "palehorse")
    for path in (copy / "engine" / "clock.py", copy / "packs" / "base" / "materials.toml"):
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n") + b"# A comment\r\n")
    command = [sys.executable, "-m", "palehorse", "saves", "--json"]
    listed = json.loads(subprocess.check_output(command, cwd=copy.parent))
    assert (listed["turn"], listed["problem"]) == (turn, None)


def test_an_ordinary_exit_and_an_upgrade_lose_nothing(monkeypatch):
    state = Sitting().keys(WALK + "Sy").kill().state
    change_the_rules(monkeypatch)
    assert (s := Sitting()).state == state and "recovered" not in s.said


@pytest.mark.parametrize("upgraded", [False, True])
def test_a_death_that_was_only_journalled_still_counts(monkeypatch, upgraded):
    Clock(monkeypatch)
    s = Sitting()
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr("palehorse.storage.files.replace", lambda *_, **__: sys.exit())
        s.keys("#quit\ny")
    s.kill()
    if upgraded:
        change_the_rules(monkeypatch)
    assert Sitting().keys("q ").kill().ending.outcome == "quit" and len(scores.read()) == 1
    assert Sitting().ending is None


def test_a_game_that_is_killed_while_being_filed_is_logged_once(monkeypatch):
    s = Sitting()
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(Path, "unlink", lambda *_, **__: sys.exit())
        s.keys("#quit\nyq ")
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


@pytest.mark.parametrize("other", ["has saved", "was killed", "is still open", "has quit"])
def test_a_window_that_opened_a_read_only_save_never_overwrites_later_play(monkeypatch, other):
    Sitting().keys("ssSy").kill()
    with read_only(monkeypatch):
        stale, ahead = Sitting(), Sitting()
        assert "Read-only" in stale.said and stale.keys("s").world.turn == 4
    ahead.keys("sssssss" + {"has saved": "Sy", "has quit": "#quit\nyq "}.get(other, ""))
    if other != "is still open":
        ahead.kill()
    assert "This game is now Ged-2" in stale.keys("s").said
    assert "Play as Ged-2 again" in stale.keys("Sy").kill().interface.farewell[0]
    ahead.kill()
    assert Sitting().world.turn == (1 if other == "has quit" else 10)
    assert Sitting("Ged-2").state == stale.state


def test_a_save_that_is_replaced_under_an_open_game_is_not_overwritten():
    Sitting("Twin").keys("sssssssSy").kill()
    s = Sitting().keys("s")
    slot().latest.write_bytes(theirs := Slot.of("Twin").latest.read_bytes())
    assert "now Ged-2" in s.keys("Sy").kill().said and slot().latest.read_bytes() == theirs


def test_a_folder_that_becomes_writable_again_takes_the_game_under_its_own_name(monkeypatch):
    Sitting().keys("ssSy").kill()
    with read_only(monkeypatch):
        s = Sitting().keys("sss")
    assert s.keys("s").kill().state == Sitting().state and len(Slot.every()) == 1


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
    s.hero.set_nutrition(-400)
    s.level.monsters.clear()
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
    slot().latest.parent.mkdir(parents=True)
    slot().latest.write_bytes(header + sha256(header + body).digest() + body)
    with pytest.raises(SaveError, match="more than 64 MB"):
        Sitting()


def test_a_save_keeps_its_own_copy_of_a_ruleset(home):
    (file := home / "mild.toml").write_text("[death-touch]\nkills = 0\n")
    Sitting(riders=rulesets.find(str(file))).keys("Sy").kill()
    file.unlink()
    assert Sitting().game.context().catalogue.rules.death_touch.kills == 0


@pytest.mark.parametrize("path", FIXTURES, ids=lambda path: path.stem)
def test_a_fixture_save_opens_and_plays_on(path):
    slot().latest.parent.mkdir(parents=True)
    slot().latest.write_bytes(path.read_bytes())
    s = Sitting()
    if s.game is None:
        assert "unscored" in s.top
        s.press("y")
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
import random, sys, pytest
from support.disks import Clock, Sitting
watch = Clock(pytest.MonkeyPatch())
s, rng = Sitting(mode="explore"), random.Random(sys.argv[1])
while True:
    for key in rng.choice(["h", "j", "k", "l", "s", "Zal", "\\x1b", "n", "r\\x1b", "5s"]):
        s.press("n" if s.game.question and "Die" in s.game.question.prompt else key)
        print(s.world.command_count, flush=True)
        watch.now += 0.1
        s.wait_for_the_disk()
        s.interface.rest()
"""
KEYS_IN_TWO_SECONDS = 20


@pytest.mark.parametrize(
    "batch", [0, *(pytest.param(n, marks=pytest.mark.soak) for n in range(1, 100))]
)
def test_a_random_kill_loses_nothing_and_under_new_rules_under_two_seconds(batch, monkeypatch):
    rng, tests = random.Random(batch), str(Path(__file__).parents[1])
    for attempt in range(5):
        command = [sys.executable, "-c", PLAYER, f"{batch}.{attempt}"]
        with subprocess.Popen(command, cwd=tests, stdout=subprocess.PIPE) as player:
            shown = [player.stdout.readline() for _ in range(KEYS_IN_TWO_SECONDS)]
            time.sleep(rng.random() * 0.15)
            player.kill()
            shown = [int(count) for count in (*shown, *player.stdout.read().split())]
        place = names.slot_for("Ged", Kind("explore"))
        back = recovery.recover(place)
        assert (
            back.game.world.command_count >= shown[-1]
            and back.notes == []
            and not back.game.world.faults
        )
        with monkeypatch.context() as patch:
            change_the_rules(patch)
            assert recovery.recover(place).game.world.command_count >= shown[-KEYS_IN_TWO_SECONDS]
