import random
from itertools import product

import pytest

from palehorse.content import catalogue
from palehorse.content.terms import CATEGORIES
from support import invariants
from support.forms import COVERED, import_tests
from support.scenes import AHEAD, ESC, KICK, scene

CONTENT = catalogue.load()
OBJECTS = CONTENT.objects
VERBS = [
    *(
        "aal",
        "aay",
        "aa.",
        "ea",
        "qa",
        "ra",
        "zal",
        "za.",
        "za>",
        "Wa",
        "Par",
        "waFl",
        "tal",
        "ta<",
        "ta>",
        "Qafl",
    ),
    *(
        "EaX\n",
        "da",
        "da" + "h" + KICK + "l",
        "#dip\nab",
        "#dip\nba",
        "#rub\nab",
        "#invoke\na",
        "#tip\na",
    ),
    *("#force\n", "CiaX\n", "rca", "adsa"),
]


def test_every_class_of_object_has_a_type():
    assert {kind.category for kind in OBJECTS.values()} == CATEGORIES.keys()


def test_every_object_that_does_something_has_a_scene_for_each_of_its_forms():
    import_tests("rules", "pages", "additions")
    needed = {name: {"uncursed"} for name in CONTENT.artifacts}
    for name, kind in OBJECTS.items():
        works = kind.effect or kind.use or kind.confers or kind.boosts or kind.impact
        if works and not kind.spell:
            blessings = {"blessed", "cursed"} if kind.category in ("potion", "scroll") else set()
            needed[name] = (
                {"uncursed"} | blessings | ({"confused"} if kind.category == "scroll" else set())
            )
    assert {name: left for name, wanted in needed.items() if (left := wanted - COVERED[name])} == {}


def use(name, verb, blessing, seed):
    others = [
        "potion of sickness" if "sickness" not in name else "holy water",
        "scroll of charging named c",
        "bag of holding",
    ]
    s = scene(
        AHEAD,
        x="jackal",
        carrying=[f"{blessing} {name} named a", *others],
        seed=seed,
        mode="explore",
    )
    if "$" in [item.letter for item in s.you.pack]:
        verb = verb[0] + verb[1:].replace("a", "$", 1) if verb[0] != "#" else verb
    s.game.loaded_rolls.clear()
    invariants.check(s.keys(verb + "y" + ESC * 8).game)
    if s.game.question and "identify" in s.game.question.prompt:  # Escape alone never wastes it
        s.keys(ESC * ("Give up" not in s.game.question.prompt) + "y")
    invariants.check(s.keys("." + ESC * 2).reload().game)
    assert s.game.question is None


@pytest.mark.parametrize("name", [*OBJECTS, *CONTENT.artifacts])
def test_every_object_takes_a_verb_at_each_blessing(name):
    rng = random.Random(name)
    for seed, blessing in enumerate(("blessed", "uncursed", "cursed")):
        use(name, rng.choice(VERBS), blessing, seed)


@pytest.mark.soak
@pytest.mark.parametrize("name", [*OBJECTS, *CONTENT.artifacts])
def test_every_object_takes_every_verb_at_every_blessing(name):
    for seed, (verb, blessing) in enumerate(product(VERBS, ("blessed", "uncursed", "cursed"))):
        use(name, verb, blessing, seed)
