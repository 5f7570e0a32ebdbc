"""Where omens are dealt, and how a level says that it has one."""

from itertools import pairwise

import pytest

from palehorse.api import Command, Game
from palehorse.content import catalogue, rulesets
from palehorse.content.reading import ContentError
from palehorse.dice import SeededDice
from palehorse.levelgen.plan import plan_dungeon
from palehorse.levels import bones
from palehorse.rules.context import Cause
from palehorse.rules.core import death
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.words import insight
from palehorse.state.geometry import steps_between
from palehorse.state.place import Place
from support import packs
from support.omens import HALLS, OMENS, herald, under
from support.places import STORE, store
from support.scenes import scene


def plans(games, content=None):
    content = content or catalogue.load()
    wizard = content.roles["Wizard"]
    return [plan_dungeon(SeededDice(seed, "plan"), content, wizard) for seed in range(games)]


def dealt(game):
    return sorted(
        (plan.depth_of(floor), omen, branch, floor)
        for branch, plan in game.items()
        for floor, omen in plan.omens.items()
    )


def test_omens_are_dealt_apart_to_generated_floors_and_most_games_have_an_early_one():
    games = plans(80)
    for game in games:
        early = [omen for depth, omen, *_ in dealt(game) if depth <= 12]
        assert len(early) == len(set(early))
        for depth, _, branch, floor in dealt(game):
            assert depth >= 3
            assert branch in ("dungeon", "mines")
            assert floor not in game[branch].specials
        for plan in game.values():
            assert all(b - a > 1 for a, b in pairwise(sorted(plan.omens)))
        fork = game["mines"].entered_from.floor
        assert not (1 in game["mines"].omens and fork in game["dungeon"].omens)
    assert sum(any(each[0] <= 8 for each in dealt(game)) for game in games) > len(games) / 2


def test_a_classic_game_has_none():
    assert not any(dealt(game) for game in plans(5, catalogue.load(rulesets.CLASSIC)))


def above(omen, maker="rooms", **details):
    """On the stairs that lead down to it."""
    s = scene(HALLS, x="floor", y="floor", mode="debug", **details)
    plan = s.world.plan["dungeon"]
    plan.omens, plan.makers[3] = {4: omen}, maker
    plan.specials.pop(4, None)
    return s.keys("bb")


@pytest.mark.parametrize("omen", OMENS)
@pytest.mark.parametrize("state", ["blind", "deaf", "hallucinating"])
def test_the_stairs_hint_and_every_arrival_tells_the_rule(omen, state):
    s = above(omen).give(state, 99).keys("k")
    assert "The air on these stairs" in s.keys("j").said
    title = f"This level lies under {omen.title()}'s shadow"
    assert title in s.keys(">").screen
    assert omen.title() in s.keys("s").screen.splitlines()[-1]
    assert "The air on these stairs" not in s.keys("#wizlevelport\n3\n").said
    assert title in s.keys("#wizlevelport\n4\n").screen
    assert "Here " in s.said


@pytest.mark.parametrize("omen", OMENS)
def test_the_overview_and_enlightenment_name_it(omen):
    s = under(omen)
    assert f"Under {omen.title()}'s shadow" in s.keys("\x0f").screen
    assert f"You are under {omen.title()}'s shadow." in insight.hidden_attributes(s.game.context())


def check_post(omen, maker, seed):
    s = above(omen, maker, seed=seed).keys(">")
    level, post = s.level, s.level.shadow.post
    assert herald(s).spot == post
    assert min(steps_between(post, way) for way in level.stairs) > 5
    assert all(room.is_ordinary for room in level.rooms if post in room)
    assert ground.has_floor(s.game.context(), post)


@pytest.mark.parametrize("maker", ["rooms", "cave", "maze"])
@pytest.mark.parametrize("omen", OMENS)
def test_the_herald_is_posted_far_from_the_stairs_in_nobodys_room(omen, maker):
    check_post(omen, maker, 1)


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(100))
def test_every_level_has_a_post(seed):
    check_post(OMENS[seed % 3], ("rooms", "rooms", "cave", "maze")[seed % 4], seed)


@pytest.mark.parametrize("omen", OMENS)
def test_a_shop_trades_as_usual_and_blames_nobody_for_the_rule(omen):
    s = store("apple", picture=STORE.replace("1...", "1.x."), x="lichen", mode="debug").freeze()
    s.keys(f"#wizomen\n{omen}\n").freeze()
    death.kill(s.game.context(), s.monster("lichen"), Cause("killed"))
    for _ in range(20):
        s.keys("s")
    s.keeper().timed.clear()
    s.keeper().stats = None
    s.keys(",py")
    assert (s.keeper().attitude, s.shop().debts) == ("peaceful", [])
    assert 0 < 1000 - s.gold() < 30


def test_an_omens_level_neither_leaves_bones_nor_finds_them():
    s = above("death")
    s.world.plan["mines"].entered_from = Place("dungeon", 2)
    assert bones.name_of(s.game.context(), Place("dungeon", 4)) is None


def test_debug_mode_suggests_the_nearest_omen():
    assert "Did you mean 'famine'?" in under("famin").said


def staged(tmp_path, omen, **options):
    (path := tmp_path / "shadow.toml").write_text(f'[start]\ndepth = 4\nomen = "{omen}"\n')
    return Game(1, scenario=path, **options)


def test_a_scenario_can_ask_for_one(tmp_path):
    assert "Death" in staged(tmp_path, "Death").view.status().conditions
    with pytest.raises(ValueError, match=r"start\.omen.*famine"):
        staged(tmp_path, "famin")
    with pytest.raises(ValueError, match="a classic game has no omens"):
        staged(tmp_path, "death", classic=True)


MINE = """
[omens.fog]
title = "a fog"
word = "Fog"
rule = "Nothing."
heralds = [{ monster = "jackal" }]
"""


def test_a_pack_can_bring_an_omen_of_its_own(tmp_path):
    game = staged(
        tmp_path, "fog", packs=[packs.write(tmp_path / "mine", MINE + 'traits = ["fast"]')]
    )
    for _ in range(3):
        game.step(Command("search"))
    assert "Fog" in game.view.status().conditions


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ('traits = ["paralysed"]', "omens.fog.traits: a level cannot lend paralysed."),
        ('branches = ["sokoban"]', "omens.fog.branches: no omen can lie on sokoban."),
        ('chances = [{ depths = "1-2" }]', "omens.fog.chances: no omen lies above depth 3."),
        ('place = [{ item = ["apple"], at = "pots" }]', "omens.fog.place: there is no mark"),
        ('advice = "{price}"', "omens.fog.advice: it cannot use {price}"),
        ('reward = { kind = "grant", trait = "asleep" }', "omens.fog.reward: asleep needs turns"),
    ],
)
def test_a_mistake_in_an_omen_is_reported(tmp_path, line, complaint):
    with pytest.raises(ContentError) as error:
        packs.with_packs(packs.write(tmp_path / "mine", MINE + line))
    assert f"mine.toml, {complaint}" in str(error.value)
