"""Calling a stampede, and marking out where it will run."""

from palehorse.content.grammar import listed
from palehorse.content.schema.effects import Stampede
from palehorse.content.terrain import LIQUIDS, OPEN
from palehorse.rules.context import Context
from palehorse.rules.core import status
from palehorse.rules.effects.use import Use
from palehorse.rules.queries.places import dust
from palehorse.rules.queries.traits import is_helpless
from palehorse.rules.queries.words.messages import tell
from palehorse.state import geometry, level
from palehorse.state.creature import Creature
from palehorse.state.geometry import INSIDE, WIDTH, Spot, Step

_AXES = {
    1: "east-west",
    WIDTH: "north-south",
    WIDTH + 1: "northwest-southeast",
    WIDTH - 1: "northeast-southwest",
}
_SHORTEST = 5
_WARNING = 3
"""The turn in which it is called ends one of these, which leaves the hero two."""


def raise_dust(t: Context, step: Stampede, use: Use) -> bool:
    source, centre = use.source, use.target.spot
    if t.level.stampede or "stampede" in source.cooldowns or is_helpless(t, source):
        return False
    lanes = {axis: _lane(t, centre, axis) for axis in _AXES}
    axes = [axis for axis in _AXES if len(lanes[axis]) >= _SHORTEST]
    if source.spot == centre:
        axes = sorted(axes, key=lambda axis: -len(lanes[axis]))[:1]
    else:
        spared = abs(geometry.step_toward(centre, source.spot))
        axes = t.dice.shuffled([axis for axis in axes if axis != spared])[: _count(step, source)]
    if not axes:
        return False
    t.level.stampede = level.Stampede([lanes[axis] for axis in axes], step.tramples, _WARNING)
    if step.rest:
        status.tire(source, "stampede", step.rest)
    return _warn(t, step, source, axes)


def _count(step: Stampede, source: Creature) -> int:
    return min(step.lanes, 1 + step.lanes * (source.max_hp - source.hp) // source.max_hp)


def _lane(t: Context, centre: Spot, axis: Step) -> list[Spot]:
    """As far as the firm, open ground goes each way."""
    start = centre
    while _is_going(t, start - axis):
        start -= axis
    lane = [start]
    while _is_going(t, lane[-1] + axis) or lane[-1] + axis == centre:
        lane.append(lane[-1] + axis)
    return lane


def _is_going(t: Context, spot: Spot) -> bool:
    terrain = t.level.terrain[spot]
    is_firm = bool(INSIDE[spot] and OPEN[terrain]) and terrain not in LIQUIDS
    return is_firm and not t.level.has_boulder(spot)


def _warn(t: Context, step: Stampede, source: Creature, axes: list[Step]) -> bool:
    """In words as well, for whoever cannot see the map."""
    if step.call:
        tell(t, step.call, source)
    if is_noticed := bool(dust.in_view(t)):
        ways = listed([name for axis, name in _AXES.items() if axis in axes])
        t.alert(f"The ground shakes, {ways}!")
    return is_noticed
