"""A recording shows what the player saw, under any rules."""

import json
import random
import struct
import tracemalloc

import pyte
import pytest

from palehorse.cli import main
from palehorse.engine import clock
from palehorse.storage import formats, recordings
from palehorse.storage.errors import SaveError
from palehorse.ui.config.settings import Settings
from palehorse.ui.frames import Frame
from palehorse.ui.replay import Replay
from palehorse.ui.screen import Screen
from palehorse.view.symbols import Glyph
from support.commands import palehorse
from support.disks import FORMAT_1, Clock, Sitting
from support.scenes import ESC
from support.soaking import soaked

KEYS = ESC + "tbh" + (ESC + "vssZal" + ESC + "i" + ESC) * 4


def text_of(cells):
    return ["".join(cell.symbol for cell in row) for row in cells]


def play(s, keys):
    """Each screen that differs from the one before."""
    shown = []
    for key in keys.replace("\n", "\r"):
        s.interface.press(key)
        if s.interface.farewell is None:
            shown.append(s.interface.screen().text())
    return distinct(shown)


def distinct(screens):
    return [each for n, each in enumerate(screens) if screens[n - 1 : n] != [each]]


def frames():
    recording = recordings.load(recordings.latest())
    return [frame for n in range(len(recording.turns)) for _, frame in recording.reel(n)]


def long_game(turns):
    s = Sitting(mode="explore", pauses=True).give("invulnerable")
    while s.world.turn < turns:
        s.hero.set_nutrition(900)
        s.press(ESC + "ms")
    return s.press(ESC + "#quit\nyq ")


def test_it_holds_every_screen_across_a_kill_an_upgrade_and_a_larger_window(monkeypatch):
    shown = play(s := Sitting(pauses=True, mode="explore"), KEYS)
    s.kill()
    monkeypatch.setattr(formats, "MIGRATIONS", {formats.FORMAT: lambda *_: None})
    monkeypatch.setattr(formats, "FORMAT", formats.FORMAT + 1)
    (s := Sitting(pauses=True, mode="explore")).interface.resize(130, 40)
    shown += play(s, KEYS + "#quit\nyq ")
    monkeypatch.setattr(clock, "run", None)
    assert distinct([text_of(frame.cells) for frame in frames()]) == shown
    assert any(frame.flights for frame in frames())


@pytest.mark.parametrize("path", sorted(FORMAT_1.parent.glob("*.replay")), ids=lambda p: p.stem)
def test_a_fixture_recording_plays_whole(path):
    recording = recordings.load(path)
    shown = [frame for _, frame in recording.reel(0)]
    assert "李小龙 the Evoker" in text_of(shown[0].cells)[22] and not recording.is_damaged
    assert any(frame.flights for frame in shown)
    assert "The seed was 1" in "".join(text_of(shown[-1].cells))


def test_it_plays_with_pause_speed_step_and_seek():
    s = long_game(700)
    replay = Replay(recordings.load(recordings.latest()), Settings())
    assert replay.tick(2) and replay.frame.turn > 5
    for key in "+ ":
        replay.press(key)
    assert not replay.tick(1) and "paused" in "".join(replay.screen().text())
    for keys, turn in [("650g", 650), ("h", 550), ("12g", 12), ("l", 112), ("H", 1), ("..", 2)]:
        for key in keys:
            replay.press(key)
        assert f"T:{turn} " in replay.screen().text()[23]
    replay.press("G")
    assert replay.frame.turn == s.world.turn and "100% end" in "".join(replay.screen().text())


def read_cast(data):
    header, *events = map(json.loads, data.splitlines())
    assert (header["version"], header["width"], header["height"]) == (2, 80, 24)
    assert {kind for _, kind, _ in events} == {"o"}
    return [(seconds, text.encode()) for seconds, _, text in events]


def read_ttyrec(data):
    records = []
    while data:
        seconds, micro, size = struct.unpack("<III", data[:12])
        records.append((seconds + micro / 1e6, data[12 : 12 + size]))
        data = data[12 + size :]
    return records


