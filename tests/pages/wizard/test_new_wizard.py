from statistics import mean, pstdev

import pytest

from palehorse.content import catalogue
from palehorse.dice import SeededDice
from palehorse.engine.game import Game
from palehorse.engine.new_game import Setup
from palehorse.rules.rolls.growth import starting_attributes


@pytest.fixture(scope="module")
def games():
    return [Game.start(Setup(seed))[0] for seed in range(150)]


def carried(game, category):
    objects = catalogue.load().objects
    return [item for item in game.world.you.pack if objects[item.kind].category == category]


def test_the_fixed_kit_is_in_use_and_identified(games):
    for game in games:
        assert {row.text for row in game.view.inventory()} >= {
            "a +1 quarterstaff (weapon in hands)",
            "a -1 athame (alternate weapon; not wielded)",
            "an uncursed +0 cloak of magic resistance (being worn)",
            "an uncursed +0 pair of low boots (being worn)",
            "an uncursed spellbook of force bolt",
        }
        assert game.view.status().ac == 8


def test_the_kit_has_two_different_rings_never_cursed_or_weak(games):
    for game in games:
        rings = carried(game, "ring")
        assert len({ring.kind for ring in rings}) == 2
        for ring in rings:
            assert ring.blessing >= 0
            assert ring.kind[8:] not in ("aggravate monster", "hunger", "levitation")
            assert (ring.enchantment >= 1) == bool(catalogue.load().objects[ring.kind].boosts)


def test_the_kit_has_three_scrolls_none_blank_or_fire(games):
    for game in games:
        scrolls = carried(game, "scroll")
        assert sum(scroll.quantity for scroll in scrolls) == 3
        assert not {"scroll of fire", "scroll of blank paper"} & {s.kind for s in scrolls}


def test_the_kit_has_four_different_easy_books_already_learned(games):
    for game in games:
        books = [book.kind for book in carried(game, "spellbook")]
        assert len(set(books)) == 4
        assert all(catalogue.load().objects[book].spell.level <= 3 for book in books)
        assert [spell.book for spell in game.world.hero.spells] == books


def test_a_kitten_starts_beside_an_unburdened_hero(games):
    for game in games:
        assert ("kitten", "tame") in [(m.name, m.attitude) for m in game.view.monsters()]
        assert game.view.status().conditions == ()


def test_hit_points_and_energy_follow_role_race_and_attributes(games):
    for game in games:
        status = game.view.status()
        assert status.max_hp == 12 + max(0, status.attributes["con"] - 11) // 4 - (
            status.attributes["con"] <= 6
        )
        assert status.max_energy - status.attributes["int"] // 4 in (6, 7, 8)


@pytest.mark.parametrize(
    ("name", "average", "spread"),
    [
        ("str", 10.60, 1.80),
        ("dex", 13.48, 2.15),
        ("con", 13.47, 2.15),
        ("int", 17.44, 1.07),
        ("wis", 10.28, 1.74),
        ("cha", 9.96, 1.67),
    ],
)
def test_human_attributes_have_the_published_distribution(name, average, spread):
    role, race = catalogue.load().roles["Wizard"], catalogue.load().races["human"]
    dice = SeededDice(1)
    scores = [
        starting_attributes(dice, 75, role.minima, role.shares, race.maxima)[name]
        for _ in range(2500)
    ]
    assert mean(scores) == pytest.approx(average, abs=0.15)
    assert pstdev(scores) == pytest.approx(spread, abs=0.12)
