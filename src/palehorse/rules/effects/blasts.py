"""Explosions."""

from palehorse.content.terms import Colour, Element
from palehorse.rules.context import Cause, Context
from palehorse.rules.core import attitudes, harm, movement
from palehorse.rules.equipment import erosion
from palehorse.rules.events import Flight, Mark
from palehorse.rules.hazards import elements
from palehorse.rules.queries import sorts
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.places.sight import can_see
from palehorse.rules.queries.words.messages import hear, tell
from palehorse.rules.queries.words.sparkle import sparkle
from palehorse.rules.terrain import weathering
from palehorse.state import geometry
from palehorse.state.creature import Creature
from palehorse.state.geometry import Spot

COLOURS: dict[Element, Colour] = {
    "magic-missile": "lightblue",
    "fire": "orange",
    "cold": "white",
    "shock": "white",
    "sleep": "lightblue",
    "death": "black",
    "poison": "green",
    "acid": "yellow",
    "disintegration": "black",
}
_PICTURE = "/-\\|*|\\-/"


def explode(
    t: Context,
    centre: Spot,
    element: Element | None,
    damage: int,
    cause: Cause,
    power: int = 0,
    hero_divisor: int = 1,
    radius: int = 1,
) -> None:
    """A square blast. With no element it is plain force; `power` allows a save."""
    spots = list(geometry.block(centre, radius))
    picture = _PICTURE if radius == 1 else "*" * len(spots)
    colour = COLOURS[element] if element else "gray"
    marks = [
        Mark(spot, symbol, colour, "effect blast")
        for spot, symbol in zip(spots, picture, strict=False)
        if can_see(t, spot)
    ]
    if marks:
        t.events.append(Flight(tuple(marks), trail=True))
    else:
        hear(t, "You hear a blast.")
    if element:
        for spot in filter(geometry.INSIDE.__getitem__, spots):
            weathering.sweep(t, spot, element)
    for victim, share in _shares(t, spots, damage, hero_divisor):
        sheltered = victim.engulfed and cause.by is not victim
        if movement.is_here(t, victim) and not sheltered:
            _catch(t, victim, element, share, cause, power)
    attitudes.make_noise(t, centre, max(50, damage * damage))


def _shares(
    t: Context, spots: list[Spot], damage: int, hero_divisor: int
) -> list[tuple[Creature, int]]:
    """The hero comes last, so that what the blast killed is told before it kills them."""
    caught = [each for who in ground.everyone_in(t, spots) for each in (who.mount, who) if each]
    caught.sort(key=lambda who: who is t.you)
    return [(who, damage // hero_divisor if who is t.you else damage) for who in caught]


def _catch(
    t: Context, victim: Creature, element: Element | None, damage: int, cause: Cause, power: int
) -> None:
    tell(t, "{A} {a:are} caught in the blast!", victim)
    t.witness("hit", victim)
    if element:
        if element == "fire":
            erosion.erode_armor(t, victim, "burn")
        elements.ruin_pack(t, victim, element, by=cause.by)
        # Magic resistance turns a ray of death, but not a blast of it.
        spared = elements.is_lifeless(t, victim) if element == "death" else None
        if elements.resists(t, victim, element) if spared is None else spared:
            t.witness("immune", victim)
            sparkle(t, victim)
            damage = 0
    if power and attitudes.shrugs_off(t, victim, power):
        damage = (damage + 1) // 2
    (harm.hurt if element else harm.bruise)(t, victim, damage, sorts.through(element, cause))
    attitudes.provoke(t, victim, cause.by)
