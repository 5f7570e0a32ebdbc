"""Closets, boulders in corridors, and the dead who lie on traps."""

import pytest

from palehorse.content.terms import CURSED
from palehorse.content.terrain import OPEN, Terrain
from palehorse.levelgen import walls
from palehorse.levelgen.build import build_level
from palehorse.state.geometry import WIDTH
from palehorse.state.place import Place
from support.scenes import scene

OPENED = (Terrain.CLOSED_DOOR, Terrain.SECRET_DOOR, Terrain.SECRET_CORRIDOR)


def levels_at(depth, count):
    t = scene().game.context()
    t.world.plan["dungeon"].specials.clear()
    for seed in range(count):
        t.world.seed, t.world.births = seed, {}
        build_level(t, Place("dungeon", depth))
        yield t.level


@pytest.fixture(scope="module")
def shallow():
    return list(levels_at(1, 80))


@pytest.fixture(scope="module")
def deep():
    return list(levels_at(17, 40))


def kinds(level, spot):
    return [item.kind for item in level.piles.get(spot, [])]


def test_every_room_is_reached_without_moving_a_boulder(shallow, deep):
    assert sum(level.has_boulder(spot) for level in shallow for spot in level.piles) > 50
    for level in shallow + deep:

        def passable(spot, level=level):
            terrain = level.terrain[spot]
            return (OPEN[terrain] or terrain in OPENED) and not level.has_boulder(spot)

        reached = set(walls.region(next(iter(level.stairs)), passable))
        assert all(reached.intersection(room.spots()) for room in level.rooms)


def test_bars_show_a_closet_with_a_scroll_of_teleportation(shallow, deep):
    barred = [level for level in shallow + deep if Terrain.BARS in level.terrain]
    assert barred
    for level in barred:
        bars = level.terrain.index(Terrain.BARS)
        assert "scroll of teleportation" in kinds(level, bars - WIDTH) + kinds(level, bars + WIDTH)


def test_writing_in_the_dust_tells_what_a_trapped_closet_holds(deep):
    signs = {
        (trap.kind, level.engravings[spot + 2 * step].text)
        for level in deep
        for spot, trap in level.traps.items()
        for step in (WIDTH, -WIDTH)
        if level.terrain[spot] == Terrain.SECRET_CORRIDOR
        if level.terrain[spot + step] in OPENED and spot + 2 * step in level.engravings
    }
    assert signs - {("teleportation trap", "ad aerarium")} == {
        ("level teleporter", "ad aerarium"),
        ("trap door", "Vlad was here"),
    }


def test_a_deadly_trap_on_the_first_level_has_a_victim_with_something_cursed(shallow):
    traps = [(level, s, trap.kind) for level in shallow for s, trap in level.traps.items()]
    marked = {kind for level, spot, kind in traps if "corpse" in kinds(level, spot)}
    assert marked == {"arrow trap", "dart trap", "falling rock trap", "bear trap"}
    for level, spot, kind in traps:
        if kind in marked:
            assert CURSED in [item.blessing for item in level.piles[spot]]
            assert kind != "dart trap" or "dart" in kinds(level, spot)


def test_a_deep_trap_has_no_victim(deep):
    assert not any("corpse" in kinds(level, spot) for level in deep for spot in level.traps)
