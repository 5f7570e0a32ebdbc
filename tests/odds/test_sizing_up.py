"""Looking at a monster, whatever it is."""

import re

import pytest

from palehorse import odds
from palehorse.content import catalogue
from support.scenes import BESIDE, scene

SPECIES = catalogue.load().species


def one_of_each_armoury():
    """The first species to have each way of attacking."""
    found = {}
    for name, species in SPECIES.items():
        for attack in species.attacks:
            found.setdefault(attack.method, name)
    return set(found.values())


def sampled(names, quick):
    return [pytest.param(name, marks=() if name in quick else pytest.mark.soak) for name in names]


@pytest.mark.parametrize("name", sampled(SPECIES, one_of_each_armoury()))
def test_every_species_can_be_sized_up(name):
    s = scene(BESIDE, x="jackal", wielding="long sword", traits=["detects-monsters"])
    s.monster().form = name
    s.monster().stats = None
    assert re.search(r"You hit (about )?\d+%, and .* It (hits|can do|does not)", s.keys(";l.").said)


@pytest.mark.parametrize("form", ["brown mold", "floating eye", "yellow light", "shrieker"])
def test_a_form_with_no_blow_is_told_so(form):
    s = scene(BESIDE, x="jackal", mode="debug", traits=["detects-monsters"]).freeze()
    assert "no blow to strike. It hits" in s.keys(f"#polyself\n{form}\n;l.").said
    with pytest.raises(odds.BadQuestion, match=f"A {form} has no blow"):
        odds.hit(None, "newt", odds.Hero(game=s.game))


def test_the_calculator_names_the_form_and_gives_no_weapon_to_the_handless():
    hero = odds.Hero(game=scene(mode="debug").keys("#polyself\njackal\n").game)
    answer = odds.hit(None, "newt", hero)
    assert "natural weapons" in answer.question and "as a jackal" in answer.notes[0]
    with pytest.raises(odds.BadQuestion, match="no hands"):
        odds.hit("dagger", "newt", hero)
