"""An agent's keys are never taken by a prompt that it had no reason to expect."""

import gymnasium

import palehorse.gym  # noqa: F401
from palehorse.api import Command, Game

ROOM = '''
[hero]
kit = false
[start]
legend = { "@" = "potion of gain energy" }
map = """
-----
|.@.|
-----"""
'''


def forget(game):
    game.world.discoveries.known.clear()
    game.checkpoint()


def test_a_potion_that_breaks_near_by_asks_a_player_for_a_name_but_not_an_agent(tmp_path):
    (file := tmp_path / "room.toml").write_text(ROOM)
    game = Game(1, scenario=file)
    forget(game._game)
    game.step(Command("pickup"))
    asked = game.step(Command("throw", ("a", "e"))).question
    assert asked.prompt.startswith("Call")
    env = gymnasium.make("palehorse/Dungeon-v0", scenario=file)
    x = env.reset(seed=1)[0]["blstats"][0]
    forget(env.unwrapped._running.game)
    for key in ",talh":
        seen = env.step(list(env.unwrapped.actions).index(ord(key)))[0]
    assert seen["blstats"][0] == x - 1
