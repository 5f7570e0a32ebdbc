"""A stat block is right because only `core` changes what it is built from."""

import re
from pathlib import Path

import pytest

import palehorse
from support import invariants
from support.scenes import AHEAD, scene

SOURCE = Path(palehorse.__file__).parent


def test_nothing_outside_core_drops_a_stat_block_or_a_survey():
    doors = ("rules/core/", "state/", "rules/queries/stats.py", "levelgen/build.py")
    found = [
        name
        for path in SOURCE.rglob("*.py")
        if not (name := path.relative_to(SOURCE).as_posix()).startswith(doors)
        if re.search(r"\.changed\(\)|\.stats(, [\w.]+)* = ", path.read_text(encoding="utf-8"))
    ]
    assert found == []


@pytest.mark.parametrize(
    ("things", "keys"),
    [
        (["oil lamp"], "aaaa"),
        (["leash"], "aalaal"),
        (["ring of protection", "wand of cancellation"], "Parzb."),
        (["red dragon scales", "scroll of enchant armor"], "Warb"),
        (["potion of speed"], "qa"),
        (["Sting"], "wa"),
    ],
)
def test_it_is_up_to_date_after_every_key(things, keys):
    s = scene(AHEAD.replace("@..x", "@x.."), x="tame kitten", carrying=things).freeze()
    for key in keys:
        invariants.check(s.keys(key).game)
    assert s.world.turn > 1
