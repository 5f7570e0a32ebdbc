"""A pet's attacks from a distance, which it makes only where they can hit no friend."""

from collections.abc import Iterable, Iterator
from typing import Final

from palehorse.content.schema.species import Method
from palehorse.content.terrain import CLEAR, DOORS, OPEN
from palehorse.rules.ai import targets
from palehorse.rules.combat import far_blows, special
from palehorse.rules.context import Context
from palehorse.rules.core import movement
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.places.senses import makes_out
from palehorse.rules.queries.traits import has
from palehorse.state import geometry
from palehorse.state.creature import Creature
from palehorse.state.geometry import AREA, Spot, Step, squared, step_toward

_RAYS: Final[tuple[Method, ...]] = ("breath", "beam", "cast")
_MISSILES: Final[tuple[Method, ...]] = ("spit", "weapon")
_LONGEST_RAY: Final = 13
_LONGEST_THROW: Final = 8
_LINES: Final = tuple(n * step for step in geometry.STEPS for n in range(2, 8))


def give(t: Context, who: Creature) -> None:
    """At the nearest hostile monster that it has a line on."""
    if not targets.shoots(t, who) or has(t, who, "confused"):
        return
    monsters = t.level.monsters
    lined_up = [monsters[who.spot + way] for way in _LINES if who.spot + way in monsters]
    foes = [foe for foe in lined_up if _is_a_mark(t, who, foe)]
    if foe := min(foes, key=lambda foe: squared(foe.spot, who.spot), default=None):
        withheld = _too_risky(t, who, step_toward(who.spot, foe.spot))
        far_blows.attack(t, who, foe)
        if movement.is_here(t, foe):
            special.at_range(t, who, foe, foe.spot, withheld)


def _is_a_mark(t: Context, who: Creature, foe: Creature) -> bool:
    if foe.attitude != "hostile" or not ground.clear_shot(t, who.spot, foe.spot):
        return False
    bursts = t.species(foe).attack_by("death-burst")
    spared = bursts and _has_a_friend_on(t, who, geometry.around(foe.spot))
    return makes_out(t, who, foe) and not spared


def _too_risky(t: Context, who: Creature, step: Step) -> tuple[Method, ...]:
    rays = _has_a_friend_on(t, who, _within_a_ray(t, who.spot, step))
    missiles = _has_a_friend_on(t, who, _within_a_throw(t, who.spot, step))
    return _RAYS * rays + _MISSILES * missiles


def _has_a_friend_on(t: Context, who: Creature, spots: Iterable[Spot]) -> bool:
    others = [other for other in ground.everyone_in(t, spots) if other is not who]
    return any(other.attitude != "hostile" and _can_tell(t, who, other) for other in others)


def _can_tell(t: Context, who: Creature, other: Creature) -> bool:
    """A pet always knows where the hero is."""
    return other is t.you or makes_out(t, who, other)


def _within_a_throw(t: Context, spot: Spot, step: Step) -> Iterator[Spot]:
    for _ in range(_LONGEST_THROW):
        spot += step
        if not _passes(t, spot):
            return
        yield spot


def _within_a_ray(t: Context, start: Spot, step: Step) -> list[Spot]:
    """Every square that it might cross, however far it goes and however it bounces."""
    crossed: list[Spot] = []
    heads = [(start, step)]
    for _ in range(_LONGEST_RAY):
        moved = [(spot + way, way) for spot, way in heads if 0 <= spot + way < AREA]
        crossed += [spot for spot, _ in moved]
        onward = [(spot, turn) for spot, way in moved for turn in _ways_on(t, spot, way)]
        heads = list(dict.fromkeys(onward))
    return crossed


def _ways_on(t: Context, spot: Spot, step: Step) -> list[Step]:
    if other := ground.creature_at(t, spot):
        mirrored = has(t, other, "reflection") or has(t, ground.bearer(other), "reflection")
        return [step, -step] if mirrored else [step]
    if _passes(t, spot):
        return [step]
    across, down = geometry.parts(step)
    glances = ((down - across, spot - across), (across - down, spot - down))
    ways = [turn for turn, beside in glances if across and down and _passes(t, beside)]
    # A ray may burn its way through a door.
    return [-step, *ways] + [step] * (t.level.terrain[spot] in DOORS)


def _passes(t: Context, spot: Spot) -> bool:
    return 0 <= spot < AREA and bool(OPEN[t.level.terrain[spot]] or CLEAR[t.level.terrain[spot]])
