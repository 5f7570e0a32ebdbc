"""The page that a game opens with, and what is told when it is over."""

import pytest

from palehorse.content import catalogue, talk
from palehorse.content.reading import Source
from palehorse.engine import new_game
from palehorse.engine.new_game import Setup
from palehorse.engine.snapshot import Snapshot
from palehorse.state.ending import Ending
from palehorse.ui.config import rcfile
from palehorse.ui.interface import Interface
from palehorse.ui.pages import dumps, prologue
from palehorse.view.tales import Tales
from support.scenes import BESIDE, ESC, MemoryKeeper, scene

CONTENT = catalogue.load()
ROLES = list(CONTENT.roles)
AMULET = "Amulet of Yendor"


def started(rc="", pauses=True, **choices):
    settings = rcfile.read([Source("rc", rc)])
    return Interface(Setup(1, "Ann", **choices), None, settings, pauses=pauses)


def shown(interface):
    return " ".join(" ".join(interface.screen().text()).split())


def test_a_new_game_opens_with_its_roles_page_and_help_has_it_again():
    game = started(role="Knight", gender="female")
    assert "Dame Ann" in shown(game) and "Lugh" in shown(game) and "--More--" in shown(game)
    game.press(" ")
    assert "Dame" not in shown(game) and "You are a lawful" in shown(game)
    for key in ESC + ESC + "?w":
        game.press(key)
    assert "Dame Ann" in shown(game)


@pytest.mark.parametrize(
    "how", [{"rc": "OPTIONS=!legacy"}, {"pauses": False}, {"scenario": "materials"}], ids=str
)
def test_there_is_no_opening_without_legacy_or_for_a_script_or_a_scenario(how):
    assert "Moloch" not in shown(started(**how))


def test_a_resumed_game_has_no_opening():
    keeper = MemoryKeeper(Snapshot(scene().world))
    assert "Moloch" not in shown(Interface(Setup(0), keeper, rcfile.read([])))


@pytest.mark.parametrize("role", ROLES)
def test_each_opening_is_the_roles_own_and_fits_one_screen_for_every_hero(role):
    assert role in talk.shipped("openings").openings
    t, _ = new_game.new_world(Setup(1, "N" * 32, role=role, mode="debug"))
    lenders = [name for name in ROLES if CONTENT.roles[name].gods]
    for pantheon in lenders if t.hero.birthright.pantheon else [""]:
        for t.hero.race, t.hero.gender, t.hero.alignment in CONTENT.heroes(CONTENT.roles[role]):
            t.hero.birthright.pantheon = pantheon
            tale = Tales(t).opening()
            assert AMULET in " ".join(tale.paragraphs) and tale.paragraphs[-1].startswith('"')
            assert len(prologue.lines_of(tale)) <= 23


def test_a_role_without_an_opening_gets_the_general_one():
    assert talk.opening(CONTENT, "Lamplighter") == talk.shipped("openings").openings["any"]


def offering(god, **details):
    s = scene(BESIDE, at_hero="altar", x="tame kitten", carrying=[AMULET], **details).freeze()
    altar = s.level.fixtures[s.you.spot]
    altar.god, altar.high = god or s.hero.alignment, True
    return s


def told(s):
    return " ".join(s.game.view.tales.epilogue().paragraphs)


@pytest.mark.parametrize("role", ROLES)
def test_an_ascension_is_the_roles_own_and_death_has_the_last_word(role):
    s = offering(None, role=role).keys("#offer\na")
    paragraphs = s.game.view.tales.epilogue().paragraphs
    assert s.ending.cause == "ascended" and paragraphs[-1].isupper()
    assert "statue of" not in told(s) and "a step that you had not noticed" not in told(s)


def test_an_ascension_remembers_the_game_on_its_own_page_and_in_the_dump():
    s = offering(None)
    s.world.turn, s.hero.history.deaths, s.world.quest.done = 41_234, 2, True
    s.world.kills["Famine"] = 1
    s.world.breaches |= {"pacifist": 1, "foodless": 1, "atheist": 1}
    s.world.feats["opened the gates"] = 1
    s.interface = Interface(Setup(0), MemoryKeeper(Snapshot(s.world)))
    s.keys("#offer\na").until(" ", lambda s: s.top.startswith("Ascension"), most=10)
    memories = ("41,234 turns", "TWICE", "Neferet", "Famine", "your kitten", "herd", "word for it")
    assert all(each in told(s) for each in memories)
    assert told(s).index("herd") < told(s).index("Famine") < told(s).index("TWICE")
    assert len(prologue.lines_of(s.game.view.tales.epilogue())) <= 46
    for dump in dumps.both(s.game.view, s.ending, s.interface.screen(), []).values():
        assert "Epilogue" in dump and "41,234" in dump


@pytest.mark.parametrize(
    ("god", "cause", "words"),
    [
        ("lawful", "escaped in celestial disgrace", "priests of Ptah"),
        ("unaligned", "killed by Moloch's indifference", "Then you put it back"),
    ],
)
def test_the_wrong_altars_have_endings_of_their_own(god, cause, words):
    s = offering(god).keys("#offer\na")
    assert s.ending.cause == cause and words in told(s)


def ended(outcome, cause, petrified=False, **details):
    s = scene(**details)
    s.world.turn, s.world.deepest = 5000, 3
    s.world.ending = Ending(outcome, cause, petrified=petrified)
    return s


def test_each_kind_of_end_has_its_own_words():
    causes = ("died of starvation", "drowned by a giant eel", "killed by Death's deadly touch")
    causes += ("killed by Famine", "killed by Pestilence's disease", "killed by a jackal")
    causes += ("killed by the wrath of Tyr", "killed by Pell, the shopkeeper")
    games = [
        *(ended("died", cause) for cause in causes),
        ended("died", "petrified by a cockatrice", petrified=True),
        ended("died", "killed by a jackal", carrying=[AMULET]),
        ended("quit", "quit"),
        ended("escaped", "escaped"),
        ended("escaped", "escaped", carrying=[AMULET]),
        ended("escaped", "escaped", carrying=["cheap plastic imitation of the Amulet of Yendor"]),
    ]
    (near := offering(None)).world.ending = Ending("died", "killed by a jackal")
    assert len({told(s) for s in (*games, near)} - {""}) == len(games) + 1


def test_a_packs_ending_is_tried_before_ours(tmp_path):
    passage = 'topic = "end"\ncauses = ["jackal"]\ntext = "A large one, {name}."'
    (tmp_path / "pack.toml").write_text(f'name = "mine"\n[[talk.endings.add-death]]\n{passage}')
    riders = catalogue.find("nethack-3.6.7", [tmp_path])
    assert told(ended("died", "killed by a jackal", riders=riders)) == "A large one, Wizard."
    assert "Death" in told(ended("died", "killed by a fox", riders=riders))


def test_a_short_ending_shares_the_last_page_and_costs_no_key():
    s = scene().keys("#quit\nyq")
    assert told(s)[:40] in s.screen and "The seed was" in s.screen
    assert s.keys(" ").interface.farewell
