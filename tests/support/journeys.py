"""Whole games, and getting about in them by keys."""

from palehorse.engine.game import Game
from palehorse.engine.new_game import Setup
from palehorse.state.geometry import X, Y
from support.scenes import ESC, Scene

DIRECTIONS = dict(zip((-1, 80, -80, 1, -81, -79, 79, 81), "hjklyubn", strict=True))


def new_game(seed, **choices):
    return Scene(Game.start(Setup(seed, **choices))[0], {})


def pointing_at(s, goal):
    dx, dy = X[goal] - X[s.you.spot], Y[goal] - Y[s.you.spot]
    return "_" + "l" * dx + "h" * -dx + "j" * dy + "k" * -dy + "."


def make_for(s, goal, arrived=None):
    """In debug mode, travel to a square, fighting and breaking doors on the way."""
    place, log = s.level.place, ""
    for _ in range(1500):
        if s.you.spot == goal or s.level.place != place or (arrived and arrived(log)):
            s.said = log
            return s
        history = s.interface.console.history
        before = len(history)
        _one_step(s, goal)
        s.keys(ESC * 6)
        log += " ".join(history[before:])
    raise AssertionError(f"never arrived:\n{s.screen}")


def _one_step(s, goal):
    near = [m for m in s.level.monsters.values() if m.spot - s.you.spot in DIRECTIONS]
    foes = [m for m in near if m.attitude == "hostile" or m.spot == goal]
    doors = [step for step in (-80, 1, -1) if s.level.is_locked(s.you.spot + step)]
    if foes:
        s.keys("F" + DIRECTIONS[foes[0].spot - s.you.spot])
    elif doors:
        s.keys("\x04" + DIRECTIONS[doors[0]] + "s")
    elif goal - s.you.spot in DIRECTIONS and goal in s.level.traps:
        s.keys(DIRECTIONS[goal - s.you.spot])
    else:
        s.level.memory.locked.clear()
        before = s.you.spot
        if s.keys("\x06" + pointing_at(s, goal) + ESC * 3).you.spot == before:
            s.keys("s")
