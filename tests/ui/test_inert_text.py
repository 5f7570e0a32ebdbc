"""What a user wrote is shown, and never run."""

import csv
import io
import os
import subprocess
import sys

import pytest
from wcwidth import wcswidth

from support.commands import palehorse
from support.disks import Sitting
from support.soaking import soaked

TRICKS = ["a:smile:b", "[bold]x", "[red]", "$x^$", "李小龙"]


@pytest.fixture
def ask(monkeypatch, capsys):
    return lambda *words: palehorse(monkeypatch, capsys, *words)


@pytest.fixture
def ruleset(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write(name, more=""):
        (file := tmp_path / f"{name}.toml").write_text(f'base = "nethack-3.6.7"\n{more}')
        return file.name

    return write


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ("=1+1", "'=1+1"),
        ("+1", "'+1"),
        ("-1+1", "'-1+1"),
        ("@SUM(1)", "'@SUM(1)"),
        ("\t=1", "' =1"),
        ("a;=1", "a;'=1"),
        ("a\r=1", "a =1"),
        ("x-1, or so", "x-1, or so"),
    ],
)
def test_a_spreadsheet_would_run_no_cell(ask, ruleset, name, cell):
    printed = ask("odds", "touch", "--csv", f"--riders={ruleset(name)}")[1]
    rows = list(csv.DictReader(io.StringIO(printed)))
    assert {row["riders"] for row in rows} == {f"{cell}.toml"}


@pytest.mark.parametrize("name", TRICKS)
def test_a_table_has_a_name_as_written_and_keeps_its_columns(ask, name):
    Sitting(name).keys("#quit\ny").kill()
    Sitting(name).kill()
    for command, race in (("scores", "Hum"), ("saves", "human")):
        heading, row = ask(command)[1].splitlines()
        assert name in row and wcswidth(row[: row.index(race)]) == heading.index("Race")


@pytest.mark.parametrize("name", TRICKS)
def test_a_ruleset_is_named_as_written(ask, ruleset, tmp_path, name):
    assert name in ask("riders", ruleset(name))[1]
    plot = tmp_path / "plot.svg"
    assert name in ask("odds", "touch", "--riders", ruleset(name), "--plot", str(plot))[1]
    assert name in plot.read_text()


@pytest.mark.parametrize(
    "words",
    [
        ("riders", "{}"),
        ("odds", "touch", "--riders", "{}"),
        ("odds", "touch", "--csv", "--riders", "{}"),
        ("monster", "--all", "--riders", "{}"),
        ("monster", "nag\x1b[2J", "--riders", "{}"),
        ("odds", "hit", "dagger", "nag\x1b[2J", "--riders", "{}"),
        ("run", "--keys", "", "--name", "a\x1b[2J\x9b\u202e"),
        ("run", "--keys", "", "--scenario", "{}"),
        ("run", "--\x1b[2J"),
    ],
)
def test_no_escape_from_a_name_reaches_the_terminal(ask, ruleset, words):
    file = ruleset("a\x1b[2J", '[monsters."nag\\u001b[2J"]\nlike = "pony"')
    printed = ask(*(word.format(file) for word in words))[1]
    assert printed.strip() and not set(printed) & set("\x1b\x9b\u202e")


@pytest.mark.parametrize("encoding", ["cp1252", soaked("ascii")])
def test_a_narrow_encoding_loses_nothing_and_keeps_a_tables_columns(ruleset, encoding):
    def printed(*words):
        command = [sys.executable, "-m", "palehorse", *words]
        environment = os.environ | {"PYTHONIOENCODING": encoding}
        return subprocess.check_output(command, env=environment, encoding=encoding)

    Sitting("Łucja").keys("#quit\ny")
    heading, row = printed("scores").splitlines()
    assert r"\u0141ucja" in row and row.index("Hum") == heading.index("Race")
    assert r"\u0141ucja the" in printed("run", "--name", "Łucja", "--keys", "")
    assert r"\u0141ucja" in printed("odds", "touch", "--riders", ruleset("Łucja"))
