"""Long runs of keys through the whole game."""

import json
import os
import subprocess
import sys

import pytest

from palehorse.state import codec
from support import invariants, monkey
from support.heroes import HEROES
from support.journeys import new_game
from support.scenes import ESC


def test_the_same_seed_and_keys_give_the_same_game_under_any_hash_seed():
    keys = r"#levelchange\n9\n" + "".join(
        rf"\x16{d}\n" + r"vvv,.\nZah20s\e" * 12 for d in (2, 7, 13)
    )

    def run(hash_seed):
        command = [
            sys.executable,
            "-m",
            "palehorse",
            "run",
            "--seed",
            "4",
            "--debug",
            "--json",
            "--keys",
            keys,
        ]
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        return subprocess.run(command, env=environment, capture_output=True, check=True).stdout

    first = run("1")
    assert first == run("2") and json.loads(first)["turn"] > 100


def test_saving_and_resuming_leaves_no_trace():
    def play(saves):
        s = new_game(9, mode="explore")
        for index, keys in enumerate(["v" + ESC, "5s", "Zal" + ESC, "hjkl"] * 20):
            s.keys(keys)
            if index in saves:
                s.reload()
        return codec.encode(s.world)

    assert play(()) == play((3, 15, 40))


def test_a_rule_that_crashes_leaves_the_world_as_it_was(monkeypatch):
    s = new_game(1).keys("sss")
    before = codec.encode(s.world)
    monkeypatch.setattr("palehorse.rules.upkeep.ambience.listen", lambda t: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        s.keys("s")
    assert codec.encode(s.game.snapshot().world) == before


@pytest.mark.parametrize("seed", range(50))
def test_random_keys_raise_nothing_and_break_no_invariant(seed):
    invariants.check_replay(monkey.play(seed, presses=2000).game)


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(1000, 1200))
def test_many_more_random_keys(seed):
    invariants.check_replay(monkey.play(seed, presses=10_000).game)


@pytest.mark.parametrize("hero", HEROES[::3], ids=str)
def test_other_roles_survive_random_keys(hero):
    invariants.check_replay(monkey.play(2 * HEROES.index(hero), 200, **hero._asdict()).game)


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("hero", HEROES, ids=str)
def test_every_hero_survives_random_keys(hero, seed):
    seed += 4 * HEROES.index(hero)
    invariants.check_replay(monkey.play(seed, 3000, **hero._asdict()).game)
