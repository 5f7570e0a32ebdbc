"""A wrong type or value is refused by name, and changes nothing."""

import inspect
from pathlib import Path

import gymnasium
import numpy as np
import pytest

from palehorse import api, odds
from palehorse.api import Command, Game, IllegalCommand, SaveError
from palehorse.cli.main import app
from palehorse.gym.environment import Environment
from palehorse.state import codec
from support.commands import palehorse

JUNK = [7.6, 7.0, b"n", ["n", 1], {"n": None}, object(), np.float32(2), np.array([1, 2])]
"""Right for no argument."""
ROOM = '[start]\nmap = """\n-----\n|.@.|\n-----\n"""\n'
GENTLE = "death-touch = { drains = 15, kills = 0 }\n"
QUESTIONS = {
    "WhichWay": Command("kick"),
    "WhichItem": Command("drop"),
    "YesNo": Command("pray"),
    "Line": Command("annotate"),
    "Where": Command("travel"),
    "Menu": Command("cast"),
}
ODDS = {
    odds.touch: {},
    odds.hit: {"weapon": "dagger", "monster": "newt"},
    odds.fight: {"monster": "newt"},
    odds.revive: {},
    odds.cast: {"spell": "force bolt"},
    odds.read: {"spell": "force bolt"},
    odds.write: {"subject": "light"},
    odds.material: {"item": "dagger"},
    odds.attributes: {},
    odds.price: {"amount": 100, "category": "scroll"},
    odds.pray: {},
    odds.enchant: {"item": "dagger"},
    odds.wish: {"wish": "Excalibur"},
    odds.forge: {"item": "dagger", "material": "silver"},
    odds.Hero: {},
    odds.Foe: {"name": "newt"},
    odds.Effort: {},
}


def state(game):
    return codec.encode(game._game.snapshot()), game.question


def environment(**choices):
    return gymnasium.make("palehorse/Dungeon-v0", **choices).unwrapped


@pytest.mark.parametrize("name", inspect.signature(Game).parameters)
def test_a_game_names_the_argument_that_has_the_wrong_type(name):
    for junk in (*JUNK, "yes" if name in ("daily", "classic") else True):
        with pytest.raises(ValueError, match=f"^{name} must be ") as caught:
            Game(**{"seed": 1, name: junk})
        assert caught.type is api.BadSetup


@pytest.mark.parametrize(
    ("choice", "why"),
    [
        ({"seed": "7"}, "seed must be a whole number or None, not '7'"),
        ({"seed": None}, "seed must be a whole number"),
        ({"seed": -1}, "from 0 to"),
        ({"seed": 10**5000}, "from 0 to"),
        ({"mode": "wizard"}, "no mode 'wizard'.*normal, explore, debug"),
        ({"race": "hobbit"}, "not an available race"),
        ({"riders": "evil"}, "neither a ruleset nor a file"),
        ({"scenario": Path("astral")}, "neither a scenario nor a file"),
    ],
)
def test_a_game_refuses_a_wrong_value(choice, why):
    with pytest.raises(ValueError, match=why) as caught:
        Game(**{"seed": 1} | choice)
    assert caught.type is api.BadSetup


def test_a_mode_ignores_case():
    assert Game(1, mode="Explore").view.mode == "explore"


def test_a_path_names_a_file_wherever_a_string_can(home):
    room, gentle = home / "room.toml", home / "gentle.toml"
    room.write_text(ROOM)
    gentle.write_text(GENTLE)
    by_path = Game(1, scenario=room, riders=Path("~/gentle.toml"))
    assert state(by_path) == state(Game(1, scenario=str(room), riders=str(gentle)))
    seen = environment(scenario=room, riders=gentle).reset(seed=1)[0]
    assert (seen["chars"] == ord(".")).sum() == 2
    assert odds.touch(odds.Hero(scenario=room, hp=900), riders=gentle)["p_death"] == 0


def test_numpy_values_work_as_plain_ones_and_can_be_saved(home):
    def played(number, text):
        game = Game(number(7), race=text("elf"))
        game.step(Command(text("search"), count=number(3)))
        game.step(Command("travel", [number(game.view.spot + 1)]))
        game.step(Command("cast"))
        game.answer(((number(0), number(0)),))
        game.save(home / "game")
        spot = number(game.view.spot)
        return state(Game.load(home / "game")), game.view.chart.describe(spot)

    assert played(np.int16, np.str_) == played(int, str)


