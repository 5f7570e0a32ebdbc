"""Generated levels and the shape of the dungeon."""

from collections import Counter
from statistics import mean

import pytest

from palehorse.content import catalogue
from palehorse.content.reading import ContentError
from palehorse.content.rulesets import CLASSIC, DEFAULT
from palehorse.content.schema.places import SpecialLevel
from palehorse.content.terrain import OPEN, Terrain
from palehorse.dice import SeededDice
from palehorse.engine.game import Game
from palehorse.engine.new_game import Setup
from palehorse.levelgen import special, walls
from palehorse.levelgen.build import build_level
from palehorse.rules.core import items, movement
from palehorse.rules.making import items as new_items
from palehorse.rules.making import monsters
from palehorse.rules.queries.places import ground
from palehorse.state import codec
from palehorse.state.geometry import INNER_SPOTS
from palehorse.state.level import Level
from palehorse.state.place import Place
from support.scenes import ROOM, Scene, scene

DOORS = (Terrain.CLOSED_DOOR, Terrain.SECRET_DOOR, Terrain.SECRET_CORRIDOR)


def built(seed, *places, riders=DEFAULT):
    t = Game.start(Setup(seed, riders=riders))[0].context()
    for plan in t.world.plan.values():
        plan.specials.clear()
    for branch, floor in places:
        floors = len(t.world.plan[branch].makers)
        build_level(t, Place(branch, floor if floor > 0 else floors + floor))
        yield t.level


@pytest.fixture(scope="module")
def ordinary():
    """NetHack's own levels, with no special room and no vault."""
    places = [("dungeon", n) for n in (5, 6, 7)]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("palehorse.levelgen.lairs.choose", lambda t: None)
        patch.setattr("palehorse.levelgen.vaults.dig", lambda t, sites: None)
        return [level for seed in range(90) for level in built(seed, *places, riders=CLASSIC)]


def walkable(level, spot):
    terrain = level.terrain[spot]
    return (OPEN[terrain] or terrain in DOORS) and terrain not in (Terrain.WATER, Terrain.LAVA)


@pytest.mark.parametrize("seed", range(12))
def test_every_generated_level_is_connected_without_diagonal_steps(seed):
    places = [*(("dungeon", n) for n in (1, 2, 9, 15, -1)), ("mines", 1)]
    places += [("gehennom", n) for n in range(2, 8)]
    for level in built(seed, *places):
        reached = walls.region(next(iter(level.stairs)), lambda s, lv=level: walkable(lv, s))
        vault = level.vault.spots() if level.vault else ()
        cut_off = {spot for spot in INNER_SPOTS if walkable(level, spot)} - {*reached, *vault}
        for closet in level.unstaged(sorted(cut_off)):  # a staged room may have cells and islands
            assert level.terrain[closet] == Terrain.CORRIDOR
            assert "scroll of teleportation" in [item.kind for item in level.piles[closet]]


def test_the_dungeon_has_the_shape_that_its_data_gives():
    plans = [Game.start(Setup(seed))[0].world.plan for seed in range(60)]
    assert {len(plan["dungeon"].makers) for plan in plans} == {25, 26, 27, 28, 29}
    assert {plan["mines"].entered_from.floor for plan in plans} == {2, 3, 4}
    assert {len(plan["mines"].makers) for plan in plans} == {8, 9}


def test_stairs_join_up_between_floors_and_branches():
    t = Game.start(Setup(3))[0].context()
    fork = t.world.plan["mines"].entered_from
    above, mines = built(3, ("dungeon", fork.floor), ("mines", 1))
    assert Place("mines", 1) in above.stairs.values() and fork in mines.stairs.values()
    assert len(above.stairs) == 3 and mines.depth == above.depth + 1


def layout(level):
    traps = {spot: trap.kind for spot, trap in level.traps.items()}
    return bytes(level.terrain), bytes(level.lit), level.stairs, traps


