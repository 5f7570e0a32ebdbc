"""Corpses and globs that are let go of, thrown or caught."""

import pytest

from support import invariants
from support.bouts import facing
from support.scenes import BESIDE, scene

CORPSE, GLOVES = "cockatrice corpse", "leather gloves"


def inside(name, thing):
    s = facing(name, carrying=[thing], wearing=[GLOVES], attributes={"con": 18})
    s.until("s", lambda s: s.you.engulfed, most=10).you.engulfed = 50
    return s.toughen()


@pytest.mark.parametrize("keys", ["da", "tal", "ta>"])
def test_a_glob_of_green_slime_slimes_what_has_swallowed_the_hero(keys):
    s = inside("purple worm", "glob of green slime").keys(keys)
    assert s.monster().form == "green slime" and not s.you.engulfed and not s.floor
    invariants.check(s.game)


@pytest.mark.parametrize("keys", ["da", "tal"])
def test_a_cockatrice_corpse_stones_it(keys):
    s = inside("purple worm", CORPSE).keys(keys)
    assert [item.kind for item in s.floor] == ["statue"] and s.hero.progress.experience


def test_other_potent_corpses_work_on_it_as_meals():
    assert inside("purple worm", "chameleon corpse").keys("da").monster().form != "purple worm"
    s = inside("purple worm", "wraith corpse")
    before = s.monster().level
    assert s.keys("da").monster().level == before + 1
    s = inside("purple worm", "nurse corpse")
    s.monster().hp = 9
    assert s.keys("da").dealt == 0


@pytest.mark.parametrize(
    ("name", "thing"), [("purple worm", "jackal corpse"), ("fog cloud", "glob of green slime")]
)
def test_plain_meat_is_only_kept_and_a_cloud_digests_nothing(name, thing):
    s = inside(name, thing).keys("da")
    assert s.monster().form == name and len(s.monster().pack) == 1


@pytest.mark.parametrize(
    ("thing", "hat", "fatal"),
    [(CORPSE, [], True), (CORPSE, ["fedora"], False), ("cockatrice egg", ["fedora"], True)],
)
def test_one_thrown_upward_comes_down_on_the_head(thing, hat, fatal):
    s = scene(carrying=[thing], wearing=[GLOVES, *hat]).keys("ta<")
    assert bool(s.ending and s.ending.petrified) == fatal


@pytest.mark.parametrize("gloved", [False, True])
def test_a_corpse_caught_with_a_whip_is_touched(gloved):
    def catch(seed):
        details = {"wielding": "bullwhip", "wearing": [GLOVES] * gloved, "attributes": {"dex": 18}}
        s = scene(BESIDE, seed=seed, x="skeleton", **details).freeze().arm(CORPSE)
        s.monster().pack = s.monster().pack[-1:]
        s.monster().pack[0].slot = "weapon"
        return s.keys("aal").ending

    assert any(map(catch, range(16))) != gloved
