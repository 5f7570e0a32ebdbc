"""Picking a square with the cursor."""

from math import atan2, pi

from palehorse.state import geometry
from palehorse.state.geometry import DIRECTION, HEIGHT, STEP, WIDTH, Direction, Spot, X, Y
from palehorse.ui.controls import CANCEL, Aim, Button, Point, Squares
from palehorse.ui.keys import ENTER, ESCAPE, RUNS, STEPS, Keymap, click
from palehorse.ui.screen import spot_under
from palehorse.ui.widgets.console import Console, Dialogue
from palehorse.view.view import View

_LEAP = 8
_HELP = "{} move, {} leap; m o d x < > _ {{ jump; @ you; . picks; Esc cancels."
_JUMPS = {"m": "Monster", "o": "Object", ">": "Stairs down", "<": "Stairs up", "_": "Altar"}


def point(
    console: Console, view: View, prompt: str, start: Spot | None = None
) -> Dialogue[Spot | None]:
    return (yield from pick(console, view, prompt, start))[0]


def pick(
    console: Console,
    view: View,
    prompt: str,
    start: Spot | None = None,
    also: tuple[Button, ...] = (),
) -> Dialogue[tuple[Spot | None, str]]:
    """With the key that picked it. `also` has buttons for those that mean something more."""
    yield from console.more()
    console.show(f"{prompt} (? for help)")
    spot = view.spot if start is None else start
    jumps = [Button(*each) for each in _JUMPS.items() if view.chart.landmarks(each[0])]
    control = Squares(prompt, (Button(".", "Choose"), *also, *jumps, CANCEL), default=".")
    while True:
        console.pointer = control.spot = spot
        key = yield from console.key(control)
        if isinstance(console.tap, Aim):
            spot, key = _stepped(spot, console.tap.way, 1), " "
        elif (under := pointed(console, key)) is not None:
            is_done = console.tap.done if isinstance(console.tap, Point) else "CLICK" in key
            spot, key = under, "." if is_done else " "
        if key in (ESCAPE, ".", ",", ";", ":", *ENTER):
            console.pointer = None
            console.show("")
            return None if key == ESCAPE else spot, key
        spot = _moved(view, console.keymap, spot, key)
        control.look = (
            _HELP.format(console.keymap.ways, console.keymap.leaps)
            if key == "?"
            else view.chart.describe(spot)
        )
        console.show(control.look)


def pointed(console: Console, key: str) -> Spot | None:
    """The square, if that key was a click or a tap on one."""
    if isinstance(console.tap, Point):
        return console.tap.spot
    return spot_under(*found[1:]) if (found := click(key)) else None


def way_to(view: View, spot: Spot) -> Direction | None:
    """The nearest of the eight. A monster must be right on it, or the shot would be wasted."""
    here = view.spot
    if spot == here:
        return "self"
    if not geometry.in_line(here, spot) and any(who.spot == spot for who in view.monsters()):
        return None
    eighths = round(4 * atan2(X[spot] - X[here], Y[here] - Y[spot]) / pi)
    return DIRECTION[geometry.turned(-WIDTH, eighths)]


def _stepped(spot: Spot, way: Direction, far: int) -> Spot:
    across, down = geometry.parts(STEP[way])
    x, y = X[spot] + across * far, Y[spot] + down // WIDTH * far
    return geometry.spot_at(min(WIDTH - 1, max(0, x)), min(HEIGHT - 1, max(0, y)))


def _moved(view: View, keymap: Keymap, spot: Spot, key: str) -> Spot:
    if way := keymap.steps.get(key) or keymap.runs.get(key) or STEPS.get(key) or RUNS.get(key):
        return _stepped(spot, way, 1 if key in keymap.steps or key in STEPS else _LEAP)
    if key == "@":
        return view.spot
    spots = view.chart.landmarks(key.lower()) if key.strip() else []
    if not spots:
        return spot
    return spots[
        (spots.index(spot) + (-1 if key.isupper() else 1)) % len(spots) if spot in spots else 0
    ]
