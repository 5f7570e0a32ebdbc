"""What holds for every themed room, wherever it is built."""

from collections import Counter
from math import prod

import pytest

from palehorse.content import catalogue, maps, outlines, rulesets
from palehorse.content.terrain import OPEN, Terrain
from palehorse.dice import SeededDice
from palehorse.levelgen import crossing, walls
from palehorse.levelgen.build import build_level
from palehorse.levelgen.plan import plan_dungeon
from palehorse.rules.queries.places import ground
from palehorse.state.place import Place
from support.scenes import scene
from support.surveys import dealt, faults, levels
from support.themed import THEMED, visit_themed

SETTINGS = [(name, maker) for name, design in THEMED.items() for maker in design.makers]
OPENED = (Terrain.CLOSED_DOOR, Terrain.SECRET_DOOR, Terrain.SECRET_CORRIDOR)


def check(name, maker, seed):
    s = visit_themed(name, maker, seed=seed)
    t, level = s.game.context(), s.level
    assert s.room, "it was left out"
    vault = level.vault.spots() if level.vault else []
    for spot in vault:  # its portal is not meant to be walked to
        level.traps.pop(spot, None)
    assert crossing.cut_off(t, may_dig=False) == []
    reached = walls.region(
        s.you.spot, lambda at: OPEN[level.terrain[at]] or level.terrain[at] in OPENED
    )
    assert any(spot in s.room for spot in reached)
    if s.room.staged:
        assert not any(map(s.room.is_around, [*level.stairs, *ground.vacancies(t, s.you)]))


@pytest.mark.parametrize(("name", "maker"), SETTINGS)
def test_a_room_is_reached_on_foot_and_leaves_its_level_passable(name, maker):
    check(name, maker, seed=1)


@pytest.mark.soak
@pytest.mark.parametrize(("name", "maker"), SETTINGS)
def test_it_does_so_whichever_way_it_lies(name, maker):
    for seed in range(2, 42):
        check(name, maker, seed)


def walk_whole_dungeons(seeds):
    wanted = built = 0
    for t in levels(seeds, range(1, 30)):
        assert list(faults(t.level)) == [], (t.world.seed, t.level.depth, dealt(t))
        if t.level.has_corridors:
            wanted += len(dealt(t))
            built += sum(bool(room.theme) for room in t.level.rooms)
    assert built > 0.9 * wanted


def test_every_generated_level_is_walked_dry_shod_and_has_the_rooms_that_it_was_dealt():
    walk_whole_dungeons([0])


@pytest.mark.soak
@pytest.mark.parametrize("first", range(100, 300, 25))
def test_that_holds_over_thousands_of_levels(first):
    walk_whole_dungeons(range(first, first + 25))


def built_with(names, seed):
    t = scene(seed=seed, xl=10).game.context()
    t.world.plan["dungeon"].themes[2] = names
    t.world.plan["dungeon"].specials.pop(2, None)
    build_level(t, Place("dungeon", 2))
    return t.level


def test_the_largest_room_fits_and_so_do_three_of_a_middling_size():
    names = [name for name, maker in SETTINGS if maker == "rooms"]
    names.sort(key=lambda name: prod(outlines.size_of(maps.rows_of(THEMED[name]))))
    for wanted in ([names[-1]], names[len(names) // 2 :][:3]):
        for seed in range(4):
            assert {room.theme for room in built_with(wanted, seed).rooms} == {"", *wanted}


def test_a_place_for_a_door_that_has_none_is_wall():
    s = visit_themed("debtors-prison")
    assert sum(s.level.terrain[spot] != Terrain.WALL for spot in s.marks["door"]) == 1


@pytest.mark.soak
def test_shops_vaults_and_lairs_are_about_as_common_as_in_the_classic_game():
    counts = []
    for ruleset in (rulesets.USUAL, rulesets.CLASSIC):
        counts.append(found := Counter())
        for t in levels(range(200), range(2, 14), riders=ruleset):
            lair = any(room.lair or room.temple for room in t.level.rooms)
            found.update(shop=bool(t.level.shops), vault=bool(t.level.vault), lair=lair)
    assert counts[0] == pytest.approx(counts[1], rel=0.2)


def plans(ruleset, games):
    content = catalogue.load(ruleset)
    return [plan_dungeon(SeededDice(n), content, content.roles["Wizard"]) for n in range(games)]


def test_a_game_is_dealt_no_room_twice_and_each_at_its_own_depths():
    for game in plans(rulesets.USUAL, 20):
        hand = [
            (THEMED[name], plan.depth_of(floor))
            for plan in game.values()
            for floor, names in plan.themes.items()
            for name in names
        ]
        assert len({design.name for design, _ in hand}) == len(hand) > 0
        for design, depth in hand:
            assert not design.depths or design.depths.least <= depth <= design.depths.most


def test_about_half_of_the_ordinary_levels_have_one():
    dungeons = [game["dungeon"] for game in plans(rulesets.USUAL, 40)]
    themed = [
        floor in plan.themes
        for plan in dungeons
        for floor, maker in enumerate(plan.makers, 1)
        if maker == "rooms" and floor not in plan.specials
    ]
    assert 0.42 < sum(themed) / len(themed) < 0.58


def test_the_classic_game_has_none():
    assert not any(plan.themes for game in plans(rulesets.CLASSIC, 5) for plan in game.values())