@pytest.mark.parametrize(
    "junk",
    [*JUNK, True, None, "search", ("search",)],
    ids=lambda value: repr(value).partition(" at 0x")[0],
)
def test_a_step_takes_only_a_command(junk):
    with pytest.raises(IllegalCommand, match="takes a Command"):
        Game(1).step(junk)


@pytest.mark.parametrize("part", ["verb", "answers", "count", "one answer"])
def test_a_command_with_a_wrong_part_changes_nothing(part):
    game = Game(1)
    for junk in (*JUNK[:3], *JUNK[4:], True, [["n"]]):
        given = {"answers": (junk,)} if part == "one answer" else {part: junk}
        with pytest.raises(IllegalCommand, match=part.split()[-1].rstrip("s")):
            game.step(Command(**{"verb": "search"} | given))
    assert state(game) == state(Game(1))


def test_a_string_is_not_taken_for_one_answer_a_letter():
    with pytest.raises(IllegalCommand, match=r'a tuple, such as \("n",\)'):
        Game(1).step(Command("move", "ne"))


@pytest.mark.parametrize(("kind", "command"), QUESTIONS.items(), ids=QUESTIONS)
def test_a_wrong_answer_says_what_would_do_and_leaves_the_question_open(kind, command):
    game = Game(1)
    assert type(game.step(command).question).__name__ == kind
    before = state(game)
    picks = [(0, 0), ((0,),), (("a", 0),), ((0.0, 0),), ((0, 0, 0),), ((0, 2**70),), [(0, 0)]]
    for junk in (*JUNK, True, ["n"], -1, 10**5000, *picks):
        with pytest.raises(IllegalCommand, match=r"does not answer: .* It takes "):
            game.answer(junk)
    for text in ("\ud800", "9" * 5000 + "a"):
        with pytest.raises(IllegalCommand):
            game.answer(text)
    assert state(game) == before


@pytest.mark.parametrize(
    "junk", [*JUNK, None, 3, "", "/", "a\0b"], ids=lambda value: repr(value).partition(" at 0x")[0]
)
def test_saving_and_loading_need_a_files_name(junk):
    for use in (Game(1).save, Game.load):
        with pytest.raises(SaveError, match=r"path must be|cannot be a file's name"):
            use(junk)


@pytest.mark.parametrize("junk", [7.6, "7", None, -1, 80 * 21])
def test_a_view_refuses_what_is_not_a_spot(junk):
    view = Game(1).view
    for look in (view.lying_at, view.chart.describe):
        with pytest.raises(ValueError, match="A spot"):
            look(junk)


@pytest.mark.parametrize(
    "name", ["observation_keys", "race", "riders", "scenario", "mode", "render_mode"]
)
def test_an_environment_names_the_argument_that_is_wrong(name):
    for junk in (*JUNK[:6], True):
        with pytest.raises(ValueError, match=f"^{name} must be "):
            Environment(**{name: junk})


@pytest.mark.filterwarnings("ignore:.*render_mode")
@pytest.mark.parametrize(
    ("choice", "why"),
    [
        ({"observation_keys": "glyphs"}, "a list of strings"),
        ({"observation_keys": ()}, "is empty"),
        ({"mode": "wizard"}, "no mode 'wizard'"),
        ({"render_mode": "rgb_array"}, "ansi, human"),
    ],
)
def test_an_environment_refuses_a_wrong_value(choice, why):
    with pytest.raises(ValueError, match=why):
        environment(**choice)


def test_a_refused_reset_or_action_leaves_the_episode_as_it_was():
    env, twin = environment(), environment()
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)
    env.reset(seed=np.int64(7))
    twin.reset(seed=7)
    for junk in (*JUNK, True, "s", -1, 2**64):
        with pytest.raises(ValueError, match="seed"):
            env.reset(seed=junk)
        with pytest.raises(IllegalCommand, match="An action"):
            env.step(junk)
    with pytest.raises(ValueError, match="no options"):
        env.reset(options={"race": "elf"})
    for action in (np.uint8(1), np.array(2)):
        assert (env.step(action)[0]["tty_chars"] == twin.step(int(action))[0]["tty_chars"]).all()
    assert (env.reset()[0]["glyphs"] == twin.reset()[0]["glyphs"]).all()


