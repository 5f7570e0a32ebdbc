"""The reference bot knows every layout, and what to leave alone."""

from itertools import count

import numpy as np
import pytest

from palehorse.api import Game, Message, Terrain
from palehorse.bot.reference import ReferenceBot, maps
from palehorse.bot.runs import Match
from palehorse.content import catalogue, rulesets
from palehorse.state.place import Place
from support import wayfaring as way
from support.places import site
from support.scenes import ESC, scene
from support.themed import THEMED, visit_themed
from support.wayfaring import BELL, BOOK, CANDELABRUM

HALL = """
----------
|@x......|
|.......>|
----------"""


def play(s, done, most):
    """Returns the squares that it stood on, and all that was said."""
    match, trail, said = Match(Game._around(s.keys("").game.snapshot()), ReferenceBot()), [], []
    for _ in range(most):
        view = match.game.view
        if done(view):
            return trail, " ".join(said)
        trail.append((view.place, view.spot))
        said += [event.text for event in match.advance().events if isinstance(event, Message)]
    raise AssertionError(f"it is still {match.bot.why}, on {match.game.view.place}")


def goes_down(s, most=900):
    below = Place(s.level.place.branch, s.level.place.floor + 1)
    return play(s, lambda view: view.place == below, most)


def among(name, seed=1):
    """A hero who is bent on exploring, on a level that has nothing but the room."""
    s = visit_themed(
        name, seed=seed, xl=1, hp=3000, role="Valkyrie", wielding="+7 long sword",
        carrying=["5 food rations"], traits=["poison-resistance", "free-action"],
    )  # fmt: skip
    level, is_its = s.level, s.room.is_around
    level.monsters = {spot: who for spot, who in level.monsters.items() if is_its(spot)}
    level.traps = {spot: trap for spot, trap in level.traps.items() if is_its(spot)}
    level.piles = {spot: pile for spot, pile in level.piles.items() if is_its(spot)}
    level.tails.clear()
    level.flags.append("no-wanderers")
    return s


def test_it_turns_back_at_the_door_of_a_vault():
    s = among("weighing-house")
    trail, said = goes_down(s)
    assert THEMED["weighing-house"].greeting in said
    assert not any(spot in s.room for _, spot in trail)


@pytest.mark.soak
@pytest.mark.parametrize("name", THEMED)
def test_no_themed_room_keeps_it_on_a_level(name):
    s = among(name)
    play(s, lambda view: view.place != s.level.place, 2500)


def test_it_reads_the_signpost_and_keeps_out_of_the_stables():
    s = way.wayfarer("human", 14)
    way.set_down(s, s.world.plan["stables"].entered_from)
    stairs, moves = way.stairs(s, Terrain.DOWN_STAIRS, "stables"), count()
    trail, said = play(way.walk_to(s, stairs, beside=True), lambda _: next(moves) > 20, 30)
    assert "TO THE STABLES" in said and {place.branch for place, _ in trail} == {"dungeon"}


def test_it_climbs_out_of_them_if_it_finds_itself_there():
    s = way.set_down(way.wayfarer("human", 14), Place("stables", 1))
    play(s, lambda view: view.place.branch == "dungeon", 20)


@pytest.mark.parametrize("foe", ["church grim", "thorn warden"])
def test_it_gives_up_on_what_its_sword_cannot_hurt(foe):
    s = scene(HALL, x=foe, role="Valkyrie", wielding="iron long sword", hp=2000, xl=14)
    _, said = goes_down(s.load(lands=True), 120)
    assert said.count("Only ") == 1


def test_it_does_not_wait_for_wounds_that_an_omen_keeps_open():
    s = scene(HALL, x="floor", omen="pestilence", hp=40).wounded(20)
    goes_down(s.keys(ESC), 30)


LAYOUTS = catalogue.load(rulesets.USUAL).levels


@pytest.mark.parametrize("name", ["castle", "castle-2", "valley", "valley-2", "vlad-top-2"])
def test_it_tells_one_layout_from_another(name):
    s = way.set_down(way.wayfarer("human", 14), name)
    s.level.memory.terrain[:] = s.level.terrain
    seen = np.frombuffer(s.game.view.chart.squares(), "uint8").reshape(21, 80)
    marks = maps.recognise(LAYOUTS[name].label, seen).marks
    assert marks["landing"] == s.level.landing


def veteran(where, *relics, **details):
    s = way.wayfarer("human", 20, carrying=[BELL, *relics, "skeleton key"], **details)
    s.world.discoveries.known += [BELL, *relics, way.FLOATER]
    way.set_down(s, where).level.flags.append("no-wanderers")
    s.level.piles.clear()
    return s


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.soak) for n in (1, 2, 3))])
@pytest.mark.parametrize(
    "name", ["castle-2", "valley-2", "juiblex-2", "baalzebub-2", "asmodeus-2", "orcus-2"]
)
def test_it_finds_the_way_on_from_each_second_layout(name, seed):
    s = veteran(name, CANDELABRUM, BOOK, seed=seed)
    play(s, lambda view: view.status().depth > s.level.depth, 900)


@pytest.mark.parametrize("seed", range(2))
def test_it_tries_both_false_towers_for_the_portal(seed):
    s = veteran("false-towers", CANDELABRUM, seed=seed)
    play(s, lambda view: view.landmark == "the Wizard's tower", 900)


@pytest.mark.soak
def test_it_climbs_vlads_other_tower():
    s = veteran("vlad-bottom-2", mode="explore")
    for floor in ("middle", "top"):
        site(s.game.context(), f"vlad-{floor}-2")
    play(s, lambda view: view.place == Place("vlad", 3), 900)
