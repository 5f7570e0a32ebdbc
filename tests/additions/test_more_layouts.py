"""The shorter Gehennom, and the other layouts of the places that every hero passes."""

from collections import Counter

import pytest

from palehorse.content import catalogue, rulesets
from palehorse.content.terrain import LIQUIDS, OPEN, Terrain
from palehorse.dice import SeededDice
from palehorse.levelgen import crossing, walls
from palehorse.levelgen.plan import plan_dungeon
from palehorse.rules.queries.places import depths
from palehorse.state.geometry import INNER_SPOTS, around
from support.journeys import DIRECTIONS, new_game
from support.places import drawn, emptied, stand, things, visit
from support.scenes import ESC

USUAL, CLASSIC = (catalogue.load(each) for each in (rulesets.USUAL, rulesets.CLASSIC))
NEW = [
    name
    for branch in ("dungeon", "gehennom", "vlad")
    for name in USUAL.branches[branch].drawn
    if name not in CLASSIC.levels
]
DOORS = (Terrain.CLOSED_DOOR, Terrain.SECRET_DOOR)


def plans(content, games):
    return [plan_dungeon(SeededDice(n), content, content.roles["Wizard"]) for n in range(games)]


@pytest.fixture(scope="module")
def games():
    return plans(USUAL, 60)


def test_gehennom_is_a_third_shorter_and_has_from_four_to_six_fillers(games):
    hells = [game["gehennom"] for game in games]
    assert {len(hell.makers) for hell in hells} == {14, 15, 16}
    assert {len(hell.makers) - len(hell.specials) for hell in hells} == {4, 5, 6}
    assert all(len(hell.makers) - 1 not in hell.specials for hell in hells)
    assert all(game["vlad"].entered_from.floor not in game["gehennom"].specials for game in games)


def test_the_classic_gehennom_keeps_its_length():
    assert all(20 <= len(game["gehennom"].makers) <= 24 for game in plans(CLASSIC, 10))


def test_every_layout_comes_up_under_the_name_that_its_place_has_always_had(games):
    (classic,) = plans(CLASSIC, 1)
    for branch in ("gehennom", "vlad"):
        assert all(game[branch].names.keys() == classic[branch].names.keys() for game in games)
    assert all("castle" in game["dungeon"].names for game in games)
    met = {name for game in games for plan in game.values() for name in plan.specials.values()}
    assert met >= set(NEW)


@pytest.mark.parametrize(
    ("landmark", "layout", "label"),
    [
        ("castle", "castle-2", "the Castle"),
        ("orcus", "orcus-2", "Orcus's town"),
        ("false-tower-2", "false-towers", "the false towers"),
    ],
)
def test_a_landmarks_name_leads_to_its_other_layout(landmark, layout, label):
    s = new_game(1, mode="debug").give("invulnerable")
    place = depths.named_places(s.game.context())[landmark]
    s.world.plan[place.branch].specials[place.floor] = layout
    assert label in s.keys(f"#wizlevelport\n{landmark}\n{ESC}\x0f").screen


def test_the_planes_are_as_hard_as_under_the_longer_gehennom():
    t = drawn("air")
    floors = depths.floors_in(t, "dungeon") + depths.floors_in(t, "gehennom")
    assert depths.difficulty(t) == floors + (22 - 15) + t.you.level // 2


