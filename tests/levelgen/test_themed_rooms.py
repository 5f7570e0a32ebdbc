"""What holds for every themed room, wherever it is built."""

import pytest

from palehorse.content import catalogue, rulesets
from palehorse.content.terrain import OPEN, Terrain
from palehorse.dice import SeededDice
from palehorse.levelgen import crossing, walls
from palehorse.levelgen.plan import plan_dungeon
from palehorse.rules.queries.places import ground
from support.themed import THEMED, visit_themed

SETTINGS = [(name, maker) for name, design in THEMED.items() for maker in design.makers]
OPENED = (Terrain.CLOSED_DOOR, Terrain.SECRET_DOOR, Terrain.SECRET_CORRIDOR)


def check(name, maker, seed):
    s = visit_themed(name, maker, seed=seed)
    t, level = s.game.context(), s.level
    assert s.room, "it was left out"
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


def plans(ruleset, games):
    content = catalogue.load(ruleset)
    return [plan_dungeon(SeededDice(n), content, content.roles["Wizard"]) for n in range(games)]


def test_a_game_is_dealt_no_room_twice_and_each_at_its_own_depths():
    for game in plans(rulesets.USUAL, 20):
        dealt = [
            (THEMED[name], plan.depth_of(floor))
            for plan in game.values()
            for floor, names in plan.themes.items()
            for name in names
        ]
        assert len({design.name for design, _ in dealt}) == len(dealt) > 0
        for design, depth in dealt:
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
