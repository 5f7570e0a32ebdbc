"""The clouds of the Plane of Air."""

from palehorse.content.terrain import Terrain
from palehorse.rules.terrain import bubbles
from palehorse.state.level import Bubble
from support.places import drawn, emptied, visit
from support.scenes import ESC


def shapes(level):
    return [tuple(cloud.outline) for cloud in level.bubbles]


def test_hardly_any_two_are_alike_in_one_game_or_in_two():
    both = shapes(drawn("air", 1).level) + shapes(drawn("air", 2).level)
    assert len(set(both)) > 0.85 * len(both)
    assert max(map(len, both)) > 3 * min(map(len, both))


def test_they_cover_about_a_third_of_the_sky_and_never_leave_it():
    t = drawn("air")
    walls = t.level.terrain.count(Terrain.WALL)
    for _ in range(300):
        bubbles.drift(t)
        assert 0.15 < t.level.terrain.count(Terrain.CLOUD) / (78 * 19) < 0.45
    assert t.level.terrain.count(Terrain.WALL) == walls


def test_they_keep_their_shapes_through_a_save_and_an_older_games_stay_round():
    s = emptied(visit("air", traits=["flies"])).give("invulnerable")
    s.level.bubbles.append(Bubble(850, 2, 1))
    before = shapes(s.level)
    assert shapes(s.reload().keys("s" + ESC).level) == before
    assert len(s.level.bubbles[-1].spots()) == 11
