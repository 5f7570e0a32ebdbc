"""Which game finds whose bones, and what becomes of a themed room in them."""

from dataclasses import replace
from functools import cache

import msgspec
import pytest

from palehorse.content import catalogue
from palehorse.content.rulesets import CLASSIC, USUAL
from palehorse.content.terrain import Terrain
from palehorse.engine.new_game import Setup, begin
from palehorse.levelgen import walls
from palehorse.levelgen.plan import site_drawn
from palehorse.levels import bones, entering
from palehorse.state.ending import Ending
from palehorse.state.level import Rising, Thaw
from palehorse.state.place import Place
from support import invariants
from support.journeys import new_game
from support.places import stand
from support.puzzles import KEYS
from support.scenes import ESC

FLOOR = Place("gehennom", 2)


def world(ruleset, seed):
    t = begin(replace(Setup(seed, riders=ruleset), bones=True))
    t.world.plan.pop("vlad")  # the floor of its stairs has no bones
    t.world.plan.pop("ludios")
    for plan in t.world.plan.values():
        plan.omens.clear()
    return t


@cache
def left(ruleset, where, has=None, doings=lambda t: None):
    """By a hero who died on a drawn level, in a themed room, or on a plain floor."""
    for seed in range(40):
        t = world(ruleset, seed)
        plans, place = t.world.plan, where
        if where in t.catalogue.levels:
            branch = "mines" if where.startswith("minetown") else "gehennom"
            place = site_drawn(plans[branch], t.catalogue.branches[branch], where)
        elif where in t.catalogue.themed_rooms:
            place = Place("dungeon", 14)
            plans["dungeon"].makers[13], plans["dungeon"].themes[14] = "rooms", [where]
        if where not in t.catalogue.levels and place.floor in plans[place.branch].specials:
            continue
        entering.begin_at(t, place)
        doings(t)
        t.world.ending = Ending("died", "killed by a newt")
        is_wanted = has is None or any(who.form == has for who in t.level.monsters.values())
        if is_wanted and (found := bones.leave(t)):
            return found
    raise AssertionError("no seed left any")


def finder(ruleset, waiting, landmark, prepare=lambda s: None):
    """The first game that asks for bones there, whether or not it then has them."""
    for seed in range(60):
        s, asked = new_game(seed, mode="debug", riders=ruleset).give("invulnerable"), []
        plans = s.world.plan
        del plans["vlad"], plans["ludios"]
        place = landmark
        if isinstance(landmark, str):
            branch = next(name for name, plan in plans.items() if landmark in plan.names)
            place = Place(branch, plans[branch].names[landmark])
        elif place.floor in plans[place.branch].names.values():
            continue
        s.world.leaves_bones = True
        s.game.claim_bones = lambda name, asked=asked: asked.append(name) or waiting.get(name)
        prepare(s)
        goal = plans[place.branch].depth_of(place.floor) if place is landmark else landmark
        s.keys(f"#wizlevelport\n{goal}\n" + ESC)
        if asked:
            invariants.check(s.game)
            return s
    raise AssertionError("no seed looked for any")


def as_released(name, body):
    plain = msgspec.msgpack.decode(body)
    del plain["design"]
    return {name: msgspec.msgpack.encode(plain)}


@pytest.mark.parametrize(
    ("dead", "living", "finds"),
    [
        (USUAL, USUAL, True),
        (USUAL, CLASSIC, False),
        (CLASSIC, USUAL, True),
        (CLASSIC, CLASSIC, True),
    ],
)
def test_only_the_classic_game_passes_over_the_others_bones(dead, living, finds):
    assert bool(finder(living, dict([left(dead, FLOOR)]), FLOOR).world.bones_found) == finds


def test_old_bones_bring_their_own_layout_of_a_landmark():
    def deal_another(s):
        plan = s.world.plan["gehennom"]
        plan.specials[1] = s.game.context().catalogue.branches["gehennom"].landmarks[0].level[-1]

    s = finder(USUAL, as_released(*left(CLASSIC, "valley")), "valley", deal_another)
    assert s.world.bones_found == ["gehennom-valley"]
    assert s.world.plan["gehennom"].specials[1] == "valley"


@pytest.mark.parametrize(
    ("theirs", "ours", "line"),
    [("valley", "valley-2", "footprints"), ("valley-2", "valley", "tombs")],
)
def test_bones_are_announced_as_the_layout_that_they_are(theirs, ours, line):
    def deal(s):
        s.world.plan["gehennom"].specials[1] = ours

    assert line in finder(USUAL, dict([left(USUAL, theirs)]), "valley", deal).said


def test_minetowns_smith_takes_orders_in_bones():
    s = finder(USUAL, dict([left(USUAL, "minetown-1", has="blacksmith")]), "minetown")
    smith = s.monster("blacksmith")
    s.level.monsters = {smith.spot: smith}
    step = next(step for step in KEYS if s.level.terrain[smith.spot - step] == Terrain.FLOOR)
    stand(s, smith.spot - step).keys(f"#chat\n{KEYS[step]}")
    assert s.world.bones_found and smith.attitude == "peaceful" and s.game.question


