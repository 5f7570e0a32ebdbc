"""The calculator, for a hero in every form."""

import re

import pytest

from palehorse import odds
from palehorse.content import catalogue
from palehorse.state.geometry import X, Y
from support.commands import palehorse
from support.disks import store
from support.heroes import RACES
from support.scenes import BESIDE, scene

CONTENT = catalogue.load()
FORMS = {name: each for name, each in CONTENT.species.items() if "inimitable" not in each.traits}
# One form for each way that a round of attacks can begin.
QUICK = {tuple(a.method for a in each.attacks[:1]): name for name, each in FORMS.items()}.values()
EVERY_FORM = [pytest.param(name, marks=() if name in QUICK else pytest.mark.soak) for name in FORMS]
ODDS = r"(You hit (about )?\d+%, and .*|This form has no blow to strike\.) It hits"


def as_a(form, **details):
    s = scene(BESIDE, x="jackal", mode="debug", traits=["detects-monsters"], **details).freeze()
    return s.keys(f"#polyself\n{form}\n")


@pytest.mark.parametrize("form", EVERY_FORM)
def test_a_look_and_a_saved_game_give_odds_in_every_form(form):
    s = as_a(form, wielding="long sword")
    told = s.keys(";l.").said
    assert re.search(ODDS, told)
    hero, effort = odds.Hero(game=s.game), odds.Effort(budget=500)
    assert 0 <= odds.fight("newt", hero, turns=2, effort=effort)["p_win"] <= 1
    if "no blow" not in told:
        assert 0 < odds.hit(None, "newt", hero, effort=effort)["p_hit"] <= 1


@pytest.mark.parametrize("race", RACES)
def test_a_look_gives_odds_to_every_race(race):
    s = scene(BESIDE, x="jackal", race=race, xl=30, traits=["detects-monsters"])
    assert re.search(ODDS, s.keys(";l.").said)


def test_a_dragon_is_reckoned_by_its_bite_and_not_its_breath():
    answer = odds.hit(None, "newt", odds.Hero(game=as_a("red dragon").game))
    assert answer["mean_damage_on_hit"] == 13.5  # 3d8


def test_a_right_click_gives_a_dragon_the_odds():
    s = as_a("red dragon")
    s.interface.press(f"LOOK {X[s.at('x')]} {Y[s.at('x')] + 1}")
    assert "You hit" in s.screen


def test_the_command_line_answers_for_a_saved_dragon(monkeypatch, capsys, tmp_path):
    monkeypatch.setenv("PALEHORSE_HOME", str(tmp_path))
    store(as_a("red dragon").game, "Smaug")
    asked = ("odds", "hit", "hands", "newt", "--save", "Smaug")
    status, printed = palehorse(monkeypatch, capsys, *asked)
    assert status == 0 and "as a red dragon" in printed
