"""Whatever uses a corpse uses one."""

from support.scenes import BESIDE, scene


def test_undead_turning_raises_one_corpse_of_a_stack():
    s = scene(BESIDE, carrying=["wand of undead turning"], x="3 newt corpses").keys("zal")
    assert len(s.level.monsters) == 1 and s.floor[0].quantity == 2


def test_a_tinning_kit_takes_one_corpse_of_a_stack():
    assert scene(carrying=["tinning kit", "3 newt corpses"]).keys("aab").item("b").quantity == 2


def test_a_vampire_drains_one_corpse_of_a_stack():
    s = scene(carrying=["3 jackal corpses"], race="vampire").keys("ea")
    assert [(each.quantity, bool(each.remains.eaten)) for each in s.you.pack] == [
        (2, False),
        (1, True),
    ]
