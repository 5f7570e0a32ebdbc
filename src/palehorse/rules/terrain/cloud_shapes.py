"""The outlines of the clouds on the Plane of Air."""

from palehorse.dice import Dice

Outline = set[tuple[int, int]]
"""Across and down from the cloud's centre, which is in it."""


def any_cloud(dice: Dice) -> list[tuple[int, int]]:
    return sorted(dice.weighted((_bank, _wisp, _puff), (3, 4, 2))(dice))


def _lobe(x: int, y: int, across: int, down: int) -> Outline:
    return {
        (x + i, y + j)
        for i in range(-across, across + 1)
        for j in range(-down, down + 1)
        if (i / (across + 0.5)) ** 2 + (j / (down + 0.5)) ** 2 <= 1
    }


def _bank(dice: Dice) -> Outline:
    """Heaped on top, and nearly flat beneath."""
    reach = dice.between(3, 8)
    outline = _lobe(0, 0, reach + 1, 1)
    for _ in range(dice.between(2, 4)):
        x, height = dice.between(-reach, reach), dice.die(2)
        outline |= _lobe(x, 1 - height - dice.below(2), dice.between(2, 4), height)
    return outline


def _wisp(dice: Dice) -> Outline:
    """A few streaks, each a row on from the last."""
    outline, slant, x = Outline(), dice.pick((-1, 1)), -dice.die(3)
    for row in range(dice.between(2, 4)):
        length = dice.between(4, 8)
        outline |= {(x + i, slant * row) for i in range(length)}
        x += length - dice.die(3)
    return outline


def _puff(dice: Dice) -> Outline:
    beside = _lobe(dice.between(-3, 3), dice.between(-1, 1), dice.die(2), dice.below(2))
    return _lobe(0, 0, dice.between(2, 3), 1) | beside