def test_a_layout_does_not_depend_on_the_order_of_visits_or_the_heros_level():
    def visit(keys):
        s = Scene(Game.start(Setup(5, mode="debug"))[0], {}).give("invulnerable").give("levitation")
        return layout(s.keys(keys).level)

    assert visit("\x1616\n") == visit("#levelchange\n20\n\x16mines\n\x161\n\x169\n\x1616\n")


def test_a_level_is_as_it_was_left():
    s = scene(at_hero="down-stairs", carrying=["apple"]).keys("da")
    terrain = bytes(s.level.terrain)
    s.keys(">").reload()
    s.level.stairs[s.you.spot] = Place("dungeon", 3)
    s.keys("<")
    assert bytes(s.level.terrain) == terrain and s.pile("@") == ["apple"]


def test_what_falls_to_a_level_that_is_packed_full_waits_or_lands_under_someone():
    s = scene(ROOM.replace(".@.", "x@."), at_hero="down-stairs", x="newt", carrying=["apple"])
    s.freeze().keys(">")
    t = s.game.context()
    s.level.traps.clear()
    for spot in ground.vacancies(t, s.you):
        monsters.summon(t, "brown mold", spot)
    s.freeze().keys("<")
    t = s.game.context()
    below, newt = s.level.stairs[s.you.spot], s.monster("newt")
    movement.send_away(t, newt, below)
    s.world.fallen[below.key] = [apple := items.take(t, s.you, s.item("a"))]
    s.game.checkpoint()
    assert s.keys(">").level.place == below and not s.world.faults
    assert [who.id for who in s.world.migrants[below.key]] == [newt.id]
    assert any(item.id == apple.id for pile in s.level.piles.values() for item in pile)


def test_a_hostile_follower_comes_down_the_stairs_and_a_jackal_does_not():
    s = scene(ROOM.replace(".@.", "x@y"), at_hero="down-stairs", x="troll", y="jackal")
    ids = {who.form: who.id for who in s.level.monsters.values()}
    below = {who.id for who in s.keys(">").level.monsters.values()}
    assert ids["troll"] in below and ids["jackal"] not in below


def per_room(levels, count):
    return sum(map(count, levels)) / sum(len(level.rooms) for level in levels)


def things(level, *kinds):
    return sum(item.kind in kinds for pile in level.piles.values() for item in pile)


@pytest.mark.parametrize(
    ("count", "rate"),
    [
        (lambda level: len(level.monsters), 1 / 3),
        (lambda level: things(level, "gold piece"), 1 / 3),
        (lambda level: things(level, "statue"), 1 / 20),
        (lambda level: level.terrain.count(Terrain.FOUNTAIN), 1 / 10),
        (lambda level: level.terrain.count(Terrain.SINK), 1 / 60),
        (lambda level: level.terrain.count(Terrain.ALTAR), 1 / 60),
        (lambda level: level.terrain.count(Terrain.GRAVE), 1 / 68),
        (lambda level: sum(level.room_at(spot) is not None for spot in level.traps), 1 / 6.3),
    ],
    ids=["monsters", "gold", "statues", "fountains", "sinks", "altars", "graves", "traps"],
)
def test_rooms_are_stocked_at_the_published_rates(ordinary, count, rate):
    rooms = sum(len(level.rooms) for level in ordinary)
    assert per_room(ordinary, count) == pytest.approx(rate, abs=3.5 * (rate / rooms) ** 0.5)


def test_loose_objects_and_boxes_come_at_the_published_rates(ordinary):
    def loose(level):
        piles = [pile for spot, pile in level.piles.items() if level.room_at(spot)]
        fixed = ("gold piece", "statue", "boulder")
        return sum(item.kind not in fixed for pile in piles for item in pile)

    # An object in a third of rooms with a quarter more, and two boxes in five levels.
    boxes = 0.4 / mean(len(level.rooms) for level in ordinary)
    assert per_room(ordinary, loose) == pytest.approx(5 / 12 + boxes, abs=0.08)


