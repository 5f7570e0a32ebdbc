"""Things that stop a blow's side effect only some of the time."""

import pytest

from support.bouts import facing, tally


@pytest.mark.parametrize(
    ("boots", "least", "most"),
    [("high boots", 0, 22), ("low boots", 25, 48), ("dwarvish boots", 25, 48)],
)
def test_a_xan_gets_past_low_shoes_three_times_as_often_as_boots(boots, least, most):
    def stung(seed):
        s = facing("xan", seed=seed, wearing=[boots]).until("s", lambda s: s.said, most=5)
        return s.said.partition("stings! ")[2].startswith("It finds")

    assert least <= tally(stung) <= most


def test_a_fiery_blow_of_level_20_always_finds_scrolls_and_sometimes_misses_books():
    def spared(thing, count, seed):
        s = facing("fire elemental", seed=seed, carrying=[thing], traits=["fire-resistance"])
        s.item("a").quantity, s.monster().level = count, 20
        s.monster().movement = 0
        return s.until("s", lambda s: s.said, most=3).item("a").quantity == count

    assert tally(lambda seed: spared("scroll of light", 40, seed), 30) == 0
    assert tally(lambda seed: spared("spellbook of light", 12, seed), 40) >= 3
