"""Kelp grows in one pool in ten, and in one square of a moat in thirty."""

from palehorse.content.terrain import Terrain
from support.journeys import new_game
from support.scenes import AHEAD, scene


def beds(level):
    return [spot for spot, pile in level.piles.items() if pile[-1].kind == "kelp frond"]


def visited(name):
    return new_game(1, mode="debug").keys(f"#wizlevelport\n{name}\n").level


def test_kelp_grows_in_the_water_round_medusa():
    level = visited("medusa")
    share = len(beds(level)) / level.terrain.count(Terrain.WATER)
    assert 1 / 120 < share < 1 / 12 and {level.terrain[s] for s in beds(level)} == {Terrain.WATER}


def test_none_grows_on_the_plane_of_water():
    level = visited("water")
    assert Terrain.WATER in level.terrain and not beds(level)


def test_it_is_not_seen_from_the_bank():
    assert scene(AHEAD, x=["water", "kelp frond"]).keys("s").symbol("x") == "}"
