"""A count at the prompt of "Stash one item"."""

import pytest

from support.scenes import ESC, scene


@pytest.mark.parametrize(
    ("keys", "stashed"),
    [
        ("500$", [500]),
        ("$", [800]),
        ("9999$", [800]),
        ("3b", [3]),
        ("*3b", [3]),
        ("57\x7f$", [5]),
        ("0$", []),
        ("5" + ESC, []),
    ],
)
def test_a_count_stashes_that_many(keys, stashed):
    s = scene(carrying=["sack", "7 darts", "800 gold pieces"]).keys("aas" + keys)
    assert [item.quantity for item in s.item("a").contents] == stashed
    assert sum(item.quantity for item in s.you.pack) == 808 - sum(stashed)


def test_a_count_of_nothing_drops_nothing():
    assert scene(carrying=["7 darts"]).keys("d0a").floor == []
