"""Picking a square with the cursor."""

from palehorse.engine.view import View
from palehorse.ui.console import Console, Dialogue
from palehorse.ui.keys import ENTER, ESCAPE, RUNS, STEPS
from palehorse.world import geometry
from palehorse.world.geometry import HEIGHT, STEP, WIDTH, Spot, X, Y

_LEAP = 8
_HELP = "hjklyubn move, capitals leap; m o d x < > _ { jump; @ you; . picks; Esc cancels."


def point(
    console: Console, view: View, prompt: str, start: Spot | None = None
) -> Dialogue[Spot | None]:
    yield from console.more()
    console.show(f"{prompt} (? for help)")
    spot = view.spot if start is None else start
    while True:
        console.pointer = spot
        key = yield from console.key()
        if key in (ESCAPE, ".", ",", ";", ":", *ENTER):
            console.pointer = None
            console.show("")
            return None if key == ESCAPE else spot
        spot = _moved(view, spot, key)
        console.show(_HELP if key == "?" else view.chart.describe(spot))


def _moved(view: View, spot: Spot, key: str) -> Spot:
    if key in STEPS or key in RUNS:
        across, down = geometry.parts(STEP[STEPS.get(key) or RUNS[key]])
        far = 1 if key in STEPS else _LEAP
        x, y = X[spot] + across * far, Y[spot] + down // WIDTH * far
        return geometry.spot_at(min(WIDTH - 1, max(0, x)), min(HEIGHT - 1, max(0, y)))
    if key == "@":
        return view.spot
    spots = view.chart.landmarks(key.lower()) if key.strip() else []
    if not spots:
        return spot
    return spots[
        (spots.index(spot) + (-1 if key.isupper() else 1)) % len(spots) if spot in spots else 0
    ]
