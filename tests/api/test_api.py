"""Playing from Python."""

import re
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from palehorse.api import Command, Game, IllegalCommand, SaveError, WhichItem
from palehorse.gym import glyphs

MANUAL = (Path(__file__).parents[2] / "docs" / "bots.md").read_text()


def state(game):
    return game.view.status(), game.view.chart.glyphs(), game.question


@pytest.mark.parametrize("example", re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL))
def test_the_manuals_examples_run(example, capsys):
    exec(example, {})
    assert re.search(r"[0-9]+", capsys.readouterr().out)


@pytest.mark.parametrize(
    ("command", "why"),
    [
        (Command("dance"), "no verb 'dance'"),
        (Command("move", ("sideways",)), "'sideways' does not answer"),
        (Command("read", ("Z",)), "What do you want to read"),
        (Command("search", count=0), "count"),
    ],
)
def test_an_illegal_command_says_why_and_changes_nothing(command, why):
    game = Game(1)
    with pytest.raises(IllegalCommand, match=why):
        game.step(command)
    assert state(game) == state(Game(1))


def test_a_clone_and_a_loaded_game_go_on_alike_even_from_a_question(tmp_path):
    game = Game(2, race="elf", riders="evilhack")
    assert isinstance(game.step(Command("drop")).question, WhichItem)
    game.save(tmp_path / "mine")
    copies = [game.clone(), Game.load(tmp_path / "mine")]
    for each in (game, *copies):
        assert each.question == copies[1].question
        each.answer("b")
        each.step(Command("search", count=20))
    assert state(game) == state(copies[0]) == state(copies[1]) and game.view.status().turn > 2
    with pytest.raises(SaveError, match="no file"):
        Game.load(tmp_path / "absent")


@pytest.mark.parametrize("name", ["Dungeon", "Astral"])
def test_an_environment_passes_gymnasiums_own_check(name):
    check_env(gymnasium.make(f"palehorse/{name}-v0").unwrapped, skip_render_check=True)


def test_an_observation_shows_what_the_screen_does():
    env = gymnasium.make("palehorse/Dungeon-v0", render_mode="ansi", race="gnome")
    env.reset(seed=5)
    seen = env.step(env.unwrapped.actions.index(ord("s")))[0]
    x, y = seen["blstats"][:2]
    assert (seen["glyphs"].shape, seen["blstats"][20], list(seen["tty_cursor"])) == (
        (21, 79),
        2,
        [y + 1, x],
    )
    assert glyphs.names()[seen["glyphs"][y, x]] == "hero"
    assert "pet kitten" in {glyphs.names()[number] for number in seen["glyphs"].flat}
    assert [bytes(row).decode() for row in seen["tty_chars"]] == env.render().split("\n")
    assert (seen["chars"] == seen["tty_chars"][1:22, :79]).all()
    assert b"quarterstaff" in bytes(seen["inv_strs"][list(seen["inv_letters"]).index(ord("a"))])


def test_a_seed_fixes_a_run_in_either_kind_of_vector_environment():
    def run(kind):
        envs = gymnasium.make_vec(
            "palehorse/Dungeon-v0", 2, kind, observation_keys=("glyphs", "blstats")
        )
        envs.reset(seed=7)
        for actions in np.random.default_rng(0).integers(envs.single_action_space.n, size=(150, 2)):
            seen = envs.step(actions)[0]
        envs.close()
        return [seen[key].tolist() for key in ("glyphs", "blstats")]

    assert run("sync") == run("async")
