"""What a scenario could name as its start or its goal, it can name with the additions on."""

import pytest

from palehorse.content import rulesets
from palehorse.content.reading import Source
from palehorse.dice import SeededDice
from palehorse.engine.game import Game
from palehorse.engine.new_game import Setup, new_world
from palehorse.levelgen.plan import plan_dungeon
from palehorse.rules.queries.attributes import role
from palehorse.rules.queries.places import depths


def _names(riders, seed):
    t, _ = new_world(Setup(seed, riders=riders))
    t.world.plan = plan_dungeon(SeededDice(seed, "plan"), t.catalogue, role(t))
    return set(depths.named_places(t))


def _started(text):
    return Game.start(Setup(1, scenario=Source("mine.toml", text)))[0].world


def test_every_name_that_each_classic_game_has_is_in_each_game():
    sure = set.intersection(*(_names(rulesets.CLASSIC, seed) for seed in range(12)))
    for seed in range(12):
        assert sure | {"stables"} <= _names(rulesets.USUAL, seed)


@pytest.mark.parametrize("name", ["castle", "valley", "orcus", "false-tower-2", "vlad-top", "yard"])
def test_a_scenario_starts_on_a_named_level_and_can_make_it_the_goal(name):
    world = _started(f'start.level = "{name}"\ngoal = {{ text = "Go.", reach = "{name}" }}')
    assert world.scenario.place == world.level.place
    assert world.level.place.floor in world.plan[world.level.place.branch].specials


@pytest.mark.parametrize("depth", [1, 6, 8, 10, 25])
@pytest.mark.parametrize("drawn", ["", 'start.map = "-----\\n|@..|\\n-----"'])
def test_a_scenario_starts_at_any_depth(depth, drawn):
    assert _started(f"start.depth = {depth}\n{drawn}").level.depth == depth
