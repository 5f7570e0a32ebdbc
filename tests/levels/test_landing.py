from palehorse.content.terrain import Terrain
from palehorse.state import codec
from palehorse.state.place import Place
from support.scenes import scene

CLOSETS = """
    ------------
    |@.| # # # #
    ------------"""


def test_nobody_falls_into_a_closet_that_has_no_door():
    for seed in range(6):
        s = scene(carrying=["wand of digging"], seed=seed)
        below = scene(CLOSETS, depth=4).level
        s.world.dormant[Place("dungeon", 4).key] = codec.stow(below)
        s.keys("za>")
        assert s.level.depth == 4 and s.level.terrain[s.you.spot] == Terrain.FLOOR