@pytest.mark.parametrize(
    ("room", "form"), [("turnpike", "hobgoblin"), ("counting-house", "gold golem")]
)
def test_those_whom_a_room_makes_peaceful_are_so_in_bones(room, form):
    s = finder(USUAL, dict([left(USUAL, room)]), ITS_FLOOR, with_the_room_on(3))
    (frame,) = [each for each in s.level.rooms if each.theme == room]
    cast = [who for spot, who in s.level.monsters.items() if spot in frame and who.form == form]
    assert {who.attitude for who in cast} == {"peaceful"}


def test_a_floor_under_an_omen_has_no_bones():
    t = world(USUAL, 1)
    place = next(at for n in range(11, 20) if bones.name_of(t, at := Place("dungeon", n)))
    t.world.plan["dungeon"].omens[place.floor] = next(iter(t.catalogue.omens))
    assert bones.name_of(t, place) is None


def test_every_classic_landmark_has_its_name_in_the_usual_game():
    def names(ruleset):
        branches = catalogue.load(ruleset).branches.values()
        marks = ((branch.name, mark) for branch in branches for mark in branch.landmarks)
        return {(at, n) for at, m in marks for n in (m.name or m.level[0], *m.then, *m.also)}

    assert names(CLASSIC) <= names(USUAL)


ROOM, ITS_FLOOR = "weighing-house", Place("dungeon", 14)


def with_the_room_on(floor):
    def deal(s):
        for dealt in s.world.plan["dungeon"].themes.values():
            dealt.clear()
        s.world.plan["dungeon"].themes[floor] = [ROOM]

    return deal


def test_a_room_that_is_found_in_bones_still_works_and_does_not_come_again():
    s = finder(USUAL, dict([left(USUAL, ROOM)]), ITS_FLOOR, with_the_room_on(3))
    assert [works.design for works in s.level.works] == [ROOM]
    assert [n for n, dealt in s.world.plan["dungeon"].themes.items() if ROOM in dealt] == [14]


def test_bones_with_a_room_that_the_hero_has_had_are_left_for_another():
    s = finder(USUAL, dict([left(USUAL, ROOM)]), ITS_FLOOR, with_the_room_on(1))
    assert not s.world.bones_found


def test_a_room_that_this_release_has_not_is_only_walls():
    name, body = left(USUAL, ROOM)
    s = finder(USUAL, {name: body.replace(ROOM.encode(), b"counting-shed!")}, ITS_FLOOR)
    assert (
        s.world.bones_found and not s.level.works and s.keys("s" + ESC).game.view.records.overview()
    )


def test_a_room_that_this_release_has_not_can_be_explored():
    name, body = left(USUAL, ROOM)
    s = finder(USUAL, {name: body.replace(ROOM.encode(), b"counting-shed!")}, ITS_FLOOR)
    room = next(room for room in s.level.rooms if room.staged)
    first = next(at for at in room.spots() if s.level.terrain[at] == Terrain.FLOOR)
    s.level.monsters.clear()
    s.level.lit[:] = bytes(len(s.level.lit))
    assert stand(s, first).keys("v" + ESC).you.spot != first


def test_no_corpse_is_left_about_to_rise_nor_frost_to_melt_into_a_pool():
    t = world(USUAL, 1)
    place = next(at for n in range(11, 20) if bones.name_of(t, at := Place("dungeon", n)))
    entering.begin_at(t, place)
    spot = walls.bare_floor(t.level)[0]
    t.level.shape(spot, Terrain.ICE)
    t.level.thaws.append(Thaw(spot, 9000, dry=True))
    t.level.risings.append(Rising(spot, "newt", 1, 9000, attitude="tame"))
    t.world.ending = Ending("died", "killed by a newt")
    assert any(bones.leave(t) for _ in range(40))
    assert not t.level.risings and t.level.terrain[spot] == Terrain.FLOOR


def _looked_in(t):
    for room in t.level.rooms:
        room.entered = True


def _solved_it(t):
    _looked_in(t)
    t.level.works[0].worked += t.catalogue.themed_rooms[ROOM].mechanisms


def _cleared_it(t):
    _looked_in(t)
    t.level.monsters.clear()


@pytest.mark.parametrize(
    ("name", "doings", "greets"),
    [
        (ROOM, _looked_in, True),
        (ROOM, _solved_it, False),
        ("magpies-nest", _looked_in, True),
        ("magpies-nest", _cleared_it, False),
    ],
)
def test_a_room_in_bones_keeps_its_greeting_only_while_that_is_true(name, doings, greets):
    s = finder(USUAL, dict([left(USUAL, name, doings=doings)]), ITS_FLOOR, with_the_room_on(3))
    (room,) = [each for each in s.level.rooms if each.theme == name]
    s.level.monsters.clear()
    floor = [spot for spot in room.spots() if s.level.terrain[spot] == Terrain.FLOOR]
    stand(s, next(spot for spot in floor if spot + 1 in floor))
    room.entered = False
    said = s.keys("l").said
    assert (catalogue.load().themed_rooms[name].greeting in said) == greets
    assert ("Somebody has been here" in said) != greets
