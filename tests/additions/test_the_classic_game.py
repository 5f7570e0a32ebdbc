"""`--classic`, wherever a game or a look-up starts, and in what a game leaves behind."""

import json
from inspect import signature
from pathlib import Path

import gymnasium
import msgspec
import pytest

import palehorse.gym  # noqa: F401
from palehorse import api, odds
from palehorse.cli.options import GameOptions
from palehorse.content import catalogue
from palehorse.content.reading import Source
from palehorse.content.rulesets import CLASSIC, USUAL
from palehorse.engine.game import Game
from palehorse.gym import glyphs
from palehorse.levelgen.build import build_level
from palehorse.state.place import Place
from palehorse.storage import formats, saves, scores
from palehorse.storage.results import Shelf
from palehorse.web import starting
from palehorse.web.calculator import replies
from palehorse.web.calculator.tabs import Question
from palehorse.web.limits import Limits, Refusal
from palehorse.web.messages import Choices
from support import packs
from support.commands import palehorse as run
from support.disks import Sitting
from support.journeys import new_game
from support.scenes import ESC

OLD, NEW = catalogue.load(CLASSIC), catalogue.load(USUAL)
WHY = "additions, which the classic game leaves out"
WISHES = [f"#wizwish\n2 blessed {name}\n" for name in NEW.objects if name not in OLD.objects]
FIXTURES = Path(__file__).parents[1] / "storage" / "fixtures"


@pytest.fixture
def command(monkeypatch, capsys):
    return lambda *words: run(monkeypatch, capsys, *words)


def is_classic(game):
    return not game.view.records.ruleset.additions


@pytest.mark.parametrize(
    "words",
    [("monster", "magpie"), ("monster", "magpie", "--markdown"), ("pack", "draw", "rotunda")],
)
def test_a_look_up_says_why_an_addition_is_missing(command, words):
    status, said = command(*words, "--classic")
    assert status == 2 and WHY in said and command(*words)[0] == 0


def test_the_calculator_says_so_too(command):
    assert WHY in command("odds", "hit", "dagger", "magpie", "--classic")[1]
    assert "the classic game" in odds.material("dagger", classic=True).rules
    with pytest.raises(odds.BadQuestion, match="has the additions"):
        odds.touch(odds.Hero(game=api.Game(1)), classic=True)


@pytest.mark.parametrize("name", [n for n in odds.__all__ if n.islower()])
def test_every_question_takes_it(name):
    assert "classic" in signature(getattr(odds, name)).parameters


@pytest.mark.parametrize(("hosts", "typed"), [(USUAL, [("classic", ("yes",))]), (CLASSIC, [])])
@pytest.mark.parametrize("about", ["item", "material"])
def test_the_calculators_page_gives_a_command_with_the_flag(hosts, typed, about):
    question = Question(about, (("item", ("dagger",)), *typed), is_lookup=about == "item")
    assert "dagger --classic" in replies.to(question, hosts, Limits(), lambda _: None).html


def test_every_monster_is_nethacks_in_the_classic_game(command):
    lines = command("monster", "--all", "--json", "--classic")[1].splitlines()
    assert [json.loads(line)["name"] for line in lines] == list(OLD.species)


@pytest.mark.parametrize("words", [("hero",), ("item", "dagger"), ("run", "--keys", "s")])
def test_the_other_commands_take_it(command, words):
    assert command(*words, "--classic")[0] == 0


def test_a_pasted_table_has_the_flag_in_its_command(command):
    assert (
        "palehorse item dagger --classic" in command("item", "dagger", "--classic", "--wikitext")[1]
    )


@pytest.mark.parametrize(
    "keys",
    ["#wizgenesis\nmagpie\n", "#wizlevelport\nrotunda\n", "#wizlevelport\nstables\n", *WISHES[:2]],
)
def test_a_debug_command_says_why_an_addition_is_missing(keys):
    assert WHY in new_game(1, mode="debug", riders=CLASSIC).keys(keys).said


def test_a_users_scenario_that_names_an_addition_says_why_it_cannot_start(tmp_path):
    file = tmp_path / "birds.toml"
    file.write_text('[start]\nmap = "----\\n|@x|\\n----"\nlegend = { x = "magpie" }\n')
    assert not is_classic(api.Game(1, scenario=file))
    with pytest.raises(api.BadSetup, match=WHY):
        api.Game(1, scenario=file, classic=True)


@pytest.mark.parametrize(
    ("flag", "text", "expected"),
    [
        (None, "classic", True),
        (None, "!classic", False),
        (False, "classic", False),
        (True, "!classic", True),
    ],
)
def test_a_flag_overrides_the_configuration_file(flag, text, expected):
    setup, *_ = GameOptions(classic=flag).configured([Source("rc", f"OPTIONS={text}")])
    assert setup.riders.additions != expected


