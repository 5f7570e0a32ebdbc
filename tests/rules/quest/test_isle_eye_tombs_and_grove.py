"""What is particular to the levels of the Knight, the Monk, the Priest and the Ranger."""

import re

import pytest

from palehorse.content.terrain import LIQUIDS, OPEN, Terrain
from palehorse.levelgen import walls
from palehorse.levelgen.build import build_level
from palehorse.state.geometry import STEPS, X, Y, spot_at
from palehorse.state.place import Place
from support import wayfaring as way
from support.places import drawn, emptied, stand, visit
from support.questing import pilgrim
from support.scenes import ESC

KNIGHTS_MOVES = {spot_at(2, 1): "ln", spot_at(2, -1): "lu"}


def walkable(level, start, avoiding=(), secrets=True):
    doors = (Terrain.CLOSED_DOOR, *[Terrain.SECRET_DOOR] * secrets)

    def is_passable(spot):
        terrain = level.terrain[spot]
        dry = OPEN[terrain] and terrain not in LIQUIDS and terrain != Terrain.BARS
        return spot not in avoiding and (dry or terrain in doors)

    return set(walls.region(start, is_passable))


def only(level, terrain):
    (spot,) = walls.squares_of(level, [terrain])
    return spot


def written(level, words):
    return next(spot for spot, each in level.engravings.items() if words in each.text)


def traps(level, kind):
    return {spot for spot, trap in level.traps.items() if trap.kind == kind}


def test_merlin_is_stone_in_his_tower_and_the_siege_perilous_burns():
    s = emptied(visit("camelot"))
    statue = next(spot for spot, pile in s.level.piles.items() if pile[0].name == "Merlin")
    assert "statue of a wizard named Merlin" in stand(s, statue).keys(":").said
    stand(s, written(s.level, "Not this one") - 1).keys("l")
    assert s.lost and s.level.traps[s.you.spot].kind == "fire trap"


def test_a_knight_can_jump_from_stone_to_stone_to_the_isle_of_glass():
    s = emptied(visit("isle-of-glass"))
    stand(s, written(s.level, "Two and one"))
    while s.level.terrain[s.you.spot] != Terrain.ICE:
        ahead = {s.you.spot + step: keys for step, keys in KNIGHTS_MOVES.items()}
        stone = next(spot for spot in ahead if s.level.terrain[spot] not in LIQUIDS)
        assert s.keys(f"#jump\n{ahead[stone]}.{ESC}").you.spot == stone, s.screen


def test_the_only_gap_in_the_isles_magic_traps_is_by_the_thorn():
    level = drawn("isle-of-glass").level
    ring, start = traps(level, "magic trap"), only(level, Terrain.UP_STAIRS)
    altar, thorn = only(level, Terrain.ALTAR), written(level, "it took root")
    assert len(ring) == 45 and altar in walkable(level, start, ring)
    assert altar not in walkable(level, start, ring | {thorn})


@pytest.mark.parametrize("seed", range(3))
def test_one_way_into_kaens_eye_is_free_of_fire(seed):
    level = drawn("open-eye", seed).level
    altar = only(level, Terrain.ALTAR)
    reached = walkable(level, only(level, Terrain.UP_STAIRS), traps(level, "fire trap"))
    assert any(abs(X[spot] - X[altar]) < 8 and abs(Y[spot] - Y[altar]) < 4 for spot in reached)


def test_only_the_door_behind_nalzoks_altar_avoids_the_morgues():
    t = drawn("house-of-answers")
    level = t.level
    morgues = [room for room in level.rooms if room.lair == "morgue"]
    dead = {spot for room in morgues for spot in room.spots()}
    up, down = only(level, Terrain.UP_STAIRS), only(level, Terrain.DOWN_STAIRS)
    assert len(morgues) == 4 and down in walkable(level, up, secrets=False)
    assert down in walkable(level, up, dead) - walkable(level, up, dead, secrets=False)
    priest = next(who for who in level.monsters.values() if who.shrine)
    assert (priest.god, priest.attitude) == ("unaligned", "hostile")


@pytest.mark.parametrize(("floor", "morgues"), [(1, 0), (2, 2), (4, 3)])
def test_the_priests_quest_is_one_graveyard_with_more_morgues_further_down(floor, morgues):
    t = pilgrim("Priest").game.context()
    build_level(t, Place("priest-quest", floor))
    assert "graveyard" in t.level.flags
    assert sum(room.lair == "morgue" for room in t.level.rooms) == morgues


def test_the_maze_goes_round_orions_sleeping_minotaur():
    s = visit("orions-grove")
    minotaur, orion = s.monster("minotaur"), s.monster("Orion")
    beside = {minotaur.spot + step for step in STEPS}
    assert s.has("asleep", minotaur)
    assert orion.spot in walkable(s.level, way.portal(s), beside)


def test_the_notes_in_the_wumpuss_caves_are_true():
    s = visit("wumpus-cave")
    level = s.level
    tunnels = set(walls.squares_of(level, [Terrain.CORRIDOR]))
    notes = {spot: each.text for spot, each in level.engravings.items()}
    numbers = {spot: [int(n) for n in re.findall(r"\d+", text)] for spot, text in notes.items()}
    caves = {numbers[spot][0]: walkable(level, spot, tunnels) for spot in notes}
    hazards = {
        "draught": traps(level, "spiked pit"),
        "Wings": traps(level, "teleportation trap"),
        "stink": {s.monster("wumpus").spot},
    }
    assert len(caves) == 20 and hazards["stink"] == {only(level, Terrain.DOWN_STAIRS)}
    for spot, (own, *ways) in numbers.items():
        others = {each for n, cave in caves.items() if n != own for each in cave}
        edge = {each + step for each in walkable(level, spot, others) for step in STEPS}
        next_door = [n for n, cave in sorted(caves.items()) if n != own and cave & edge]
        assert len(next_door) == 3 and ways in ([], next_door), notes[spot]
        for warning, where in hazards.items():
            assert (warning in notes[spot]) == any(caves[n] & where for n in next_door), own


@pytest.mark.parametrize(
    ("name", "nemesis", "threshold"),
    [
        ("dragons-barrow", "Ixoth", "Tried the throat"),
        ("open-eye", "Master Kaen", "What closes"),
        ("listening-pit", "Nalzok", "raise your voice"),
        ("scorpions-nest", "Scorpius", "Hind, hare"),
    ],
)
def test_a_nemesis_is_not_roused_from_the_threshold_of_his_lair(name, nemesis, threshold):
    s = visit(name, hp=2000)
    who, seat = s.monster(nemesis), s.monster(nemesis).spot
    stand(s, written(s.level, threshold)).keys(f"s{ESC}" * 8)
    assert who.spot == seat and "nemesis" not in s.world.quest.told
