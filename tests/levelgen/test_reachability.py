"""Every way on, and everything that the game cannot be won without, can be got to."""

import pytest

from palehorse.content.terrain import LIQUIDS, OPEN, Terrain
from palehorse.engine.game import Game
from palehorse.engine.new_game import Setup
from palehorse.levelgen import walls
from palehorse.levelgen.build import build_level
from palehorse.rules.queries import objects
from palehorse.rules.queries.places import depths
from palehorse.rules.terrain import digging
from palehorse.state.geometry import INSIDE
from palehorse.state.place import Place

OPENED = (Terrain.CLOSED_DOOR, Terrain.SECRET_DOOR, Terrain.SECRET_CORRIDOR)
NEEDED = {"Amulet of Yendor", "Bell of Opening", "Book of the Dead", "Candelabrum of Invocation"}
CROSSED = ("medusa", "castle", "false-tower", "wizard-top", "water", "lonely", "tower-of-dark")
"""Levels that are meant to need a way over water. The rest are crossed on foot."""
DUG = ("earth", "false-tower", "wizard-top")


def can_pass(t, spot, name):
    terrain = t.level.terrain[spot]
    if terrain in LIQUIDS or terrain == Terrain.RAISED_BRIDGE:
        # A swamp's pools are chequered, so it is crossed diagonally.
        return name.startswith(CROSSED) or any(
            r.lair == "swamp" and spot in r for r in t.level.rooms
        )
    if not name and t.level.has_corridors and t.level.has_boulder(spot):
        return False
    dug = name.startswith(DUG) and INSIDE[spot] and digging.is_diggable(t, spot)
    return OPEN[terrain] or terrain in OPENED or dug


def goals(t):
    """Each square that matters, and the level it leads to or the object that is there."""
    level = t.level
    found = [
        *level.stairs.items(),
        *((s, x.leads_to) for s, x in level.traps.items() if x.leads_to),
    ]
    heaps = [*level.piles.items(), *((spot, who.pack) for spot, who in level.monsters.items())]
    for spot, heap in heaps:
        found += [
            (spot, i.kind) for i in objects.nested(heap) if i.kind in NEEDED or i.ownership.feat
        ]
    if depths.branch(t).name == "dungeon" and not depths.floors_below(t):
        found += [(s, depths.below(t)) for s, x in level.traps.items() if x.kind == "trap door"]
    return found + [(spot, "high altar") for spot, f in level.fixtures.items() if f.high]


def survey(t, place):
    build_level(t, place)
    level, found = t.level, goals(t)
    name = t.world.plan[place.branch].specials.get(place.floor, "")
    squares = [spot for spot, _ in found] + level.landing + level.landing_from_below
    for inside in (False, True):
        side = [spot for spot in squares if level.is_in_keep(spot) == inside]
        side = [spot for spot in side if not (level.vault and spot in level.vault)]
        reached = walls.region(side[0], lambda spot: can_pass(t, spot, name)) if side else []
        assert set(side) <= set(reached), (place, name)
    return [what for _, what in found]


@pytest.mark.parametrize(
    "seed", [*range(4), *(pytest.param(n, marks=pytest.mark.soak) for n in range(4, 200))]
)
def test_the_whole_dungeon_can_be_walked(seed):
    t = Game.start(Setup(seed))[0].context()
    places, found = [Place("dungeon", 1), depths.way_out(t)], set()
    for place in places:
        for what in survey(t, place):
            found.add(what)
            if isinstance(what, Place) and what not in places:
                places.append(what)
    optional = ("ether", "ludios")
    floors = sum(len(plan.makers) for name, plan in t.world.plan.items() if name not in optional)
    assert sum(place.branch not in optional for place in places) == floors
    assert found >= NEEDED | {"luckstone", "high altar"}