@pytest.mark.parametrize(
    ("name", "monsters", "goods", "rooms"),
    [
        ("castle-2", {"soldier": 16, "lieutenant": 1, "giant eel": 4}, {}, {"barracks": 2}),
        ("valley-2", {"ghost": 6, "aligned priest": 1}, {"corpse": 22}, {"morgue": 3, "temple": 1}),
        ("asmodeus-2", {"Asmodeus": 1, "ice devil": 2}, {"wand of cold": 1, "ice box": 1}, {}),
        ("baalzebub-2", {"Baalzebub": 1, "ghost": 1, "horned devil": 1}, {}, {}),
        ("juiblex-2", {"Juiblex": 1, "lemure": 1, "giant mimic": 3}, {}, {}),
        ("orcus-2", {"Orcus": 1, "shade": 6}, {"wand of death": 1}, {"morgue": 1, "shop": 2}),
        ("vlad-bottom-2", {}, {"lock pick": 1, "elven cloak": 1, "blindfold": 1}, {}),
        ("vlad-middle-2", {"winter wolf": 1}, {"amulet of life saving": 1}, {}),
        ("vlad-top-2", {"Vlad the Impaler": 1}, {"Candelabrum of Invocation": 1, "chest": 7}, {}),
        ("false-towers", {"kraken": 2, "vampire lord": 2}, {}, {}),
    ],
)
def test_it_holds_what_the_first_layout_does(name, monsters, goods, rooms):
    level = drawn(name).level
    assert Counter(monsters) <= Counter(
        who.true_form or who.form for who in level.monsters.values()
    )
    assert Counter(goods) <= Counter(item.kind for item in things(level))
    kinds = Counter("temple" if r.temple else "shop" if r.trade else r.lair for r in level.rooms)
    assert Counter(rooms) <= kinds


def test_the_second_castle_has_the_wand_the_stores_and_the_trap_doors():
    t = drawn("castle-2")
    level = t.level
    (tower,) = (spot for spot, words in level.engravings.items() if words.text == "Elbereth")
    assert "wand of wishing" in [item.kind for item in level.piles[tower][0].contents]
    lying = Counter(t.kind(item).category for pile in level.piles.values() for item in pile)
    assert all(lying[category] >= 14 for category in ("armor", "weapon", "gem", "food"))
    assert [trap.kind for trap in level.traps.values()].count("trap door") == 5
    assert Terrain.DOWN_STAIRS not in level.terrain and level.is_hard(tower)


def test_the_tune_lets_a_hero_on_foot_into_all_of_the_second_castle():
    s = emptied(visit("castle-2", carrying=["tooled horn"]))
    gate, stairs = s.level.terrain.index(Terrain.RAISED_BRIDGE), s.you.spot
    assert gate + 1 not in on_foot(s.level, stairs)
    stand(s, gate - 2).keys(f"aan{s.world.tune}\n")
    assert set(on_foot(s.level, stairs)) == set(dry_ground(s.level))


def dry_ground(level):
    terrain = level.terrain
    return [
        s
        for s in INNER_SPOTS
        if (OPEN[terrain[s]] and terrain[s] not in LIQUIDS) or terrain[s] in DOORS
    ]


def on_foot(level, start):
    return walls.region(start, set(dry_ground(level)).__contains__)


def test_on_foot_the_second_valley_is_crossed_through_each_of_its_morgues():
    level = drawn("valley-2").level
    up, down = level.stairs
    for morgue in (room for room in level.rooms if room.lair):
        ground, reached = {spot for spot in dry_ground(level) if spot not in morgue} - {up}, [up]
        for spot in reached:
            reached += ground.intersection(around(spot))
            ground.difference_update(around(spot))
        assert down not in reached


def test_either_false_tower_may_have_the_portal_and_the_other_has_the_amulet():
    portals = set()
    for seed in range(8):
        s = emptied(visit("false-towers", seed=seed))
        (portal,) = (spot for spot, trap in s.level.traps.items() if trap.leads_to)
        portals.add(portal)
        other = portal + (22 if portal % 80 < 40 else -22)
        assert [s.game.context().kind(item).category for item in s.level.piles[other]] == ["amulet"]
    assert len(portals) == 2
    stand(s, portal - 80).keys(DIRECTIONS[80])
    assert s.level.is_in_keep(s.you.spot)


def check_crossing(name, seed):
    t = drawn(name, seed)
    assert crossing.cut_off(t, may_dig=False) == []
    if not USUAL.levels[name].takes:
        assert set(on_foot(t.level, next(iter(t.level.stairs)))) == set(dry_ground(t.level))


@pytest.mark.parametrize("name", NEW)
def test_all_of_it_is_walked_without_digging_or_squeezing(name):
    check_crossing(name, 1)


@pytest.mark.soak
@pytest.mark.parametrize("name", NEW)
def test_it_is_so_in_every_game(name):
    for seed in range(2, 200):
        check_crossing(name, seed)
