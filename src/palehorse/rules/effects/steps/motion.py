"""Steps that move a creature."""

from palehorse.content.schema.effects import Charge, Push, Swap
from palehorse.rules.ailments import petrification
from palehorse.rules.context import Context
from palehorse.rules.core import movement
from palehorse.rules.effects.use import Use
from palehorse.rules.queries import pinning
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.traits import at_least, has
from palehorse.rules.terrain import hurtling
from palehorse.state import geometry
from palehorse.state.creature import Creature
from palehorse.state.geometry import Step


def is_fixed(t: Context, who: Creature) -> bool:
    gripped = who.holding or ground.is_held(who) or who.ridden or who.tail
    return bool(gripped or hurtling.is_anchored(t, who)) or has(t, who, "rooted")


def push(t: Context, step: Push, use: Use) -> bool:
    """Never into water or lava that would harm it."""
    who = use.target
    way = geometry.step_toward(use.source.spot, who.spot)
    if not way or is_fixed(t, who) or at_least(t, who, "huge") or has(t, who, "invulnerable"):
        return False
    start, distance = who.spot, 0
    for _ in range(use.roll(t, step.distance)):
        spot = start + way * (distance + 1)
        if not ground.is_safe(t, who, spot):
            break
        distance += 1
        if not ground.fits(t, who, spot):
            break
    hurtling.hurtle(t, who, way, distance)
    return who.spot != start


def can_swap(t: Context, a: Creature, b: Creature) -> bool:
    if not (movement.is_here(t, a) and geometry.adjacent(a.spot, b.spot)):
        return False
    return all(
        not is_fixed(t, who) and ground.fits(t, who, spot) and ground.is_safe(t, who, spot)
        for who, spot in ((a, b.spot), (b, a.spot))
    )


def swap(t: Context, step: Swap, use: Use) -> bool:
    movement.swap(t, use.target, use.source, "careful")
    return True


def rush(t: Context, step: Charge, use: Use) -> Creature | None:
    """Returns whom it ran into: itself if that was a wall, and None if nothing."""
    who, way = use.source, geometry.STEP.get(use.direction)
    if not (way and movement.is_here(t, who)) or is_fixed(t, who) or pinning.why_pinned(t, who):
        return None
    start = who.spot
    met = _run(t, who, way, step.distance)
    end = who.spot
    if end != start:
        movement.settle(t, who)
    if met and met is not who and who.spot == end and movement.is_here(t, who):
        movement.unmask(t, met)
        petrification.collide(t, who, met)
    return met if who.spot == end and movement.is_here(t, who) else None


def _run(t: Context, who: Creature, way: Step, distance: int) -> Creature | None:
    for _ in range(distance):
        spot = who.spot + way
        if other := ground.creature_at(t, spot):
            return None if other.engulfed else other
        if not ground.fits(t, who, spot) or ground.diagonal_bar(t, who, who.spot, way):
            return who
        if not ground.is_safe(t, who, spot):
            break
        movement.put(t, who, spot)
        if spot in t.level.traps:
            break
    return None
