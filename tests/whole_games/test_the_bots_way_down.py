"""The reference bot knows each race's way out of the Castle."""

import pytest

from palehorse.api import Game
from palehorse.bot.reference import ReferenceBot
from palehorse.bot.runs import Match
from support import wayfaring as way
from support.heroes import RACES
from support.wayfaring import BELL


@pytest.mark.parametrize("race", RACES)
def test_with_the_bell_it_goes_on_to_the_valley(race):
    s = way.wayfarer(race, 14, carrying=[BELL])
    s.world.discoveries.known += [BELL, way.FLOATER]
    door = min(
        spot
        for spot, trap in way.set_down(s, "castle").level.traps.items()
        if trap.kind == "trap door"
    )
    s.level.piles.clear()
    way.land(way.walk_to(s.keys(""), door, beside=True)).keys("")
    match = Match(Game._around(s.game.snapshot()), ReferenceBot())
    for _ in range(150):
        if match.deepest > s.level.depth:
            break
        match.advance()
    assert match.deepest == s.level.depth + 1
