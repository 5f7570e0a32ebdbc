"""Drawbridges. A bridge is a span over a moat and, beside it, a gate in the wall."""

from palehorse.content.terrain import Terrain
from palehorse.rules.context import Cause, Context
from palehorse.rules.core import death, items, movement
from palehorse.rules.hazards import revival
from palehorse.rules.queries import objects
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words.messages import show, tell
from palehorse.rules.terrain import water
from palehorse.state.creature import Creature
from palehorse.state.geometry import Spot


def span_at(t: Context, spot: Spot) -> Spot | None:
    """The span of the bridge, if any, that a square is part of."""
    fixtures = t.level.fixtures.items()
    return next((span for span, part in fixtures if part.gate and spot in (span, part.gate)), None)


def lower(t: Context, span: Spot, by: Creature) -> bool:
    """Each of these returns whether the hero saw it happen."""
    gate = t.level.fixtures[span].gate
    if t.level.terrain[gate] != Terrain.RAISED_BRIDGE:
        return False
    seen = show(t, gate, "The drawbridge comes down.", unseen="You hear chains run out.")
    t.level.shape(span, Terrain.LOWERED_BRIDGE)
    t.level.shape(gate, Terrain.DOORWAY)
    _crush(t, span, Cause("crushed by a falling drawbridge", by), in_gate=False)
    return seen


def hoist(t: Context, span: Spot, by: Creature) -> bool:
    gate = t.level.fixtures[span].gate
    if t.level.terrain[span] != Terrain.LOWERED_BRIDGE:
        return False
    seen = show(t, span, "The drawbridge goes up.", unseen="You hear chains wind in.")
    cause = Cause("crushed by a closing drawbridge", by)
    t.level.shape(gate, Terrain.RAISED_BRIDGE)
    _crush(t, span, cause, in_gate=False)
    _open_moat(t, span)
    _crush(t, gate, cause, in_gate=True)
    return seen


def wreck(t: Context, span: Spot, by: Creature) -> bool:
    gate = t.level.fixtures[span].gate
    seen = show(t, gate, "The drawbridge falls to pieces!", unseen="You hear a great crash.")
    t.level.shape(gate, Terrain.DOORWAY)
    if t.level.terrain[span] == Terrain.LOWERED_BRIDGE:
        _crush(t, span, Cause("crushed by a collapsing drawbridge", by), in_gate=False)
        _open_moat(t, span)
    del t.level.fixtures[span]
    return seen


def _open_moat(t: Context, span: Spot) -> None:
    water.flood(t, span, Terrain.LAVA if t.level.fixtures[span].moat == "lava" else Terrain.WATER)


def _crush(t: Context, spot: Spot, cause: Cause, in_gate: bool) -> None:
    revival.rouse_riders(t, spot)
    t.level.traps.pop(spot, None)
    if victim := ground.creature_at(t, spot):
        if _dodges(t, victim, in_gate):
            tell(t, "The drawbridge misses {a}.", victim)
        else:
            for each in filter(None, (victim, victim.mount)):
                shown = tell(t, "The drawbridge crushes {a}!", each)
                death.kill(t, each, cause._replace(remains=False, shown=shown))
        if in_gate and not victim.dead and (clear := ground.vacancy_near(t, victim, spot)):
            movement.arrive(t, victim, clear, "jump")
    for item in items.pile_at(t, spot):
        items.lift(t, spot, item)
        if objects.is_indestructible(t, item):
            items.place(t, ground.vacancy_near(t, t.you, spot) or t.you.spot, item)


def _dodges(t: Context, who: Creature, in_gate: bool) -> bool:
    body = ground.bearer(who)
    if has(t, body, "phases") or has(t, body, "insubstantial"):
        return True
    eighths = 5 if has(t, who, "flies") else 3 if has(t, who, "levitation") else 0
    return t.dice.chance(eighths - 3 * in_gate, 8) or (in_gate and t.dice.chance(2, 10))


def toggle(t: Context, span: Spot, by: Creature) -> None:
    (hoist if t.level.terrain[span] == Terrain.LOWERED_BRIDGE else lower)(t, span, by)
