"""Packs and roles at each door, and in what a game leaves behind."""

import json
import shutil
from functools import partial

import gymnasium
import pytest

import palehorse.gym  # noqa: F401
from palehorse import odds
from palehorse.api import BadSetup, Command, Game
from palehorse.bot.reference import ReferenceBot
from palehorse.bot.runs import Match
from palehorse.gym import glyphs
from palehorse.levels import bones
from palehorse.state.place import Place
from palehorse.storage import scores
from support import commands, packs
from support.disks import Sitting
from support.journeys import new_game
from support.packs import EXAMPLE, with_packs
from support.scenes import ESC
from support.servers import visit

PACK = ("--pack", str(EXAMPLE))
OURS = with_packs(EXAMPLE)


@pytest.fixture
def run(monkeypatch, capsys):
    return partial(commands.palehorse, monkeypatch, capsys)


@pytest.mark.parametrize(
    ("flags", "role"),
    [((), "Wizard"), (("--role", "LAM"), "Lamplighter"), (("--role", "wiz"), "Wizard")],
)
def test_a_role_goes_by_name_or_code_and_the_default_stays(run, flags, role):
    hero = json.loads(run("hero", *PACK, *flags, "--json")[1])
    assert (hero["role"], hero["race"]) == (role, "human")


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (("--role", "lamplighter", "--race", "elf"), "can be: human, gnome, salamander"),
        (("--role", "lamplighter", "--align", "chaotic"), "lawful, neutral"),
        (("--role", "lam", "--race", "gnome", "--align", "lawful"), "neutral female"),
        (("--role", "lamplihgter"), "Did you mean Lamplighter"),
        (("--role", "binder"), "only for scenarios"),
    ],
)
def test_a_hero_whom_the_role_forbids_is_refused_with_the_legal_ones(run, flags, words):
    status, complaint = run("run", "--keys", "", *PACK, *flags)
    assert status == 2 and words in complaint, complaint


def test_a_configuration_file_can_choose_a_packs_role(run, tmp_path):
    (tmp_path / "rc").write_text("OPTIONS=role:Lam,align:lawful")
    screen = run("run", "--keys", "", *PACK, "--rc", str(tmp_path / "rc"))[1]
    assert "Lawful" in screen and "the Link" in screen


def test_the_lobby_offers_a_packs_role_among_the_rest():
    s = Sitting(race=None, menus=True, riders=OURS).press("n")
    assert "w - Wizard" in s.screen and "l - Lamplighter" in s.screen
    assert "elf" not in s.press("l").screen.split("Pick your race")[1]
    assert s.press("gfn").kill().hero.role == "Lamplighter"


def test_a_save_opens_when_the_packs_folder_has_gone(tmp_path):
    folder = packs.write(tmp_path / "p")
    game = Game(1, packs=[folder], mode="debug")
    game.save(tmp_path / "game")
    Sitting(riders=with_packs(folder), mode="debug").keys("s").hang_up()
    shutil.rmtree(folder)
    again = Game.load(tmp_path / "game")
    again.step(Command("wizgenesis", answers=("nag",)))
    assert "nag" in [each.name for each in again.view.monsters()]
    s = Sitting(mode="debug").keys("#wizgenesis\nnag\n").kill()
    assert s.monster("nag") and "Packs: p." in s.game.view.records.character()


def test_resuming_with_an_edited_pack_says_so(tmp_path):
    Sitting(riders=with_packs(packs.write(tmp_path / "p"))).keys("s").hang_up()
    edited = with_packs(packs.write(tmp_path / "p", "monsters.newt.speed = 1"))
    s = Sitting(riders=edited, flags={"pack"})
    assert "another version of that pack" in s.kill().screen


def test_the_scores_say_which_packs_were_on(run):
    Sitting(riders=OURS, role="lam").keys("#quit\ny" + ESC * 9).kill()
    assert [(line["role"], line["packs"]) for line in scores.read()] == [("Lam", "Lamplighter")]
    assert "Lamplighter" in run("scores")[1]


def test_bones_are_filed_by_the_packs_that_they_were_made_under(tmp_path):
    others = [with_packs(packs.write(tmp_path / where / "p")) for where in "ab"]
    games = [new_game(1, riders=each).game for each in (with_packs(), OURS, *others)]
    plain, ours, first, second = (
        bones.name_of(game.context(), Place("dungeon", 20)) for game in games
    )
    assert plain and first == second and len({plain, ours, first}) == 3


def test_the_odds_know_a_packs_things(run):
    hero = odds.Hero(role="lamplighter", xl=30)
    amber, iron = (
        odds.hit(f"{each} spear", "Snuffer", hero, packs=[EXAMPLE]).figures["mean_damage_on_hit"]
        for each in ("amber", "iron")
    )
    assert float(amber.value) - float(iron.value) == pytest.approx(4.5, abs=0.6)
    assert "amber" in run("odds", "material", "spear", *PACK)[1]


def test_an_environment_numbers_a_packs_things_after_its_own():
    env = gymnasium.make("palehorse/Dungeon-v0", role="lam", packs=[EXAMPLE])
    seen, names = env.reset(seed=1)[0], glyphs.names(OURS.packs)
    assert seen in env.observation_space
    assert names[: len(glyphs.names())] == glyphs.names() and "monster soot moth" in names


@pytest.mark.parametrize("given", [str(EXAMPLE), [3], ["no-such-pack"]], ids=["lone", "3", "lost"])
def test_a_program_is_told_what_is_wrong_with_its_packs(given):
    with pytest.raises(BadSetup, match=r"list of paths|no such folder"):
        Game(1, packs=given)


def test_the_reference_bot_plays_a_packs_race_with_its_things(tmp_path):
    text = """[races.imp]
        like = "gnome"
        code = "Imp"
        key = "I"
        kit-materials = { wood = "amber" }"""
    game = Game(1, race="imp", packs=[EXAMPLE, packs.write(tmp_path, text)])
    match = Match(game, ReferenceBot())
    for _ in range(20):
        match.advance()
    assert game.view.turn > 1 and "amber" in {thing.material for thing in game.view.pack()}


def test_a_servers_packs_are_in_its_lobby_and_its_games():
    async def story(new_browser):
        browser = new_browser()
        assert "Lamplighter" in (await browser.get("/"))[1]
        assert "the Link" in (await browser.game(role="Lamplighter", race="human")).status

    visit(story, ruleset=OURS)


def test_looking_a_monster_up_shows_its_own_spells(run):
    assert "Spells      snuff" in run("monster", "soot moth", *PACK)[1]
