"""What new levels are stocked with, beyond the figures that are measured."""

from collections import Counter

import pytest

from palehorse.content import catalogue
from palehorse.content.terrain import Terrain
from palehorse.levelgen import lairs, stock
from palehorse.levelgen.build import build_level
from palehorse.rules.making import items as new_items
from palehorse.rules.making import monsters, natives
from palehorse.state.place import Place
from support.places import drawn, room_between
from support.scenes import scene

CONTENT = catalogue.load()
CHAMBER = """
    ------------
    |1......|..|
    |.......'@.|
    |......2|..|
    ------------"""
PLANES = ["earth", "air", "fire", "water"]


def morgue(**details):
    s = scene(CHAMBER, **details)
    t, room = s.game.context(), room_between(s, lair="morgue")
    lairs.build(t, room)
    lairs.fill(t, room)
    return s


def test_a_giant_spider_in_an_ordinary_room_sits_in_its_web():
    s = scene(CHAMBER, depth=10, xl=10)
    s.world.genocided += [name for name in CONTENT.species if name != "giant spider"]
    t = s.game.context()
    for _ in range(40):
        if not s.level.monsters:
            stock.stock_room(t, room_between(s))
    assert [s.level.traps[spot].kind for spot in s.level.monsters] == ["web"]


def test_the_quests_generated_floors_hold_only_what_is_listed_for_them():
    t = scene(xl=14).game.context()
    for t.world.seed in range(5):
        build_level(t, Place("quest", 2))
        assert all(room.is_ordinary for room in t.level.rooms) and not t.level.vault
        assert len(t.level.traps) == 4


@pytest.mark.parametrize(("race", "least", "most"), [("human", 50, 70), ("gnome", 10, 30)])
def test_a_gnome_finds_a_third_as_many_gnomes_in_the_mines(race, least, most):
    t, found = scene(race=race).game.context(), 0
    for t.world.seed in range(6):
        build_level(t, Place("mines", 1))
        found += sum("gnome" in t.species(who).traits for who in t.level.monsters.values())
    assert least <= found <= most


@pytest.mark.parametrize(
    ("name", "seeded"),
    [("oracle", True), ("mines-end-1", True), ("mines-end-2", True), ("minetown-2", False)],
)
def test_of_drawn_levels_only_the_oracles_and_the_mines_end_have_minerals(name, seeded):
    levels = [drawn(name, seed).level for seed in range(2)]
    assert any(each.terrain[s] == Terrain.STONE for each in levels for s in each.buried) == seeded


@pytest.mark.parametrize(("lucky", "found"), [(True, ["gold piece"]), (False, [])])
def test_a_third_of_the_minerals_lie_below_the_floor_of_a_tunnel(lucky, found):
    s = scene("------\n|.@x |\n------", x="stone", carrying=["wand of digging"])
    s.level.buried[s.at("x")] = [new_items.gold(s.game.context(), 5)]
    assert s.load(takes_effect=lucky).keys("zal").pile("x") == found
    assert (s.at("x") in s.level.buried) != lucky


@pytest.mark.parametrize(("depth", "demons", "vampires"), [(9, 0, 0), (22, 50, 83)])
def test_a_deep_morgue_has_demons_and_vampires(depth, demons, vampires):
    t = scene(depth=depth).game.context()
    found = Counter(monsters.tenant(t, CONTENT.lairs["morgue"]) for _ in range(4000))
    assert (found["&"] / 4, found["V"] / 4) == pytest.approx((demons, vampires), rel=0.25)


def test_a_morgues_corpses_are_adventurers():
    dead = [i.species for seed in range(3) for i in morgue(seed=seed).floor if i.kind == "corpse"]
    assert dead and all(CONTENT.species[name].symbol == "@" for name in dead)


def test_a_morgue_makes_its_level_a_graveyard():
    assert "graveyard" in morgue().level.flags


def test_no_hall_is_built_for_leprechauns_that_have_died_out():
    def halls(*genocided):
        s, found = scene(CHAMBER, depth=6), 0
        s.world.genocided += genocided
        t = s.game.context()
        for _ in range(200):
            t.level.rooms = [room := room_between(s)]
            lairs.choose(t)
            found += room.lair == "leprechaun hall"
        return found

    assert halls() > 0 == halls("leprechaun")


@pytest.mark.parametrize("plane", PLANES)
def test_an_elemental_has_its_plane_to_itself_and_thrice_the_hit_points(plane):
    t, own = drawn(plane), f"{plane} elemental"
    assert [each.name for each in natives.eligible(t) if each.symbol == "E"] == [own]
    kin = [who for who in t.level.monsters.values() if who.form == own]
    assert 12 < sum(who.max_hp for who in kin) / sum(who.level for who in kin) < 15


def test_any_other_monster_may_come_to_the_plane_of_earth():
    assert "vampire lord" in [each.name for each in natives.eligible(drawn("earth"))]
