"""Caves, grown by smoothing noise."""

import numpy as np

from palehorse.content.terrain import Terrain
from palehorse.dice import Dice
from palehorse.levelgen import walls
from palehorse.state import geometry
from palehorse.state.geometry import AREA, HEIGHT, STEPS, WIDTH, Spot, X, Y
from palehorse.state.level import Level

_GROUND = tuple(geometry.box(2, 1, WIDTH - 3, HEIGHT - 2))
_IS_GROUND = np.isin(np.arange(AREA), _GROUND)
_OPEN_PERCENT = 48
"""It gives caves of about the size of NetHack's."""
_SMOOTHINGS = 3
_SMALLEST_CHAMBER = 8


def make(dice: Dice, level: Level, open_percent: int = _OPEN_PERCENT) -> None:
    for spot in grow(dice, open_percent):
        level.terrain[spot] = Terrain.FLOOR
    walls.wall_in(level)
    level.lit[:] = bytes([walls.is_lit(dice, level.depth)]) * AREA


def grow(dice: Dice, open_percent: int) -> list[Spot]:
    """The squares of a cave, all joined by straight steps."""
    hollow = bytearray(AREA)
    for spot in _GROUND:
        hollow[spot] = dice.chance(open_percent, 100)
    for _ in range(_SMOOTHINGS):
        hollow = _smooth(hollow)
    cave: list[Spot] = []
    for chamber in _chambers(hollow):
        cave += [*chamber, *(_tunnel(dice, cave, chamber) if cave else ())]
    return cave


def _smooth(hollow: bytearray) -> bytearray:
    squares = np.frombuffer(hollow, dtype=np.uint8)
    crowd = sum((np.roll(squares, step) for step in STEPS), squares)
    return bytearray(((crowd >= 5) & _IS_GROUND).tobytes())


def _chambers(hollow: bytearray) -> list[list[Spot]]:
    """From west to east, so that each is near those joined before it."""
    found, claimed = [], set[Spot]()
    for spot in sorted(_GROUND, key=X.__getitem__):
        if hollow[spot] and spot not in claimed:
            chamber = walls.region(spot, lambda s: bool(hollow[s]))
            claimed.update(chamber)
            if len(chamber) >= _SMALLEST_CHAMBER:
                found.append(chamber)
    return found


def _tunnel(dice: Dice, cave: list[Spot], chamber: list[Spot]) -> list[Spot]:
    here = dice.pick(chamber)
    goal = min(cave, key=lambda spot: geometry.squared(spot, here))
    path = []
    while here != goal:
        across, down = geometry.parts(geometry.step_toward(here, goal))
        here += dice.weighted((across, down), (abs(X[goal] - X[here]), abs(Y[goal] - Y[here])))
        path.append(here)
    return path
