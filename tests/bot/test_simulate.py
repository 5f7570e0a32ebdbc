"""Many games at once."""

import json
import re
import signal
import subprocess
import sys

import dask.config
import pytest
from distributed import LocalCluster

from support.commands import palehorse
from support.soaking import soaked

CLUMSY = """
from palehorse.api import Command

class Bot:
    def act(self, view, said):
        return Command("look" if view.status().alignment == "neutral" else 1 / 0)

    def answer(self, view, question):
        return None
"""


@pytest.fixture
def simulate(monkeypatch, capsys):
    def run(*words):
        usual = ("simulate", "--games", "4", "--seed", "1", "--turns", "300", "--json")
        status, printed = palehorse(monkeypatch, capsys, *usual, *words)
        return [json.loads(line) for line in printed.splitlines()] if status == 0 else printed

    return run


def test_results_are_the_same_on_one_process_on_several_and_on_a_cluster(simulate):
    alone = simulate("--jobs", "1")
    assert [game["seed"] for game in alone] == [1, 2, 3, 4] and alone == simulate("--jobs", "2")
    assert all(game["turns"] > 20 and game["ended"] != "crashed" for game in alone)
    with LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    ) as cluster:
        assert simulate("--scheduler", cluster.scheduler_address) == alone


def test_a_users_bot_that_crashes_or_sticks_stops_no_other_game(simulate, monkeypatch, home):
    (home / "clumsy.py").write_text(CLUMSY)
    monkeypatch.chdir(home)
    games = simulate("--bot", "clumsy:Bot", "--jobs", "1")
    assert len(games) == 4 and {game["ended"] for game in games} == {"crashed", "stuck"}
    assert "ZeroDivisionError" in " ".join(game["cause"] for game in games)
    assert "module:Class" in simulate("--bot", "clumsy:Absent")


@pytest.mark.parametrize("jobs", [soaked("1"), "2"])
def test_a_game_whose_process_dies_is_reported_and_stops_no_other(
    simulate, monkeypatch, home, jobs
):
    (home / "doomed.py").write_text(CLUMSY.replace("1 / 0", "__import__('os')._exit(1)"))
    monkeypatch.chdir(home)
    games = simulate("--bot", "doomed:Bot", "--jobs", jobs)
    assert [game["seed"] for game in games] == [1, 2, 3, 4]
    assert {game["cause"] for game in games} == {"its process died", "no time is passing"}


def test_an_interrupted_run_keeps_the_games_that_it_finished(interruptible):
    words = [
        "-m",
        "palehorse",
        "simulate",
        "--games",
        "9999",
        "--seed",
        "1",
        "--turns",
        "100",
        "--jobs",
        "2",
        "--json",
    ]
    pipes = dict.fromkeys(("stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, *words], text=True, **pipes) as run:
        first = run.stdout.readline()
        run.send_signal(signal.SIGINT)
        lines, complaint = [first, *run.stdout], run.stderr.read()
    assert [json.loads(line)["seed"] for line in lines] == list(range(1, len(lines) + 1))
    assert len(lines) < 9999 and "Traceback" not in complaint


def test_a_game_that_kills_each_worker_of_a_cluster_stops_no_other(simulate, monkeypatch, home):
    fatal = "__import__('os')._exit(1) if view._t.world.seed == 2 else 'look'"
    (home / "fatal.py").write_text(re.sub(r'"look".*0', fatal, CLUMSY))
    monkeypatch.chdir(home)
    with (
        dask.config.set({"distributed.scheduler.allowed-failures": 1}),
        LocalCluster(
            n_workers=1, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
        ) as cluster,
    ):
        games = simulate("--bot", "fatal:Bot", "--scheduler", cluster.scheduler_address)
    assert [game["ended"] for game in games] == ["stuck", "crashed", "stuck", "stuck"]
