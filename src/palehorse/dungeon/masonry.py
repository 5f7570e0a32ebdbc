"""What the level makers share: walls, light and connectedness."""

from collections.abc import Callable

from palehorse.content.terrain import DOOR_FRAMES, OPEN, WALLS, Terrain
from palehorse.dice import Dice
from palehorse.world.geometry import AREA, INNER_SPOTS, INSIDE, STEPS, STRAIGHT, WIDTH, Spot
from palehorse.world.level import Level

_MASONRY = WALLS | DOOR_FRAMES | {Terrain.BARS, Terrain.RAISED_BRIDGE}


def is_lit(dice: Dice, depth: int) -> bool:
    return dice.die(max(1, depth) + 1) <= 10 and not dice.one_in(77)


def wall_in(level: Level) -> None:
    """Face with wall all the stone that touches an open square."""
    terrain = level.terrain
    for spot in [spot for spot in INNER_SPOTS if OPEN[terrain[spot]]]:
        for step in STEPS:
            if terrain[spot + step] == Terrain.STONE:
                terrain[spot + step] = Terrain.WALL


def orient_walls(level: Level) -> None:
    """A wall is drawn upright where it runs only north and south."""
    terrain = level.terrain

    def built(spot: Spot) -> bool:
        return 0 <= spot < AREA and terrain[spot] in _MASONRY

    for spot in filter(built, range(AREA)):
        above, below = built(spot - WIDTH), built(spot + WIDTH)
        sideways = built(spot - 1) + built(spot + 1)
        level.upright[spot] = (above and below and sideways < 2) or (
            (above or below) and not sideways
        )


def region(start: Spot, passable: Callable[[Spot], bool]) -> list[Spot]:
    """Every square joined to the start by steps north, south, east and west."""
    found, seen = [start], {start}
    for here in found:
        for step in STRAIGHT:
            spot = here + step
            if spot not in seen and INSIDE[spot] and passable(spot):
                seen.add(spot)
                found.append(spot)
    return found


def bare_floor(level: Level, spots: list[Spot] | tuple[Spot, ...] = INNER_SPOTS) -> list[Spot]:
    return [
        spot for spot in spots if level.terrain[spot] == Terrain.FLOOR and spot not in level.traps
    ]
