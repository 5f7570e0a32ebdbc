"""Squares and directions.

A spot is an index into a level's layers, `y * WIDTH + x`, and a step is the difference between
two neighbouring spots. The outermost squares are always solid, so a step from any square that
can be stood on stays on the map.
"""

from collections.abc import Iterator
from typing import Final, Literal

WIDTH: Final = 80
HEIGHT: Final = 21
AREA: Final = WIDTH * HEIGHT

Spot = int
Step = int
Direction = Literal["n", "ne", "e", "se", "s", "sw", "w", "nw", "self", "up", "down"]

X: Final = tuple(spot % WIDTH for spot in range(AREA))
Y: Final = tuple(spot // WIDTH for spot in range(AREA))

STEP: Final[dict[Direction, Step]] = {
    "w": -1,
    "n": -WIDTH,
    "e": 1,
    "s": WIDTH,
    "nw": -WIDTH - 1,
    "ne": -WIDTH + 1,
    "se": WIDTH + 1,
    "sw": WIDTH - 1,
}
STEPS: Final = tuple(STEP.values())
_COMPASS: Final = (-WIDTH, 1 - WIDTH, 1, WIDTH + 1, WIDTH, WIDTH - 1, -1, -WIDTH - 1)
STRAIGHT: Final = STEPS[:4]
DIAGONAL: Final = STEPS[4:]
INSIDE: Final = bytes(
    [0 < X[spot] < WIDTH - 1 and 0 < Y[spot] < HEIGHT - 1 for spot in range(AREA)]
)
INNER_SPOTS: Final = tuple(spot for spot in range(AREA) if INSIDE[spot])


def spot_at(x: int, y: int) -> Spot:
    return y * WIDTH + x


def squared(a: Spot, b: Spot) -> int:
    """The squared distance between two spots."""
    dx, dy = X[a] - X[b], Y[a] - Y[b]
    return dx * dx + dy * dy


def by_distance(spots: list[Spot], centre: Spot) -> list[Spot]:
    return sorted(spots, key=lambda spot: squared(spot, centre))


def steps_between(a: Spot, b: Spot) -> int:
    return max(abs(X[a] - X[b]), abs(Y[a] - Y[b]))


def adjacent(a: Spot, b: Spot) -> bool:
    return 0 < squared(a, b) <= 2


def parts(step: Step) -> tuple[Step, Step]:
    """The horizontal and the vertical part of a step."""
    horizontal = (step + 1) % WIDTH - 1
    return horizontal, step - horizontal


def step_toward(start: Spot, goal: Spot) -> Step:
    dx, dy = X[goal] - X[start], Y[goal] - Y[start]
    return (dx > 0) - (dx < 0) + WIDTH * ((dy > 0) - (dy < 0))


def in_line(a: Spot, b: Spot) -> bool:
    dx, dy = abs(X[a] - X[b]), abs(Y[a] - Y[b])
    return a != b and (dx == 0 or dy == 0 or dx == dy)


def line(start: Spot, goal: Spot) -> list[Spot]:
    """The squares after the start, up to and including the goal."""
    count = steps_between(start, goal)
    dx, dy = X[goal] - X[start], Y[goal] - Y[start]
    return [
        start + round(n * dx / count) + WIDTH * round(n * dy / count) for n in range(1, count + 1)
    ]


def turned(step: Step, eighths: int) -> Step:
    """Clockwise."""
    return _COMPASS[(_COMPASS.index(step) + eighths) % 8]


def around(spot: Spot) -> list[Spot]:
    return [spot + step for step in STEPS]


def box(left: int, top: int, right: int, bottom: int) -> Iterator[Spot]:
    """The spots of a rectangle, edges included, clipped to the map."""
    for y in range(max(0, top), min(HEIGHT - 1, bottom) + 1):
        yield from range(spot_at(max(0, left), y), spot_at(min(WIDTH - 1, right), y) + 1)


def block(centre: Spot, reach: int) -> Iterator[Spot]:
    return box(X[centre] - reach, Y[centre] - reach, X[centre] + reach, Y[centre] + reach)


def disc(centre: Spot, radius: int) -> list[Spot]:
    return [
        spot for spot in block(centre, radius) if squared(spot, centre) <= radius * (radius + 1)
    ]


def direction_of(step: Step) -> Direction:
    return next(name for name, each in STEP.items() if each == step)


DIRECTION: Final[dict[Step, Direction]] = {step: name for name, step in STEP.items()}