def test_every_public_question_is_swept():
    exported = {getattr(odds, name) for name in odds.__all__}
    assert exported - set(ODDS) == {odds.Answer, odds.Figure, odds.BadQuestion}


@pytest.mark.parametrize(
    ("ask", "name"), [(ask, name) for ask in ODDS for name in inspect.signature(ask).parameters]
)
def test_a_question_names_the_argument_that_has_the_wrong_type(ask, name):
    for junk in JUNK:
        with pytest.raises(odds.BadQuestion, match=f"^{name} must be "):
            ask(**ODDS[ask] | {name: junk})


@pytest.mark.parametrize(
    ("ask", "why"),
    [
        (lambda: odds.Hero(wearing="robe"), "a list of strings"),
        (lambda: odds.Hero(xl=True), "a whole number"),
        (lambda: odds.Hero(xl=10**5000), "from 1 to 30"),
        (lambda: odds.Hero(attributes={"wit": 9}), "not an available attribute"),
        (lambda: odds.Hero(skill="godlike"), "not an available rank"),
        (lambda: odds.Foe("newt", depth=0), "from 1 to 60"),
        (lambda: odds.Effort(seed=-1), "seed must be from 0"),
        (lambda: odds.touch(odds.Hero(race="hobbit")), "not an available race"),
        (lambda: odds.touch(riders="evil"), "neither a ruleset nor a file"),
        (lambda: odds.hit("dagger", odds.Hero()), "a string or a Foe"),
        (lambda: odds.price(100, "scroll", sell="no"), "True or False"),
        (lambda: odds.price(100, "hat"), "not an available class"),
    ],
)
def test_a_wrong_value_is_a_bad_question(ask, why):
    with pytest.raises(odds.BadQuestion, match=why):
        ask()


def test_a_question_takes_numpy_values():
    def asked(number, truth):
        hero = odds.Hero(xl=number(14), hp=number(90), attributes={"str": number(18)})
        foe, effort = odds.Foe("newt", hp=number(3)), odds.Effort(seed=number(1))
        priced = odds.price(number(100), "scroll", dupe=truth(False))
        return odds.hit("dagger", foe, hero, effort=effort).as_json(), priced.as_json()

    assert asked(np.uint8, np.bool_) == asked(int, bool)


def test_a_bots_game_can_be_the_hero_of_a_question():
    assert "Level 1 elf" in odds.touch(odds.Hero(game=Game(1, race="elf"))).notes[0]


def integer_flags(command=app, words=()):
    for name in command:
        if not name.startswith("-"):
            yield from integer_flags(command[name], (*words, name))
    if command.default_command:
        for argument in command.assemble_argument_collection():
            if argument.hint in (int, int | None) and argument.name.startswith("--"):
                yield pytest.param(words, argument.name, id=" ".join((*words, argument.name)))


@pytest.mark.parametrize(("words", "flag"), list(integer_flags()))
def test_every_integer_flag_refuses_a_fraction(words, flag, monkeypatch, capsys):
    complaint = f"palehorse: {flag} must be a whole number, not 7.6.\n"
    assert palehorse(monkeypatch, capsys, *words, flag, "7.6") == (2, complaint)


@pytest.mark.parametrize("word", ["177.6", "1776e-1", "inf", "nan", "1e999", "many"])
def test_a_price_that_is_not_whole_is_refused(word, monkeypatch, capsys):
    status, complaint = palehorse(monkeypatch, capsys, "odds", "price", word, "--class", "scroll")
    assert status == 2 and word in complaint


@pytest.mark.parametrize("word", ["30.0", "3e1", "0x1e"])
def test_a_whole_number_may_be_written_in_other_ways(word, monkeypatch, capsys):
    usual = ("hero", "--race", "elf", "--json", "--seed")
    assert palehorse(monkeypatch, capsys, *usual, word) == palehorse(
        monkeypatch, capsys, *usual, "30"
    )
