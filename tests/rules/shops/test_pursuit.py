"""A keeper who follows a thief or an attacker, and goes home again."""

import pytest
from msgspec import msgpack

from palehorse.content.terrain import Terrain
from palehorse.levels import bones
from palehorse.rules.core import movement
from palehorse.state import codec
from palehorse.state.geometry import adjacent
from palehorse.state.place import Place
from support import invariants
from support.journeys import DIRECTIONS
from support.places import stand, store
from support.scenes import ESC

SCROLL = "scroll of confuse monster"


def shop_with_stairs(**details):
    s = store(SCROLL, "apple", gold=5000, hp=5000, mode="debug", **details)
    s.home, s.wares = s.level.place, s.you.spot
    own = s.keeper().id  # the next level may have a shop too
    s.keeper = lambda: next((who for who in s.level.monsters.values() if who.id == own), None)
    s.shop = lambda: next((shop for shop in s.level.shops if shop.keeper == own), None)
    s.level.shape(s.at("o") + 2, Terrain.DOWN_STAIRS)
    s.level.stairs[s.at("o") + 2] = Place("dungeon", s.home.floor + 1)
    return s


def flee(s):
    """To the stairs, and down them once he has caught up."""
    stand(s, s.at("o") + 2).keys("s" + ESC)
    for who in [who for who in s.level.monsters.values() if who is not s.keeper()]:
        movement.lift_off(s.game.context(), who)
    s.until("s" + ESC, lambda s: adjacent(s.keeper().spot, s.you.spot))
    return s.keys(">" + ESC)


def thief(**details):
    return flee(shop_with_stairs(**details).keys(",a\n" + ESC))


def test_a_robbed_keeper_follows_downstairs_and_goes_home_when_paid():
    s = thief().reload()
    assert s.level.place != s.home and s.keeper().attitude == "hostile"
    invariants.check(s.game)
    assert "remembers the shop" in s.keys("p" + ESC + "s").said and s.gold() < 5000
    assert s.keeper() is None and s.shop() is None
    s.keys(f"#wizlevelport\n{s.home.floor}\n" + ESC)
    assert s.keeper().attitude == "peaceful" and s.keeper().spot in s.shop().floor
    assert not s.shop().robbed and s.shop().grudge
    assert "for sale" in stand(s, s.wares).keys(":").said
    invariants.check(s.game)


def test_he_follows_back_to_his_own_level_and_is_still_owed():
    s = thief()
    owed = s.shop().robbed
    s.until("s" + ESC, lambda s: adjacent(s.keeper().spot, s.you.spot))
    s.keys(f"#wizlevelport\n{s.home.floor}\n" + ESC)
    assert s.shop().floor and s.shop().robbed == owed > 0 and s.keeper().attitude == "hostile"


def test_he_follows_an_attacker_who_owes_nothing():
    s = shop_with_stairs().toughen()
    stand(s, s.at("p")).keys("F" + DIRECTIONS[s.keeper().spot - s.at("p")] + "y" + ESC)
    assert flee(s).level.place != s.home and s.keeper()


def test_while_he_is_away_his_goods_are_anyones():
    s = thief().freeze().keys(ESC)
    s.keys(f"#wizlevelport\n{s.home.floor}\n" + ESC)
    assert s.keeper() is None and "for sale" not in stand(s, s.wares).keys(":").said


@pytest.mark.parametrize("attitude", ["peaceful", "hostile"])
def test_one_who_is_content_or_out_of_reach_stays(attitude):
    s = shop_with_stairs()
    s.keeper().attitude = attitude
    stand(s, s.at("p") if attitude == "peaceful" else s.at("o") + 2)
    assert s.keys(f"#wizlevelport\n{s.home.floor + 1}\n" + ESC).level.place != s.home
    assert not any(shop.home for shop in s.level.shops)


def test_he_is_not_left_in_the_bones_of_another_level(monkeypatch):
    s = thief(depth=20)
    s.world.mode, s.world.leaves_bones = "normal", True
    s.wounded().load(lands=True).until("s", lambda s: s.ending)
    monkeypatch.setattr(bones, "name_of", lambda *_: "anywhere")
    for s.world.command_count in range(50):
        if left := s.game.bones():
            break
    level = msgpack.decode(left[1], type=bones.Bones, dec_hook=codec.afresh).level
    assert not any(shop.home for shop in level.shops)
