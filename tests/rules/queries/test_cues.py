"""What happens is told, so that a player can learn from it."""

import pytest

from palehorse.content.terrain import Terrain
from support.scenes import AHEAD, BESIDE, ROOM, scene


def test_a_dog_that_is_tamed_with_food_is_seen_to_eat_it():
    s = scene(AHEAD, x="large dog", carrying=["tripe ration"]).keys("tal")
    assert s.monster().pet
    assert "devours" in s.said


def test_each_outcome_of_a_foocubus_is_told_apart():
    def outcome(seed):
        s = scene(BESIDE, seed=seed, x="incubus", xl=5, hp=900, attributes={"int": 7})
        s.until("s", lambda s: "come out of it" in s.said)
        history = s.interface.console.history
        return next(history[n + 1] for n, line in enumerate(history) if "come out of it" in line)

    told = set(map(outcome, range(60)))
    assert len(told) == 10
    assert '"No charge."' not in told


@pytest.mark.parametrize(("name", "blinded"), [("troll", True), ("acid blob", False)])
def test_a_cream_pie_says_whether_it_blinded(name, blinded):
    s = scene(AHEAD, x=name, carrying=["9 cream pies"]).freeze()
    assert ("blinded" in s.until("tal", lambda s: "full on" in s.said).said) == blinded


@pytest.mark.parametrize(("answer", "wiped"), [("n", True), ("y", False)])
def test_writing_over_an_engraving_says_that_it_is_lost(answer, wiped):
    assert ("wipes out" in scene().keys(f"E-a\nE-{answer}b\n").said) == wiped


def test_a_monster_is_seen_to_unlock_a_door():
    s = scene("-------\n|@.d.x|\n-------", d="locked", x="Death", hp=5000)
    assert "A lock turns." in s.until("s", lambda s: "door open" in s.said).said


@pytest.mark.parametrize("things", [[], ["dagger"]])
def test_a_ring_of_hunger_shows_itself_only_in_a_sink_with_something_in_it(things):
    s = scene(at_hero=["sink", *things], carrying=["ring of hunger"]).keys("da")
    assert ("swallows" in s.said) == bool(things)


def test_a_power_that_costs_too_much_is_named():
    s = scene(race="octopode")
    s.hero.energy = 14
    assert "let out ink: that takes 15" in s.keys("#monster\n").said


def test_a_ray_that_freezes_many_squares_says_so_once():
    s = scene(ROOM.replace("@...", "@www"), w="water", carrying=["wand of cold"]).keys("zal")
    assert s.level.terrain.count(Terrain.ICE) == 3
    assert s.said.count("The water freezes.") == 1