def test_an_eighth_of_doors_are_secret_and_most_of_the_rest_are_empty(ordinary):
    doors = Counter(
        level.terrain[spot]
        for level in ordinary
        for room in level.rooms
        for spot in room.spots(margin=1)
        if spot not in room and level.terrain[spot] != Terrain.WALL
        if sum(
            level.terrain[spot + step] in (Terrain.CORRIDOR, Terrain.SECRET_CORRIDOR)
            for step in (-81, -80, -79, -1, 1, 79, 80, 81)
        )
        > 1
    )
    secret = doors[Terrain.SECRET_DOOR]
    assert secret / doors.total() == pytest.approx(1 / 8, abs=0.025)
    assert doors[Terrain.DOORWAY] / (doors.total() - secret) == pytest.approx(2 / 3, abs=0.04)


def test_rooms_are_lit_near_the_top_and_often_dark_deep_down():
    def lit(floor):
        levels = [level for seed in range(25) for level in built(seed, ("dungeon", floor))]
        return per_room(
            levels, lambda level: sum(level.lit[room.spots()[0]] for room in level.rooms)
        )

    assert lit(2) > 0.95 and lit(19) == pytest.approx(0.5, abs=0.12)


def test_no_trap_or_monster_is_out_of_its_depth():
    for level in (level for seed in range(40) for level in built(seed, ("dungeon", 1))):
        drawn = {spot for room in level.rooms if room.theme for spot in room.spots(margin=1)}
        traps = {trap.kind for spot, trap in level.traps.items() if spot not in drawn}
        forms = {who.form for spot, who in level.monsters.items() if spot not in drawn}
        assert not traps & {"spiked pit", "web", "fire trap"}
        assert all(catalogue.load().species[form].difficulty <= 1 for form in forms)


def test_random_monsters_cover_every_difficulty_that_the_dungeon_reaches():
    difficulties = {s.difficulty for s in catalogue.load().species.values() if s.frequency}
    assert set(range(1, 14)) | {15, 18, 20, 22} <= difficulties


def test_a_dark_room_shows_only_what_is_adjacent_and_the_map_is_remembered():
    s = scene("--------\n|@1.2.3|\n--------", lit=False, **{"2": "apple"})
    assert (s.symbol("1"), s.symbol("2")) == (".", " ")
    assert s.keys("llhh").symbol("2") == "%" and s.symbol("3") == " "


def test_a_lit_rooms_walls_are_not_seen_from_the_dark_outside():
    s = scene("-------------\n|@....1.....|\n-------------", lit=False, **{"1": "wall"})
    s.level.lit[s.at("1") : s.at("1") + 6] = b"\1" * 6
    s.level.changed()
    assert s.keys("s").symbol("1") == " "
    assert s.keys("llll").symbol("1") == "|"


def test_saving_changes_nothing_about_a_level():
    for level in built(1, ("dungeon", 12), ("mines", 0), ("dungeon", 0)):
        assert codec.encode(codec.decode_level(codec.encode(level))) == codec.encode(level)


@pytest.mark.parametrize(
    ("picture", "complaint"),
    [("-?-", "not in the legend"), ("-" * 81, "larger"), ("-B-", "no moat")],
)
def test_a_mistake_in_a_map_is_named(picture, complaint):
    design = SpecialLevel(name="draft", map=picture)
    with pytest.raises(ContentError, match=complaint):
        special.draw(SeededDice(0), Level(Place("dungeon", 1), 1), design)


def test_no_egg_that_is_found_would_hatch_out_of_its_depth():
    t = scene(depth=3).game.context()
    assert {new_items.make(t, "egg").species for _ in range(60)} == {""}
    t = scene(depth=14, xl=10).game.context()
    assert len({new_items.make(t, "egg").species for _ in range(60)}) > 3
