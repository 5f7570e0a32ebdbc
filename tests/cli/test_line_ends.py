"""A script of keys, as each system's editors and shells save it."""

import io
import json

import pytest

from support.commands import palehorse

KEYS = "#wizgenesis\nDeath\n#wizwish\napple named Łucja\n"
RUN = ("run", "--seed", "7", "--debug", "--json", "--keys")


@pytest.fixture
def run(monkeypatch, capsys):
    def play(keys):
        if isinstance(keys, bytes):
            monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(keys)))
        return palehorse(monkeypatch, capsys, *RUN, "-" if isinstance(keys, bytes) else keys)

    return play


@pytest.mark.parametrize("end", ["\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_of_keys_plays_the_same_however_it_was_saved(run, end, encoding):
    game = json.loads(run(KEYS.replace("\n", end).encode(encoding))[1])
    assert game == json.loads(run(KEYS.encode())[1])
    assert "Death" in [each["name"] for each in game["monsters"]]
    assert "an apple named Łucja" in game["inventory"].values()


@pytest.mark.parametrize("end", ["\r\n", r"\r\n"])
def test_keys_on_the_command_line_may_end_their_lines_as_windows_does(run, end):
    assert run(KEYS.replace("\n", end)) == run(KEYS)


def test_a_byte_that_is_not_utf8_is_still_a_key_with_alt(run):
    assert "want to pray" in json.loads(run(b"\xf0")[1])["screen"][0]


def test_keys_that_cannot_be_read_are_refused(run, monkeypatch):
    status, complaint = run("ss".encode("utf-16")[:-1])
    assert status == 2 and "truncated" in complaint
    monkeypatch.setattr("sys.stdin", None)
    status, complaint = run("-")
    assert status == 2 and "closed" in complaint