@pytest.mark.parametrize(("name", "read"), [("a.cast", read_cast), ("a.TTYREC", read_ttyrec)])
def test_an_export_shows_the_same_screens_in_a_terminal(monkeypatch, capsys, home, name, read):
    watch, s = Clock(monkeypatch), Sitting("Zoë", pauses=True)
    shown = play(s, KEYS)
    watch.now += 8 * 3600
    shown += play(s, "#quit\nyq ")
    assert not palehorse(monkeypatch, capsys, "replay", "--export", str(home / name))[0]
    records, terminal, seen, colours = (
        read((home / name).read_bytes()),
        pyte.Screen(80, 24),
        [],
        set(),
    )
    stream = pyte.ByteStream(terminal)
    for _, data in records:
        stream.feed(data)
        seen.append(terminal.display)
        colours.add(terminal.buffer[terminal.cursor.y][terminal.cursor.x].fg)
    in_order = iter(seen)
    assert all(screen in in_order for screen in shown) and len(colours) > 1
    times = [seconds for seconds, _ in records]
    assert times == sorted(times) and 5 <= times[-1] - times[0] < 10


@pytest.mark.parametrize(
    ("words", "why"),
    [
        (["--export", "a.gif"], ".cast or .ttyrec"),
        (["--export", "xlogfile/a.cast"], "Cannot write"),
        (["xlogfile"], "not a recording"),
        (["empty"], "not a recording"),
        (["nowhere"], "Cannot read"),
        (["games"], "Cannot read"),
    ],
)
def test_a_bad_file_or_export_is_refused_with_its_cause(monkeypatch, capsys, home, words, why):
    Sitting().press("#quit\nyq ")
    monkeypatch.chdir(home)
    (home / "empty").touch()
    status, complaint = palehorse(monkeypatch, capsys, "replay", *words)
    assert status == 2 and why in complaint


@pytest.mark.parametrize("seed", [0, 1, *map(soaked, range(2, 6))])
def test_damage_costs_at_most_a_reel_and_is_told(monkeypatch, capsys, home, seed):
    long_game(600)
    whole, data, rng = (
        len(frames()),
        bytearray(recordings.latest().read_bytes()),
        random.Random(seed),
    )
    data[0 if seed == 0 else rng.randrange(len(data))] ^= 4
    recordings.latest().write_bytes(data)
    assert whole - 256 <= len(frames()) < whole
    replay = Replay(recordings.load(recordings.latest()), Settings())
    replay.press("G")
    assert replay.frame.turn > 500
    monkeypatch.setattr("sys.argv", ["palehorse", "replay", "--export", str(home / "a.cast")])
    main.main()
    assert "damaged" in capsys.readouterr().err


def test_one_from_a_newer_release_says_so(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(formats, "FORMAT", formats.FORMAT + 1)
        Sitting().press("#quit\nyq ")
    with pytest.raises(SaveError, match="newer palehorse"):
        recordings.load(recordings.latest())


def test_a_recording_cannot_send_a_terminal_commands(home):
    screen = Screen()
    screen.lay_rows(0, [[Glyph("\x1b"), Glyph("\x1b]0;x\x07"), Glyph("\x9b")]])
    (path := home / "a.replay").write_bytes(
        recordings.Recorder().encode(Frame(1, screen.cells, (0, 0)), 0)
    )
    assert text_of(recordings.load(path).reel(0)[0][1].cells)[0].strip() == "???"


def test_a_turn_takes_a_few_hundred_bytes_at_most_and_length_takes_no_memory(home):
    s = long_game(300)
    assert recordings.latest().stat().st_size < 300 * s.world.turn
    (path := home / "long.replay").write_bytes(recordings.latest().read_bytes() * 1000)
    tracemalloc.start()
    try:
        Replay(recordings.load(path), Settings()).press("G")
        assert tracemalloc.get_traced_memory()[1] < 5e6 < path.stat().st_size
    finally:
        tracemalloc.stop()
