"""What a terminal sends: keys, clicks, and replies that are neither."""

import io
import os
import re
import select

import pytest
from blessed import Terminal

from palehorse.terminal.keyboard import HungUp, Keyboard

ESC = "\x1b"
GED = ("play", "--name", "Ged", "--race", "human", "--seed", "1")
SILENCE = None
REPLIES = [
    b"\x1b[12;40R",
    b"\x1b[1;1R",
    b"\x1b[?62;4;22c",
    b"\x1b[>41;390;0c",
    b"\x1b[?2026;2$y",
    b"\x1b[8;24;80t",
    b"\x1b[?0u",
    b"\x1bP>|tmux 3.3a\x1b\\",
    b"\x1bP1+r544e=787465726d\x1b\\",
    b"\x1bP0+r\x1b\\",
    b"\x1b]11;rgb:0000/1111/eeee\x07",
    b"\x1b]10;rgb:ffff/ffff/ffff\x1b\\",
    b"\x1b_Gi=31;OK\x1b\\",
]


@pytest.fixture
def heard():
    """The keys from some bursts of bytes. SILENCE outlasts any wait."""
    reader, writer = os.pipe()

    def listen(*bursts, kind="xterm-256color"):
        waiting = list(bursts)

        def arrives(timeout):
            burst = waiting.pop(0) if waiting else SILENCE
            return bool(burst and os.write(writer, burst))

        terminal = Terminal(kind, io.StringIO(), force_styling=True)
        terminal.kbhit = arrives
        keyboard, keys = Keyboard(terminal, reader), []
        while waiting:
            keys += keyboard.keys(1)
        return keys

    yield listen
    os.close(reader)
    os.close(writer)


@pytest.mark.parametrize(
    ("sent", "keys"),
    [
        (b"\x1b", [ESC]),
        (b"\x1bp\xf0", ["M-p", "M-p"]),
        (b"\xe1", ["M-a"]),
        (b"\x1bO", ["M-O"]),
        (b"\x1bO ", ["M-O", " "]),
        (b"\x1b\x1bs", [ESC, ESC, "s"]),
        (b"\x1b\x1b_>.", [ESC, ESC, "_", ">", "."]),
        (b"\x1b\x1bPal", [ESC, ESC, "P", "a", "l"]),
        (b"\x1b\x1bP", [ESC, ESC, "P"]),
        (b"\x1b[", ["M-["]),
        (b"\x1b\r", [ESC, "\r"]),
        ("Ł李🐴".encode(), ["Ł", "李", "🐴"]),
        (b"a\r\nb\r\0c\n\r", ["a", "\r", "b", "\r", "c", "\n", "\r"]),
        (b"\x1b[A\x1bOB\x1b[5~\x1bOq\x1b[E\x1b[3~", ["UP", "DOWN", "PGUP", "END", "KP5", "\x7f"]),
        (b"\x1bOw\x1bOx\x1bOy\x1bOu\x1bOs\x1bOM", ["HOME", "UP", "PGUP", "KP5", "PGDOWN", "\r"]),
        (b"\x1bOP\x1b[15~\x1b[1;5A\x1bO5P\x1bOa\x1b[[A\x1b[2$\x1b[99~s", ["s"]),
        (b"\x1b[200~ab\x1b[201~", ["a", "b"]),
        (b"\x1b[12\x03", ["\x03"]),
        (b"\x1bP>|never ends\x1b[A", ["UP"]),
    ],
)
@pytest.mark.parametrize("kind", ["xterm-256color", "screen", "linux", "vt100"])
def test_keys_are_understood(heard, sent, keys, kind):
    assert heard(sent, kind=kind) == keys


@pytest.mark.parametrize(
    ("sent", "keys"),
    [
        (b"\x1b[<0;51;9M\x1b[<0;51;9m", ["CLICK 50 8"]),
        (b"\x1b[M S)\x1b[M#S)", ["CLICK 50 8"]),
        (b'\x1b[M"S)', ["LOOK 50 8"]),
        (b"\x1b[M \xc3\xa9", ["CLICK 162 136"]),
        (b"\x1b[M \x00)", []),
        (b"\x1b[M`S)\x1b[<64;5;5M\x1b[<1;5;5M\x1b[<32;5;5M", []),
        ("李".encode(), ["李"]),
        (b"\x1b[D", ["LEFT"]),
    ],
)
def test_a_click_or_a_key_is_the_same_whole_or_a_byte_at_a_time(heard, sent, keys):
    assert heard(sent + b"s") == heard(*(bytes([byte]) for byte in sent + b"s")) == [*keys, "s"]


@pytest.mark.parametrize("reply", REPLIES)
def test_a_reply_is_swallowed_wherever_it_is_split(heard, reply):
    for at in range(1, len(reply) + 1):
        assert heard(b"a" + reply[:at], reply[at:] + b"b") == ["a", "b"]


@pytest.mark.parametrize("reply", REPLIES)
def test_the_rest_of_a_reply_is_swallowed_however_late(heard, reply):
    for at in range(1, len(reply)):
        keys = heard(reply[:at], SILENCE, SILENCE, reply[at:], SILENCE, b"s")
        # Its first bytes, all alone, cannot be told from a key.
        assert keys == [*heard(reply[:at]), "s"]
        assert keys == ["s"] or at <= 4


def test_keys_typed_after_escape_are_not_taken_for_a_sequence(heard):
    assert heard(b"\x1b", SILENCE, b"[", SILENCE, b"2", b"s") == [ESC, "[", "2", "s"]


def test_the_end_of_input_is_a_hang_up():
    terminal = Terminal("xterm", io.StringIO(), force_styling=True)
    with open(os.devnull) as nothing:
        terminal.kbhit = lambda timeout: bool(select.select([nothing], [], [], timeout)[0])
        with pytest.raises(HungUp):
            Keyboard(terminal, nothing.fileno()).keys(1)


@pytest.mark.parametrize("variables", [{}, {"TERM": "screen", "FORCE_COLOR": "1"}])
def test_the_terminal_is_never_asked_anything(start, variables):
    player = start(*GED, **variables).expect("T:1")
    assert player.send("\x1b\x1bSy").finish() == 0
    assert not re.search(rb"\x1b[P\]_]|\x1b\[[0-?]*[ $]?[ncqpu]|\x1b\[1[0-9]t", player.output)


def test_a_click_in_the_old_encoding_is_a_click(start):
    player = start(*GED, TERM="screen").expect("wants the Amulet")
    cursor = player.send("\x1b\x1bs").expect("T:2").screen.cursor
    where = bytes([cursor.x + 33, cursor.y + 33])
    player.send(b'\x1b[M"' + where + b"\x1b[M#" + where).expect("you, a human Wizard")
    assert "T:2" in player.text


def test_keys_typed_while_the_game_loads_are_kept(start):
    player = start(*GED).send(b"\x1b\x1bss\xf0")
    assert "T:3" in player.expect("want to pray", go_on=False).text
