"""Many games at once."""

import json

import pytest
from distributed import LocalCluster

from support.commands import palehorse

CLUMSY = """
from palehorse.api import Command

class Bot:
    def act(self, view, said):
        return Command("look" if view.status().alignment == "neutral" else 1 / 0)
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
