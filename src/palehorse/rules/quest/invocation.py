"""The rite that opens the way to the Sanctum."""

from typing import Final

from palehorse.content.terms import CURSED
from palehorse.content.terrain import Terrain
from palehorse.rules.context import Context, Manner
from palehorse.rules.core import items, knowledge
from palehorse.rules.making import monsters
from palehorse.rules.queries import objects
from palehorse.rules.terrain import water
from palehorse.state import geometry
from palehorse.state.creature import Creature
from palehorse.state.geometry import INSIDE, Spot, X, Y, squared
from palehorse.state.item import Item
from palehorse.state.level import Trap

_FELT_WITHIN: Final = 25
_SEEN_WITHIN: Final = 2
_BELL_LASTS: Final = 5
_CANDLES: Final = 7
_ISLAND: Final = (3, 2)
_MOAT: Final = (5, 4)
REACH: Final = (6, 5)
"""How far across and down from the stairs each of them goes."""


def the_square(t: Context) -> Spot | None:
    return next((s for s, trap in t.level.traps.items() if trap.kind == "vibrating square"), None)


def is_on_the_square(t: Context) -> bool:
    return the_square(t) == t.you.spot


def feel_the_floor(t: Context, who: Creature, manner: Manner) -> None:
    square = the_square(t) if "inferno" in t.level.flags else None
    if square is None:
        return
    trap, distance = t.level.traps[square], squared(square, who.spot)
    if not distance:
        t.alert("You feel a strange vibration under your feet.")
    elif distance <= _FELT_WITHIN and not trap.fired:
        t.alert("The floor trembles, somewhere near.")
    trap.fired |= distance <= _FELT_WITHIN
    trap.seen |= distance <= _SEEN_WITHIN


def read_the_book(t: Context, book: Item) -> None:
    """On the square."""
    tools = {t.kind(item).use: item for item in t.you.pack if objects.tagged(t, item, "unique")}
    bell, candelabrum = tools.get("opening-bell"), tools.get("candelabrum")
    if any(item and item.blessing == CURSED for item in (book, bell, candelabrum)):
        t.say("The rite fails. Something that you have brought to it is cursed.")
    elif not (candelabrum and candelabrum.lit and candelabrum.extra.candles == _CANDLES):
        t.say("The words need more light: seven flames, in their proper holder.")
    elif not bell or t.world.turn - t.hero.lately.rang_at >= _BELL_LASTS:
        t.say("The words wait for a bell that has only just been rung.")
    else:
        _open_the_way(t)
        return
    monsters.raise_undead(t, t.you.spot)


def _open_the_way(t: Context) -> None:
    level, here = t.level, t.you.spot
    t.alert("The floor shakes, and the walls around you bend and crumble!")
    level.stairs[here] = level.traps.pop(here).leads_to
    for spot in _rectangle(here, *REACH):
        if INSIDE[spot] and spot not in level.stairs:
            _rebuild(t, spot, here)
    _face_the_rock(t, here)
    level.lit[here] = True
    level.shape(here, Terrain.DOWN_STAIRS)
    t.say("You are standing at the top of a stairwell, on an island.")
    t.world.invoked = True
    knowledge.achieve(t, "invocation")
    soon = t.world.turn + t.dice.roll(2, 6)
    t.world.harassed_at = min(t.world.harassed_at or soon, soon)


def _rectangle(centre: Spot, across: int, down: int) -> list[Spot]:
    x, y = X[centre], Y[centre]
    return list(geometry.box(x - across, y - down, x + across, y + down))


def _is_within(spot: Spot, centre: Spot, reach: tuple[int, int]) -> bool:
    return abs(X[spot] - X[centre]) <= reach[0] and abs(Y[spot] - Y[centre]) <= reach[1]


def _rebuild(t: Context, spot: Spot, centre: Spot) -> None:
    """Fire round the stairs, then an island, a moat, and a walk all round it."""
    level = t.level
    if spot in level.traps and level.traps[spot].leads_to:
        return
    level.traps.pop(spot, None)
    level.fixtures.pop(spot, None)
    level.engravings.pop(spot, None)
    while level.has_boulder(spot):
        items.lift(t, spot, level.piles[spot][-1])
    if who := level.monsters.get(spot):
        who.trapped = 0
    level.lit[spot] = True
    level.shape(spot, Terrain.FLOOR)
    if geometry.adjacent(spot, centre):
        level.traps[spot] = Trap("fire trap", seen=True)
    elif _is_within(spot, centre, _MOAT) and not _is_within(spot, centre, _ISLAND):
        water.flood(t, spot, Terrain.WATER)


def _face_the_rock(t: Context, centre: Spot) -> None:
    across, down = REACH
    for spot in _rectangle(centre, across + 1, down + 1):
        if t.level.terrain[spot] == Terrain.STONE:
            t.level.upright[spot] = abs(Y[spot] - Y[centre]) <= down
            t.level.shape(spot, Terrain.WALL)
