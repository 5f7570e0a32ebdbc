"""The Rogue level: its layout, its look and its rules."""

from collections import Counter

import pytest

from palehorse.content.terrain import Terrain
from palehorse.gym.grids import MapGrids
from palehorse.levelgen import walls
from palehorse.rules.making import monsters
from palehorse.state.geometry import HEIGHT, WIDTH
from support.places import drawn, things
from support.scenes import AHEAD, BESIDE, ESC, scene

OLD = {"flags": ["primitive"]}
DOORWAY = """
    -------
    |..|..|
    |..d..|
    |.@|x.|
    -------"""
PASSED = {Terrain.FLOOR, Terrain.DOORWAY, Terrain.CORRIDOR, Terrain.UP_STAIRS, Terrain.DOWN_STAIRS}
PASSED |= {Terrain.SECRET_DOOR, Terrain.SECRET_CORRIDOR}


@pytest.mark.parametrize(
    "seed", [*range(4), *(pytest.param(n, marks=pytest.mark.soak) for n in range(4, 99))]
)
def test_it_is_a_grid_of_bare_rooms_that_are_all_joined(seed):
    level = drawn("rogue", seed).level
    assert 15 <= level.depth <= 18 and 2 <= len(level.rooms) <= 9 and level.vault is None
    assert set(level.terrain) <= {*PASSED, Terrain.STONE, Terrain.WALL}
    for room in level.rooms:
        assert room.is_ordinary and 1 <= room.right - room.left <= 22
        assert 1 <= room.bottom - room.top <= 3
    reached = walls.region(min(level.stairs), lambda spot: level.terrain[spot] in PASSED)
    assert sorted(reached) == walls.squares_of(level, PASSED)
    assert not {"chest", "large box"} & {item.kind for item in things(level)}


def test_a_ghost_sleeps_on_the_old_starting_kit():
    level = drawn("rogue").level
    ghost = next(who for who in level.monsters.values() if who.form == "ghost")
    pile = Counter({item.kind: item.quantity for item in level.piles[ghost.spot]})
    assert "asleep" in ghost.intrinsics and pile["bow"] and 25 <= pile["arrow"] <= 34
    assert pile["mace"] + pile["two-handed sword"] and pile["ring mail"] + pile["plate mail"]


def test_only_capital_letters_arise_and_they_have_no_gear():
    t = scene(depth=16, xl=14, **OLD).game.context()
    born = [monsters.create(t, monsters.random_species(t)) for _ in range(60)]
    assert all(t.species(who).symbol.isupper() and not who.pack for who in born)


def test_a_kill_leaves_nothing():
    s = scene(BESIDE, x="horse", **OLD).freeze().toughen(1).load(lands=True)
    assert "You kill" in s.keys("Fl").said and s.floor == []


@pytest.mark.parametrize(
    ("thing", "symbol"),
    [
        ("ring mail", "]"),
        ("apple", ":"),
        ("amulet of ESP", ","),
        ("9 gold pieces", "*"),
        ("doorway", "+"),
    ],
)
def test_things_have_their_old_symbols(thing, symbol):
    assert scene(AHEAD, x=thing, **OLD).keys(ESC).symbol("x") == symbol


def test_it_is_drawn_without_colour_and_the_next_level_with():
    def colours(s):
        rows = s.interface.screen().cells[1 : HEIGHT + 1]
        return {cell.colour for row in rows for cell in row if cell.symbol != " "}

    s = scene(mode="debug", hp=2000).keys(f"#wizlevelport\nrogue\n{ESC}#wizmap\n{ESC}")
    assert colours(s) == {"gray"} and s.screen.count("%") >= 1 and ">" not in s.screen
    stairs = s.level.terrain.index(Terrain.DOWN_STAIRS)
    assert s.game.view.chart.landmarks(">") == [stairs]
    assert "the Rogue level" in s.keys("\x0f").screen
    assert len(colours(s.keys(f"{ESC}#wizlevelport\n2\n{ESC}"))) > 1


def test_an_agent_sees_the_old_symbols_without_colour_under_the_usual_numbers():
    def observed(**details):
        s, grids = scene(AHEAD, x="9 gold pieces", **details).keys(ESC), MapGrids(())
        grids.show(s.game.view.chart.layers())
        at = divmod(s.at("x"), WIDTH)
        return chr(grids.chars[at]), grids.colours[at], grids.numbers[at]

    assert observed(**OLD) == ("*", 7, observed()[2])


@pytest.mark.parametrize("flags", [[], ["primitive"]])
def test_an_empty_doorway_bars_diagonal_steps_to_hero_and_monster(flags):
    s = scene(DOORWAY, d="doorway", x="floor", flags=flags)
    assert (s.keys("u").you.spot == s.at("d")) == (not flags)
    s = scene(DOORWAY, d="doorway", x="human zombie", flags=flags)
    s.until("s", lambda s: s.monster().spot != s.at("x"))
    assert (s.monster().spot == s.at("d")) == (not flags)


def test_travel_goes_straight_through_a_doorway():
    s = scene(DOORWAY.replace("x", ">"), d="doorway", mode="debug", **OLD)
    assert s.level.terrain[s.keys("#wizmap\n_>.").you.spot] == Terrain.DOWN_STAIRS


def test_a_secret_door_hides_only_a_doorway_and_locking_hides_it_again():
    s = scene(BESIDE, x="secret-door", carrying=["wand of locking"], **OLD)
    assert (
        s.until("s", lambda s: s.terrain("x") != Terrain.SECRET_DOOR).terrain("x")
        == Terrain.DOORWAY
    )
    assert s.keys("zal").terrain("x") == Terrain.SECRET_DOOR


@pytest.mark.parametrize("flags", [[], ["primitive"]])
def test_monsters_do_not_dig_there(flags):
    s = scene(DOORWAY.replace("d", "|"), x="rock mole", flags=flags)
    walls_before = s.level.terrain.count(Terrain.WALL)
    assert (s.keys("s" * 30).level.terrain.count(Terrain.WALL) == walls_before) == bool(flags)
