"""Flags, rc files and scenarios, where they meet over who the hero is."""

import json

import gymnasium
import pytest

import palehorse.gym  # noqa: F401
from palehorse.api import BadSetup, Command, Game
from palehorse.bot.runs import Match
from palehorse.cli.main import main
from support.scenes import scene


@pytest.fixture
def run(monkeypatch, capsys):
    def call(*words):
        monkeypatch.setattr("sys.argv", ["palehorse", *map(str, words)])
        main()
        return capsys.readouterr().out

    return call


@pytest.fixture
def greeting(run, tmp_path):
    def under(options, *flags):
        (rc := tmp_path / "rc").write_text(f"OPTIONS={options}\n")
        return json.loads(run("run", "--keys", "", "--json", "--rc", rc, *flags))["messages"][0]

    return under


def hero(tmp_path, text, **choices):
    (file := tmp_path / "s.toml").write_text(text)
    return Game(1, scenario=file, **choices)


@pytest.mark.parametrize("options", ["align:lawful", "race:dwarf"])
def test_an_rc_choice_that_rules_out_the_wizard_is_passed_over_where_no_menu_can_ask(
    greeting, options
):
    assert greeting(options).endswith("human Wizard.")


@pytest.mark.parametrize(
    ("options", "left"),
    [
        ("role:val,align:!neutral", {"lawful"}),
        ("role:pri,align:!lawful", {"neutral", "chaotic"}),
        ("align:!neutral", {"chaotic"}),
    ],
)
def test_an_alignment_can_be_ruled_out(greeting, options, left):
    assert {greeting(options, "--seed", n).split()[5] for n in range(12)} == left


@pytest.mark.parametrize("name", ["priestess", "Cavewoman"])
def test_a_womans_name_for_a_role_gives_a_woman(run, name):
    lines = run("hero", "--role", name, "--count", 8, "--json").splitlines()
    assert {json.loads(line)["gender"] for line in lines} == {"female"}


def test_each_of_many_games_draws_its_own_random_role(run):
    alone = [Game(seed, role="random").view.status().rank for seed in range(6)]
    lines = run("hero", "--role", "random", "--seed", 0, "--count", 6, "--json").splitlines()
    rolled = [json.loads(line)["role"] for line in lines]
    flags = ("--role", "random", "--seed", 0, "--games", 6, "--turns", 1, "--jobs", 1, "--json")
    played = [json.loads(line)["role"] for line in run("simulate", *flags).splitlines()]
    env = gymnasium.make("palehorse/Dungeon-v0", role="random", render_mode="ansi")
    screens = [env.reset(seed=seed) and env.render() for seed in range(6)]
    assert len(set(rolled)) > 1 and played == rolled
    assert all(f"the {rank}" in screen for rank, screen in zip(alone, screens, strict=True))


def test_an_impossible_random_hero_is_not_blamed_on_the_wizard():
    with pytest.raises(BadSetup, match="No role allows a lawful elf"):
        Game(1, role="random", race="elf", align="lawful")


@pytest.mark.parametrize(("role", "race"), [("ranger", "elf"), ("knight", "human")])
def test_a_scenarios_race_is_kept_by_any_role_that_allows_it(tmp_path, role, race):
    assert hero(tmp_path, 'hero.race = "elf"', role=role).view.race == race


def test_a_scenario_knows_a_role_by_its_code(tmp_path):
    game = hero(tmp_path, 'hero.role = "val"\n[roles.val]\nwielding = "axe"')
    assert [x.kind for x in game.view.pack() if x.slot == "weapon"] == ["axe"]


def test_a_mistake_in_a_roles_outfit_is_reported_under_that_role(tmp_path):
    with pytest.raises(ValueError, match=r"roles\.Knight\.wielding"):
        hero(tmp_path, '[roles.Knight]\nwielding = "frob"', role="knight")


@pytest.mark.parametrize("depth", range(15, 19))
def test_a_scenarios_own_map_is_no_landmark(tmp_path, depth):
    assert hero(tmp_path, f'start = {{ depth = {depth}, map = "@." }}').view.landmark == ""


def test_a_bot_is_told_what_a_page_says():
    class Listener:
        def act(self, view, said):
            heard.extend(said)
            return Command("search")

    heard, match = [], Match(Game(7, scenario="quest", role="valkyrie"), Listener())
    for _ in range(3):
        match.advance()
    assert any(text.startswith("The Shrine of Destiny ") for text in heard)


@pytest.mark.parametrize("typed", ["ex", "explor"])
def test_a_start_of_explore_is_not_taken_for_exploremode(typed):
    s = scene().keys(f"#{typed}\n")
    assert "could be" not in s.said and not s.game.question and s.world.mode == "normal"


@pytest.mark.parametrize(
    ("role", "word"),
    [
        ("Knight", "Fare thee well"),
        ("Samurai", "Sayonara"),
        ("Tourist", "Aloha"),
        ("Valkyrie", "Farvel"),
    ],
)
def test_each_role_is_bidden_farewell_in_its_own_words(role, word):
    assert f"{word}, {role}." in scene(role=role).keys("#quit\nyq").screen
