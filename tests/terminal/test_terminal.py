"""The real program, through a pseudo-terminal."""

import os
import re
import signal
from functools import partial

import pytest

from palehorse.storage import recovery
from palehorse.storage.slots import Slot

GED = ("play", "--name", "Ged", "--race", "human", "--seed", "1")


def test_a_player_starts_fights_picks_up_descends_saves_and_resumes(start):
    player = start(*GED, "--debug").expect("T:1")
    player.send("\x1b\x07hostile acid blob\r").expect("An acid blob appears").read(0.2)
    x, y = player.screen.cursor.x, player.screen.cursor.y
    around = "".join(row[x - 1 : x + 2] for row in player.screen.display[y - 1 : y + 2])
    player.send("ykuh.lbjn"[around.index("b")]).expect(" the acid blob")
    player.send("\x1b\x1bdb").expect("You drop a -1 athame")
    player.send("\x1b\x1b,").expect("b - a -1 athame")
    player.send("\x1b\x1b\x162\r")
    player.expect("Dlvl:2").send("\x1b\x1b").read(0.2)
    before = player.screen.display[1:]
    assert player.send("Sy").finish() == 0 and player.is_restored
    back = start("--name", "Ged", "--debug").expect("Welcome back, Ged").expect("T:")
    assert back.screen.display[1:] == before


def test_the_map_is_in_colour_with_the_cursor_on_the_hero(start):
    player = start(*GED).expect("wants the Amulet").expect("T:1")
    player.read(0.2)
    hero = player.screen.buffer[player.screen.cursor.y][player.screen.cursor.x]
    assert hero.data == "@" and hero.fg != "default"


@pytest.mark.parametrize("how", [signal.SIGHUP, signal.SIGTERM])
def test_a_signal_saves_even_in_the_middle_of_a_question(start, how):
    player = start(*GED).expect("T:1").send("\x1b\x1bsd").expect("want to drop")
    player.process.send_signal(how)
    assert player.finish() == 0 and player.is_restored
    start(*GED).expect("want to drop").expect("T:2")


def test_closing_the_terminal_saves(start):
    player = start(*GED).expect("T:1").send("\x1b\x1bs").expect("T:2")
    os.close(player.master)
    player.master = None
    player.process.wait(30)
    start(*GED).expect("Welcome back").expect("T:2")


def test_a_practice_flag_never_opens_the_scored_game_that_the_rc_file_names(start, tmp_path):
    (rc := tmp_path / "rc").write_text("OPTIONS=name:Ged,race:human\n")
    start = partial(start, "--rc", str(rc))
    assert start("--seed", "1").expect("T:1").send("\x1b\x1bssSy").finish() == 0
    player = start("--explore").expect("Hello Ged").expect("T:1").send("\x1b\x1bSy")
    assert player.finish() == 0 and b"with --explore" in player.output
    player = start("--race", "orc").expect("race human, not orc").expect("T:3").send("n")
    assert player.finish() == 0 and b"as it was" in player.output
    start().expect("Welcome back, Ged").expect("T:3")


def test_a_pause_puts_the_game_in_a_snapshot_with_no_key_to_prompt_it(start):
    player = start(*GED).expect("T:1").send("\x1b\x1bss").expect("T:3")
    for _ in range(300):
        if recovery.glance(Slot.of("Ged")).snapshot.world.turn < 3:
            player.read(0.1)
    assert recovery.glance(Slot.of("Ged")).snapshot.world.turn == 3


def test_an_ending_that_was_cut_off_is_shown_and_then_its_recording_plays(start):
    player = start(*GED).expect("T:1").send("\x1b\x1bsss").expect("T:4")
    player.send("\x1b\x1b#quit\ry").expect("possessions")
    player.process.kill()
    player.finish()
    assert start(*GED).expect("possessions").send("q ").finish() == 0
    player = start("replay").expect("Space pauses").send(" 3g").expect("T:3")
    assert player.send("G").expect("The seed was 1").send("q").finish() == 0 and player.is_restored


def test_quitting_removes_the_save_and_restores_the_terminal(start, tmp_path):
    player = start(*GED).expect("T:1").send("\x1b\x1b\x03").expect("Really quit?")
    assert len(list((tmp_path / "saves").glob("*.save"))) == 1
    assert player.send("yq ").finish() == 0 and player.is_restored
    assert list((tmp_path / "saves").iterdir()) == [] and b"The seed was 1" in player.output


def test_a_small_or_resized_window_still_plays(start):
    player = start(*GED, size=(36, 5)).expect("@")
    for size in ((20, 5), (1, 1), (200, 60), (40, 10), (80, 24)):
        player.resize(*size)
        player.send("\x1b\x1bi\x1b\x1b").read(0.15)
    player.send("\x1b\x1bs").expect("T:2")


def test_arrows_alt_keys_and_stray_bytes_are_understood(start):
    player = start(*GED).expect("wants the Amulet")
    player.send(b"\xf0").expect("want to pray").send("n")
    player.send(b"\x1bp").expect("want to pray").send("n")
    player.send(b"\xff\x1b[99~\x1b\x1b;" + b"\x1b[A" * 8).expect("unexplored area")


def test_a_damaged_save_is_reported_and_left_alone(start, tmp_path):
    assert start(*GED).expect("T:1").send("\x1b\x1bSy").finish() == 0
    for save in (tmp_path / "saves").iterdir():
        save.write_bytes(damaged := save.read_bytes()[:200])
    player = start(*GED)
    assert player.finish() == 2 and b"damaged" in player.output and player.is_restored
    assert save.read_bytes() == damaged


def test_a_save_that_cannot_be_written_says_so_and_the_game_goes_on(start, tmp_path):
    (tmp_path / "saves").write_text("in the way")
    player = start(*GED).expect("Cannot save").expect("wants the Amulet")
    player.send("\x1b\x1bSy").expect("Cannot save").send("\x1b\x1bs").expect("T:2")


def test_the_reflex_strings_work_typed_all_at_once(start):
    player = start(*GED, "--debug").expect("wants the Amulet")
    player.send("E- Elbereth\r:").expect("You read").send("\x1b\x1bZah\x1b\x1b").expect("Pw:")
    player.send("#pray\ry").expect("begin praying").read(0.3)
    player.send("\x1b\x1b\x1b\x06_>").expect("staircase down").send(".")
    assert "Unknown" not in player.text


def test_a_click_is_understood(start):
    player = start(*GED).expect("wants the Amulet")
    x, y = player.send("\x1b\x1bs").expect("T:2").screen.cursor.x + 1, player.screen.cursor.y + 1
    player.send(f"\x1b[<2;{x};{y}M\x1b[<2;{x};{y}m").expect("you, a human Wizard")


def test_a_bot_can_be_watched_paused_stepped_and_left(start):
    player = start("watch", "--race", "elf", "--seed", "7").expect("Dlvl:1")
    player.send("+++").expect("64/s").send(" ").expect("paused")
    paused = player.text
    player.read(0.3)
    assert player.text == paused
    turn = int(re.search(r" T:(\d+)", paused)[1])
    player.send("." * 20)
    assert player.send("q").finish() == 0 and player.is_restored
    assert int(re.search(rb"Seed 7, turn (\d+): still playing", player.output)[1]) > turn
