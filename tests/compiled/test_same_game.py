"""`make test-compiled` runs these against the compiled wheel, with the source as the other side."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from palehorse.compiled import IS_COMPILED
from support import transcripts

ROOT = Path(__file__).parents[2]
pytestmark = pytest.mark.skipif(not IS_COMPILED, reason="make test-compiled runs it")


def plain(name, argument):
    path = os.pathsep.join([str(ROOT / "src"), str(ROOT / "tests")])
    command = [sys.executable, "-m", "support.transcripts", json.dumps([name, argument])]
    answer = json.loads(subprocess.check_output(command, env=os.environ | {"PYTHONPATH": path}))
    assert not answer["compiled"]
    return answer["told"]


def games(name, quick, long):
    seeds = range(quick, long)
    return [
        *((name, seed) for seed in range(quick)),
        *(pytest.param(name, seed, marks=pytest.mark.soak) for seed in seeds),
    ]


@pytest.mark.parametrize(
    ("name", "seed"),
    [
        *games("keys", 13, 200),
        *games("quest", 3, 26),
        *games("bot", 3, 30),
        *games("astral", 3, 30),
        *games("agent", 2, 20),
    ],
)
def test_a_seed_plays_the_same_game_compiled_and_plain(name, seed):
    assert getattr(transcripts, name)(seed) == plain(name, seed)


def test_a_compiled_game_goes_on_alike_from_its_save_in_plain_python(tmp_path):
    path = str(tmp_path / "a.save")
    assert transcripts.save(path) == plain("load", path)


def test_a_plain_game_goes_on_alike_from_its_save_when_compiled(tmp_path):
    path = str(tmp_path / "a.save")
    assert plain("save", path) == transcripts.load(path)
