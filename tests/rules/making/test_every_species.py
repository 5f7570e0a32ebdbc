"""Every species fights the hero and another monster, and the hero takes every form."""

import random
from string import ascii_letters

import pytest

from palehorse.content import catalogue
from support import invariants
from support.scenes import ESC, scene

SPECIES = catalogue.load().species
FORMS = [name for name, species in SPECIES.items() if "inimitable" not in species.traits]
ARENA = """
    -------------
    |...........|
    |.}}........|
    |.}}@.....<.|
    |...........|
    -------------"""
GEAR = ["iron chain mail", "helmet", "gloves", "low boots"]
PACK = ["potion of healing", "scroll of light", "wand of striking", "lizard corpse", "99 gold"]
GESTURES = [
    "Fl",
    "Fk",
    "Fj",
    "Fu",
    "s",
    "h",
    "l",
    "#monster\nl",
    "#chat\nl",
    "zcl",
    "tal",
    "#sit\n",
    "ley",
]


def press(s, keys):
    for key in keys + ESC * 4:
        s.keys("n" if s.game.question and s.game.question.prompt == "Die?" else key)
        invariants.check(s.game)
    assert "{" not in s.screen.split("\n")[0]


def arena(seed, **details):
    s = scene(
        ARENA, seed=seed, mode="debug", xl=10, depth=12, carrying=PACK, wearing=GEAR, **details
    )
    s.game.loaded_rolls.clear()
    return s


def brawl(s, rounds, seed):
    rng = random.Random(seed)
    for _ in range(rounds):
        press(s, rng.choice(GESTURES))
    invariants.check_replay(s.game)
    invariants.check(s.reload().game)


def fight(name, seed, rounds):
    s = arena(seed)
    press(s, f"#wizgenesis\nhostile {name}\n")
    assert s.world.births
    brawl(s, rounds, seed)
    other = random.Random(f"{name}{seed}").choice(list(SPECIES))
    press(s.give("conflict", 99), f"#wizgenesis\ntame {name}\n#wizgenesis\n{other}\n")
    brawl(s, rounds, seed)


def live_as(name, seed, rounds):
    s = arena(seed, wielding="long sword")
    press(s, f"#polyself\n{name}\n")
    if "hurts to touch" not in " ".join(s.interface.console.history):  # which may end a frail form
        assert s.you.form == name and s.status.hit_dice == SPECIES[name].level
    for other in random.Random(f"{name}{seed}").sample(list(SPECIES), 2):
        press(s, f"#wizgenesis\n{other}\n")
    brawl(s, rounds, seed)


def test_every_class_of_monster_has_a_species():
    assert {each.symbol for each in SPECIES.values()} >= set(ascii_letters + "@'&;:") - {"I"}


@pytest.mark.parametrize("name", SPECIES)
def test_every_species_fights_the_hero_and_another_monster(name):
    fight(name, 0, 3)


@pytest.mark.parametrize("name", FORMS)
def test_the_hero_takes_every_legal_form(name):
    live_as(name, 0, 4)


@pytest.mark.soak
@pytest.mark.parametrize("name", SPECIES)
def test_every_species_fights_at_length(name):
    for seed in range(1, 4):
        fight(name, seed, 25)
        if name in FORMS:
            live_as(name, seed, 30)
