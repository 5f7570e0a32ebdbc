"""The herd, those who call it, and the rest of the Stables' cast."""

import pytest

from palehorse.content import catalogue
from palehorse.content.terrain import GROUND
from palehorse.rules.queries.places import dust
from palehorse.state.geometry import X, Y
from palehorse.state.level import Engraving
from support.bouts import SURE
from support.scenes import BESIDE, scene

RING = """
    -------------
    |...........|
    |...........|
    |...........|
    |.....@x....|
    |...........|
    |...........|
    |...........|
    -------------"""
GALLOPS = """
    -------------
    |.....-.....|
    |.....-.....|
    |.....@.....|
    |.....x.....|
    -------------"""


def whistled(picture=RING, x="Ostler", share=1, **details):
    """With the caller harmless, up to the rising of the dust."""
    s = scene(picture, x=x, **details).load(lands=False)
    s.monster(x).hp = int(s.monster(x).max_hp * share)
    return s.until("s", lambda s: s.level.stampede)


@pytest.mark.parametrize(("share", "lanes"), [(1, 1), (0.6, 2), (0.3, 3)])
def test_the_ostler_calls_more_lanes_as_he_weakens_and_none_at_himself(share, lanes):
    s = whistled(share=share)
    assert len(s.level.stampede.lanes) == lanes
    assert all(s.you.spot in lane for lane in s.level.stampede.lanes)
    assert s.monster().spot not in s.level.stampede.spots()


@pytest.mark.parametrize("state", ["fast", "blind", "deaf", "hallucinating", "levitation"])
def test_everyone_is_warned_and_has_two_turns_before_the_herd_comes(state):
    s = scene(RING, x="head groom").load(lands=False).give(state, 99)
    s.until("s", lambda s: s.level.stampede)
    assert "The ground shakes" in s.said
    assert s.you.spot in dust.in_view(s.game.context())
    turn = s.world.turn
    s.until("s", lambda s: not s.level.stampede)
    assert s.world.turn == turn + 2 and 2 <= s.lost <= 12


def test_the_dust_is_drawn_on_the_map_and_survives_a_save():
    s = whistled().reload()
    spot = next(spot for spot in s.level.stampede.spots() if spot != s.you.spot)
    assert s.interface.screen().text()[Y[spot] + 1][X[spot]] == ","


def test_no_terrain_trap_or_monster_has_the_symbol_of_dust():
    content = catalogue.load()
    things = (*GROUND.values(), *content.traps.values(), *content.species.values())
    assert "," not in {each.symbol for each in things}


def test_stepping_straight_back_draws_the_ostler_under_the_hooves():
    s = whistled(share=0.3)
    before = s.monster().hp
    s.keys("hs")
    assert not s.lost and 7 <= before - s.monster().hp <= 22
    assert s.has("paralysed", s.monster())


def test_a_soothed_horse_hurts_him_and_not_the_hero():
    s = scene(RING, x="Ostler").load(lands=False)
    s.world.feats["soothed the white mare"] = 1
    s.until("s", lambda s: s.level.stampede)
    assert "black gelding" in s.keys("ss").said and "white mare" not in s.said
    s.until("s", lambda s: s.level.stampede)
    assert "white mare treads" in s.keys("hs").said and "black gelding" not in s.said


def test_a_lane_needs_room_to_run():
    s = whistled(GALLOPS)
    assert "east-west" in s.said and len(s.level.stampede.lanes) == 1


@pytest.mark.parametrize(("who", "hurt"), [("tame kitten", False), ("pony", False), ("newt", True)])
def test_the_herd_spares_pets_and_horses(who, hurt):
    s = scene(GALLOPS.replace("@..", "@.b"), x="head groom", b=who).load(lands=False).toughen()
    other = s.level.monsters[s.at("b")]
    s.give("occupied", 99, other).until("s", lambda s: s.level.stampede).keys("ss")
    assert (s.level.monsters[s.at("b")].hp < 500) == hurt


def test_elbereth_is_no_help_against_the_ostler():
    s = scene(RING, x="Ostler").load(lands=True)
    s.level.engravings[s.you.spot] = Engraving("Elbereth", "burned")
    assert s.until("ms", lambda s: "The Ostler hits" in s.said, most=5)


def test_a_peaceful_ostler_does_not_whistle():
    s = scene(RING, x="peaceful Ostler")
    assert not any(s.keys("s").level.stampede for _ in range(8))


def test_a_horsefly_bites_and_darts_off():
    s = scene(BESIDE, x="horsefly").load(**SURE).until("s", lambda s: s.lost)
    assert s.has("fleeing", s.monster())


def test_the_stable_cat_comforts_whoever_is_hurt():
    s = scene(BESIDE, x="tame stable cat").freeze().wounded(20)
    assert s.until("s", lambda s: "purring" in s.said)


def test_a_nightmare_puts_its_victim_to_sleep():
    s = scene(BESIDE, x="nightmare", hp=5000).load(**SURE)
    assert s.until("s", lambda s: "You fall asleep" in s.said)


@pytest.mark.parametrize(
    ("horse", "sign"),
    [("white mare", "fever"), ("black gelding", "hollow"), ("pale stallion", "frost")],
)
def test_each_horse_has_its_riders_air_about_it_through_the_bars(horse, sign):
    s = scene("-------\n|@Fx|\n-----", x=horse)
    assert s.until("s", lambda s: sign in s.said)
