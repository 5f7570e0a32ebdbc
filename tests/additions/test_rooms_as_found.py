"""A staged room is as its greeting says when the hero gets there, and its hazards are fair."""

import pytest

from palehorse.content.terrain import Terrain
from palehorse.engine.command import CONTINUE, Command
from palehorse.rules.core import attitudes, knowledge, movement
from palehorse.rules.making import monsters
from palehorse.rules.queries.places.sight import in_line_of_sight
from palehorse.state.geometry import adjacent
from support.postures import mount
from support.puzzles import living, lying, outside, toward, walk
from support.scenes import ESC
from support.themed import visit_themed

SENSES = [(), ("blind",), ("deaf",), ("blind", "deaf"), ("hallucinating",)]
BRAWNY = {"str": 18, "con": 18}


def far_from(name, **details):
    """On the stairs, out of its sight, with nobody but its own monsters on the level."""
    for seed in range(20):
        s = visit_themed(name, seed=seed, **details)
        if not any(in_line_of_sight(s.game.context(), spot) for spot in s.room.spots(margin=1)):
            break
    for who in [who for spot, who in s.level.monsters.items() if spot not in s.room]:
        movement.lift_off(s.game.context(), who)
    return s


@pytest.mark.parametrize("name", ["allotment", "wolves-dinner", "empty-nest", "frozen-lake"])
def test_a_rooms_monsters_keep_their_places_until_the_hero_comes(name):
    s = far_from(name)
    before = {who.id: spot for spot, who in s.level.monsters.items()}
    assert before == {who.id: spot for spot, who in s.keys("30s").level.monsters.items()} != {}


def test_they_do_not_wait_for_an_invisible_hero_to_be_seen():
    s = outside("lodestone-pool", traits=["invisible"])
    assert not s.has("waiting", walk(s, lying(s, "club")[0]).monster())


@pytest.mark.parametrize("is_found", [False, True])
@pytest.mark.parametrize(
    ("name", "thief", "kind"),
    [
        ("ford", "leprechaun", "gold piece"),
        ("one-step-short", "gelatinous cube", "corpse"),
        ("abandoned-smithy", "woodworm", "large box"),
    ],
)
def test_what_lies_in_a_room_is_left_alone_until_the_hero_has_come(name, thief, kind, is_found):
    s = far_from(name)
    t = s.game.context()
    s.room.entered = is_found
    spot = lying(s, kind)[0]
    who = monsters.spawn(t, t.catalogue.species[thief], spot, "hostile")
    attitudes.rouse(t, who)
    for _ in range(12):
        movement.put(t, who, spot)
        who, t = living(s.keys("s"), thief)[0], s.game.context()
    assert (spot in lying(s, kind)) != is_found


@pytest.mark.parametrize("traits", SENSES)
def test_nobody_walks_off_the_floe_for_not_knowing_that_the_ice_has_gone(traits):
    s = outside("thin-ice", traits=traits, carrying=["plate mail"], attributes=BRAWNY)
    assert "ice break" in walk(s, "thin").freeze().said
    for goal in (s.door, s.at("prize")):
        assert "edge of the water" in s.keys(toward(s, goal) + ESC).said


@pytest.mark.parametrize("traits", SENSES)
def test_everybody_is_told_that_the_tide_is_rising_in_time_to_leave(traits):
    s = outside("tidal-causeway", traits=traits)
    walk(s, next(at for at in s.marks["shore"] for end in s.marks["causeway"] if adjacent(at, end)))
    s.until("s", lambda s: "rising" in s.said or "creeping" in s.said, most=10)
    assert walk(s, s.door).lost == 0


@pytest.mark.parametrize(
    "name", ["thin-ice", "firedamp", "tidal-causeway", "powder-magazine", "tramway", "slag-kennel"]
)
@pytest.mark.parametrize("how", ["walks", "hallucinates", "is deaf", "rides"])
def test_travel_stops_at_the_door_of_a_dangerous_room(name, how):
    traits = {"hallucinates": ["hallucinating"], "is deaf": ["deaf"]}.get(how, [])
    s = outside(name, away=2, traits=traits).freeze()
    t = s.game.context()
    if how == "rides":
        mount(s)
    for spot in s.room.spots(margin=3):
        knowledge.note_terrain(t, spot)
    s.room.entered = False
    goal = next(at for at in s.room.spots()[::-1] if s.level.terrain[at] == Terrain.FLOOR)
    s.game.step(Command("travel", (goal,)))
    while s.game.view.busy:
        s.game.step(CONTINUE)
    assert s.you.spot not in s.room and s.lost == 0
