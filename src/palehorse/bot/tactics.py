"""What the reference bot does about a monster."""

from palehorse.api import Command, View
from palehorse.content.terrain import GROUND
from palehorse.engine.view import Sighting, Status
from palehorse.world.geometry import DIRECTION, Spot, X, Y, spot_at, steps_between

_NOT_TO_TOUCH = ("floating eye", "mold", "jelly", "gas spore", "gelatinous", "atrice", "acid blob")
_NOT_WORTH_A_BOLT = ("newt", "lichen", "grid bug", "sewer rat", "gas spore")
_IN_THE_WAY = {f"terrain {ground.name}" for ground in GROUND.values() if not ground.open}
_BOLT_REACH, _BOLT_ENERGY = 6, 5


def foes(view: View) -> list[Sighting]:
    """Those near enough to matter, the nearest first."""
    hostile = [who for who in view.monsters() if who.attitude == "hostile"]
    near = [who for who in hostile if steps_between(who.spot, view.spot) <= _BOLT_REACH]
    return sorted(near, key=lambda who: steps_between(who.spot, view.spot))


def is_touchable(who: Sighting) -> bool:
    return not any(word in who.name for word in _NOT_TO_TOUCH)


def _line_to(view: View, goal: Spot) -> int | None:
    """The step of a clear line, with no friend on it or beyond."""
    across, down = X[goal] - X[view.spot], Y[goal] - Y[view.spot]
    if across and down and abs(across) != abs(down):
        return None
    step = spot_at((across > 0) - (across < 0), (down > 0) - (down < 0))
    ground, friends = (
        view.chart.terrain(),
        {m.spot for m in view.monsters() if m.attitude != "hostile"},
    )
    blocked = any(ground[spot].what in _IN_THE_WAY for spot in range(view.spot + step, goal, step))
    return None if blocked or any(view.spot + n * step in friends for n in range(1, 14)) else step


def attack(view: View, status: Status, near: list[Sighting]) -> list[Command]:
    """Force bolt for whatever deserves it, and the staff for the rest."""
    plans = []
    for who in near:
        worthy = not view.in_shop and not any(word in who.name for word in _NOT_WORTH_A_BOLT)
        if worthy and status.energy >= _BOLT_ENERGY and (step := _line_to(view, who.spot)):
            plans.append(Command("cast", (((0, 0),), DIRECTION[step])))
        if who.spot - view.spot in DIRECTION and is_touchable(who):
            plans.append(Command("fight", (DIRECTION[who.spot - view.spot],)))
    return plans