def test_the_daily_game_is_never_classic(command):
    assert command("run", "--keys", "s", "--daily", "--classic") == (
        2,
        "palehorse: --daily is the same game for everyone, so it cannot go with --classic.\n",
    )
    assert (
        GameOptions(daily=True).configured([Source("rc", "OPTIONS=classic")])[0].riders != CLASSIC
    )
    with pytest.raises(api.BadSetup, match="cannot go with classic"):
        api.Game(daily=True, classic=True)


@pytest.mark.parametrize(("keys", "expected"), [("c", True), ("cc", False), ("crb", True)])
def test_the_first_menu_has_the_switch(keys, expected):
    s = Sitting(menus=True, role="Valkyrie", alignment="lawful").press(keys + "nh")
    assert is_classic(s.game) == expected
    s.kill()


@pytest.mark.parametrize(
    ("saved", "flag", "said"),
    [(USUAL, "classic", "is not classic"), (CLASSIC, "no-classic", "is classic")],
)
def test_resuming_with_the_other_flag_asks_first(saved, flag, said):
    Sitting(riders=saved).keys("s").hang_up()
    s = Sitting(flags={flag}, riders=saved.with_additions(not saved.additions))
    assert said in s.screen and "Resume it anyway?" in s.screen
    assert s.press("y").world.ruleset == saved
    s.kill()


def test_the_name_alone_resumes_a_classic_game_and_says_that_it_is_one():
    Sitting(riders=CLASSIC).keys("s").hang_up()
    assert "This is a classic game." in Sitting().kill().screen


@pytest.mark.parametrize("ruleset", [USUAL, CLASSIC])
def test_the_log_the_board_and_the_dump_say_which_game_it_was(command, home, ruleset):
    expected = ruleset is CLASSIC
    s = Sitting(riders=ruleset).press("s#quit\nyq")
    assert ("It was a classic game." in s.screen) == expected
    s.press(ESC * 3).kill()
    (line,), (dump,) = scores.read(), home.glob("games/*.txt")
    assert line["classic"] == str(int(expected))
    assert ("classic" in Shelf().result(line).kind) == expected
    assert ("Classic" in command("scores")[1]) == expected
    assert ("This is the classic game." in dump.read_text()) == expected


def test_a_stored_ruleset_that_does_not_name_the_additions_is_classic():
    stored = msgspec.msgpack.encode({"shipped": "evilhack", "files": [], "packs": []})
    assert msgspec.msgpack.decode(stored, type=type(CLASSIC)) == CLASSIC.under("evilhack")


def test_a_game_saved_before_the_additions_has_none_on_the_levels_still_to_come():
    snapshot = formats.read("save", FIXTURES / "1-early.save", saves.Save).snapshot
    t = Game.resume(snapshot)[0].context()
    assert t.world.ruleset.additions is False and t.world.plan.keys() <= OLD.branches.keys()
    for place in [Place("dungeon", n) for n in range(2, 20, 2)] + [Place("gehennom", 1)]:
        build_level(t, place)
        assert not (t.level.works or t.level.stratum or any(room.theme for room in t.level.rooms))
        assert {who.form for who in t.level.monsters.values()} <= OLD.species.keys()


def test_an_environment_has_the_same_spaces_in_either_game():
    usual, classic = (gymnasium.make("palehorse/Dungeon-v0", classic=on) for on in (False, True))
    assert usual.observation_space == classic.observation_space
    assert usual.action_space == classic.action_space
    classic.reset(seed=1)
    assert is_classic(classic.unwrapped._interface.game)


def test_every_new_species_and_the_forge_has_a_glyph_after_the_released_ones():
    wanted = {"terrain forge", *(f"monster {n}" for n in NEW.species.keys() - OLD.species.keys())}
    assert wanted <= set(glyphs.names()[1336:])


@pytest.mark.parametrize(
    ("hosts", "ticked", "expected"),
    [(USUAL, False, False), (USUAL, True, True), (CLASSIC, False, True)],
)
def test_a_visitor_or_the_host_may_choose_it(hosts, ticked, expected):
    setup = starting.setup_for(Choices("Ged", riders="evilhack", classic=ticked), hosts)
    assert (setup.riders.additions, setup.riders.name) == (not expected, "evilhack")


def test_a_visitor_cannot_leave_out_what_the_hosts_pack_needs(tmp_path):
    hosts = packs.with_packs(packs.write(tmp_path / "mine", '[monsters.jay]\nlike = "magpie"'))
    with pytest.raises(Refusal, match=WHY):
        starting.setup_for(Choices("Ged", classic=True), hosts)
