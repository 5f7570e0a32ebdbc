"""The names that a hallucinating hero makes up."""

import re

import pytest
from msgspec.structs import replace

from palehorse.content import catalogue
from palehorse.content.grammar import plural
from palehorse.content.terrain import Terrain
from palehorse.rules.queries.words import figments, names
from support.scenes import BESIDE, ESC, ROOM, scene

CONTENT = catalogue.load()
WRITINGS = CONTENT.writings
MADE_UP = {*WRITINGS.strange_monsters, *(x.removeprefix("the ") for x in WRITINGS.strange_persons)}


def tripping(picture=BESIDE, **details):
    return scene(picture, traits=["hallucinating"], **details)


def each_turn(s, measure, turns=100):
    found = []
    for _ in range(turns):
        s.world.turn += 1
        found.append(measure())
    return found


def test_far_look_makes_up_about_half_of_its_names():
    s = tripping(x="jackal")
    seen = each_turn(s, lambda: s.game.view.chart.describe(s.at("x")), 300)
    assert 110 < sum(name in MADE_UP for name in seen) < 190 and "jackal" not in seen


def test_blows_land_on_made_up_monsters():
    s = tripping(x="jackal").freeze().toughen()
    said = " ".join(s.keys("Fl").said for _ in range(30))
    assert any(name in said for name in MADE_UP)


def test_a_bot_is_still_given_real_species():
    s = tripping(x="jackal")
    seen = each_turn(s, lambda: s.game.view.monsters()[0].name)
    assert set(seen) <= {each.noun for each in CONTENT.species.values()}


@pytest.mark.parametrize(
    ("name", "forms"),
    [
        ("alleged otter", ("the alleged otter", "an alleged otter", "your alleged otter")),
        ("Jack the Lad", ("Jack the Lad",) * 3),
        ("the Other Shoe", ("the Other Shoe", "the Other Shoe", "your Other Shoe")),
    ],
)
def test_a_made_up_name_takes_its_own_article(name, forms, monkeypatch):
    s = tripping(x="tame jackal")
    t, pet = s.game.context(), s.monster()
    only = replace(WRITINGS, strange_monsters=("alleged otter",), strange_persons=(name,))
    monkeypatch.setattr(t.catalogue, "writings", only)
    told = each_turn(s, lambda: (names.the(t, pet), names.a(t, pet), names.your(t, pet)))
    assert {each for each in told if each[0] == forms[0]} == {forms}


def test_no_person_comes_in_a_swarm():
    s = tripping(ROOM)
    swarms = set(each_turn(s, lambda: names.swarm(s.game.context(), "snakes"), 300))
    persons = MADE_UP - set(WRITINGS.strange_monsters)
    assert swarms & set(map(plural, MADE_UP)) and not swarms & set(map(plural, persons))


def test_a_fountain_runs_with_something_else():
    s = tripping(ROOM)
    s.level.shape(s.you.spot, Terrain.FOUNTAIN)
    said = s.load(fountain_fate=1).keys("qy").said
    assert re.search("The (.*) is cool and good", said)[1] in WRITINGS.strange_liquids


def test_the_oracle_asks_the_true_sum_in_another_coin():
    s = tripping(x="peaceful Oracle", carrying=["60 gold pieces"]).keys("#chat\nl")
    assert re.search(r"\(50 (.*)\)", s.game.question.prompt)[1] in map(
        plural, WRITINGS.strange_coins
    )


def test_the_sober_make_up_nothing():
    t = scene().game.context()
    told = figments.god(t, "Thoth"), figments.money(t, 2), figments.pour(t, "The water.")
    assert told == ("Thoth", "2 zorkmids", "The water.")


def test_looking_changes_nothing():
    games = [tripping(x="jackal").toughen() for _ in range(2)]
    for _ in range(10):
        games[0].keys(";l." + ESC + "Fl")
        games[1].keys("Fl")
        assert games[0].said.endswith(games[1].said)
    assert games[0].dealt == games[1].dealt and games[0].lost == games[1].lost


@pytest.mark.parametrize("seed", range(6))
def test_the_tombstone_is_sober(seed):
    s = tripping(x="soldier ant", hp=1, seed=seed).until("Fh", lambda s: s.ending)
    assert "soldier ant" in s.ending.cause
