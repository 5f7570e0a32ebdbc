"""Going up and down."""

from palehorse.content.grammar import capital
from palehorse.content.terrain import Terrain
from palehorse.rules.actions.moving import walking
from palehorse.rules.context import Context, LevelChange, Refused
from palehorse.rules.core import death, status
from palehorse.rules.queries import load, objects
from palehorse.rules.queries.places import depths, ground
from palehorse.rules.queries.traits import has, is_helpless
from palehorse.rules.queries.words import names
from palehorse.rules.quest import leader
from palehorse.rules.traps import holding, holes
from palehorse.rules.upkeep import harassment


def go_down(t: Context) -> None:
    you, level = t.you, t.level
    if has(t, you, "lands-at-will") and status.end(t, you, "levitation"):
        return
    if has(t, you, "levitation"):
        raise Refused(f"You are floating high above the {ground.surface(t, you.spot)}.")
    if trap := holes.way_down(t):
        if _can_set_off(t):
            holes.descend(t, trap)
    elif level.terrain[you.spot] == Terrain.DOWN_STAIRS:
        _take_stairs(t)
    else:
        raise Refused("You can't go down here.")


def go_up(t: Context) -> None:
    if t.you.trapped:
        holding.struggle(t, 0)
    elif t.level.terrain[t.you.spot] != Terrain.UP_STAIRS:
        raise Refused("You can't go up here.")
    elif t.hero.burden > load.BURDENED:
        raise Refused("Your load is too heavy to climb the stairs.")
    else:
        _take_stairs(t)


def _can_set_off(t: Context) -> bool:
    if t.you.mount and is_helpless(t, t.you.mount):
        raise Refused(f"{capital(names.your(t, t.you.mount))} will not move.")
    return walking.pull_free(t)


def _take_stairs(t: Context) -> None:
    if not _can_set_off(t):
        return
    place = t.level.stairs[t.you.spot]
    if place is None and objects.has_amulet(t, t.you):
        place = depths.way_out(t)
    if place is not None:
        leader.refuse_descent(t, place)
        if not harassment.holds_back(t, place):
            t.level_change = LevelChange(place, "stairs")
    elif t.confirm("Beware, there will be no return! Still climb?"):
        death.end_game(t, "escaped", "escaped")
    else:
        raise Refused
