"""What the added species do to a victim's gear and footing."""

import pytest

from palehorse.content.terrain import Terrain
from palehorse.rules.making import monsters
from support.beasts import HALL, said_over
from support.bouts import SURE, facing, in_form, pitted, shows, victim
from support.places import store
from support.scenes import BESIDE, ROOM, scene


def test_a_clothes_moth_does_no_damage_and_rots_only_cloth():
    s = facing("clothes moth", wearing=["cloth robe", "leather gloves"])
    s.until("s", lambda s: s.item("a").erosion.decay == 3, most=400)
    assert (s.lost, s.item("b").erosion.decay) == (0, 0)


@shows("forages")
def test_a_clothes_moth_leaves_the_hero_for_a_light():
    s = facing("clothes moth", ROOM.replace("@....", "@x..c"), c="tallow candle")
    candle = s.floor[0]
    candle.lit = True
    s.keys("s" * 8)
    assert s.monster().spot == s.at("c") and "bites" not in said_over(s, "s", 5)


def test_a_magpie_takes_one_shiny_thing_and_flies():
    s = facing("magpie", carrying=["3 rubies", "dagger"], wearing=["ring of warning"])
    s.until("s", lambda s: "snatches" in s.said, most=3)
    assert s.has("fleeing", s.monster())
    s.keys("s" * 60)
    assert [item.quantity for item in s.you.pack] == [2, 1, 1]


def test_a_hero_as_a_magpie_snatches_too():
    s = in_form("magpie", BESIDE, x="gnome").toughen().arm("gold piece").keys("Fl")
    assert [item.kind for item in s.you.pack] == ["gold piece"]


@pytest.mark.parametrize(("name", "material"), [("gilding newt", "gold"), ("vitrifier", "glass")])
def test_gear_is_recast_only_into_what_it_can_be(name, material):
    s = facing(name, wielding="Excalibur", wearing=["iron helmet", "cloth robe"], hp=5000)
    s.until("s", lambda s: s.item("b").material == material)
    s.keys("s" * 15)
    assert [item.material for item in s.you.pack] == ["iron", material, "cloth"]


@pytest.mark.parametrize(
    ("name", "warning"),
    [("gilding newt", "turns to gold"), ("vitrifier", "turns to glass"), ("smelter", "molten")],
)
def test_what_ruins_gear_shows_so_from_a_distance(name, warning):
    assert warning in scene(HALL, x=name).keys("s").said


def test_a_shop_bills_for_what_is_gilded_in_the_heros_hands():
    s = store("iron mace", hp=5000).keys(",").load(**SURE)
    s.you.pack[-1].slot, s.you.stats = "weapon", None
    monsters.summon(s.game.context(), "gilding newt", s.you.spot)
    s.until("s", lambda s: s.you.using("weapon").material == "gold", most=60)
    assert len(s.shop().debts) == 1


def test_a_tame_newt_gilds_its_foes_gear():
    s = pitted("gilding newt", "soldier", gear=["iron helmet"])
    s.until("s", lambda s: victim(s).using("helmet").material == "gold", most=60)


def test_a_smelter_eats_armor_a_point_at_a_time_and_heals():
    s = facing("smelter", wearing=["+0 iron helmet"], traits=["fire-resistance"], hp=5000)
    s.monster().hp, s.monster().max_hp, seen = 1, 500, set()
    s.until("s", lambda s: seen.update(i.enchantment for i in s.you.pack) or not s.you.pack)
    assert -2 in seen and min(seen) == -2 and s.monster().hp >= 13


@pytest.mark.parametrize(
    ("wearing", "traits", "burns"),
    [
        ("iron helmet", [], True),
        ("wooden helmet", [], False),
        ("helmet", ["fire-resistance"], False),
    ],
)
def test_a_slag_hound_heats_metal_armor_from_two_squares(wearing, traits, burns):
    s = scene(ROOM.replace("@..", "@.x"), x="slag hound", wearing=[wearing], traits=traits)
    s.monster().movement = -1000
    assert ("scalding" in s.keys("s").said) == burns


@pytest.mark.parametrize(("weapon", "lost"), [("iron mace", True), ("rustproof iron mace", False)])
def test_rime_makes_metal_shatter(weapon, lost):
    s = facing("rime wight", wielding=weapon).toughen().load(shatters=True)
    s.until("s", lambda s: "Metal so cold could shatter" in s.said, most=4).keys("Fl")
    assert (not s.you.pack) == lost


def test_a_rime_wights_frost_melts_back_to_floor():
    s = scene(HALL, x="rime wight")
    s.monster().movement = -1000
    assert s.keys("s").terrain("x") == Terrain.ICE
    assert s.freeze().keys("s" * 31).terrain("x") == Terrain.FLOOR


def test_a_mithril_web_holds_even_a_giants_strength():
    s = facing("mithril spider", traits=["poison-resistance"], attributes={"str": 118})
    s.until("s", lambda s: s.you.trapped, most=3).freeze()
    assert s.keys("hh").you.spot == s.at("@") != s.keys("hhhh").you.spot


def test_roots_hold_for_a_few_turns_and_then_let_the_hero_walk_away():
    s = facing("thorn warden").until("s", lambda s: s.has("rooted"), most=20)
    assert s.keys("h").you.spot == s.at("@") != s.keys("hhh").you.spot
