"""Sending magic in a direction, which may be at its source, the floor or the ceiling."""

from palehorse.content.schema.effects import Ray
from palehorse.content.terms import Element
from palehorse.content.terrain import OPEN
from palehorse.rules.ailments import slime
from palehorse.rules.context import Context
from palehorse.rules.core import death, harm, status
from palehorse.rules.effects import blasts
from palehorse.rules.effects.use import Use
from palehorse.rules.effects.zaps import beams, rays, tunnelling
from palehorse.rules.equipment import erosion
from palehorse.rules.hazards import elements
from palehorse.rules.queries import sorts
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words.messages import tell
from palehorse.rules.terrain import weathering
from palehorse.state.geometry import STEP


def beam(t: Context, beam: beams.Beam, use: Use) -> None:
    spot, direction = use.source.spot, use.direction
    if direction in STEP:
        beams.send(t, beam, use, STEP[direction])
    elif direction == "self" and beam.on_creature:
        beam.on_creature(t, use.on(use.source))
    elif direction == "down" and use.source.mount and beam.on_creature:
        beam.on_creature(t, use.on(use.source.mount))
    elif direction == "down":
        if beam.on_square:
            beam.on_square(t, use, spot)
        beams.erase(t, beam, spot)


def ray(t: Context, ray: Ray, use: Use) -> None:
    use.reveal(t)
    dice, direction = ray.dice or use.source.level // 2 + 1, use.direction
    if direction in STEP:
        rays.shoot(t, ray.element, dice, use, STEP[direction])
    elif direction == "self":
        _zap_self(t, ray.element, use)
    else:
        # It comes straight back off the floor or the ceiling.
        tell(t, f"The {rays.NAMES[ray.element]} bounces, and hits {{a}}!", use.source)
        if direction == "down":
            weathering.sweep(t, use.source.spot, ray.element)
        if not has(t, use.source, "reflection"):
            rays.strike(t, ray.element, dice, use, use.source)


def _zap_self(t: Context, element: Element, use: Use) -> None:
    who, name = use.source, rays.NAMES[element]
    tell(t, f"{{A}} {{a:take}} the {name} full in the face.", who)
    cause = use.cause(t, name)
    if element == "fire":
        slime.burn_away(t, who)
        erosion.erode_armor(t, who, "burn")
    elements.ruin_pack(t, who, element)
    if element == "shock":
        status.dazzle(t, who, t.dice.die(100))
    if element == "death" and not elements.is_lifeless(t, who):
        death.kill(t, who, cause)
    elif element == "death" or elements.withstands(t, who, element):
        tell(t, "{A} {a:are} unharmed.", who)
    elif element == "sleep":
        status.put_to_sleep(t, who, t.dice.die(50))
    else:
        damage = t.dice.roll(4 if element == "magic-missile" else 12, 6)
        harm.hurt(t, who, damage, sorts.through(element, cause))


def fireball(t: Context, use: Use) -> None:
    spot, direction = use.source.spot, use.direction
    for _ in range(t.dice.between(*rays.REACH) if direction in STEP else 0):
        if not OPEN[t.level.terrain[spot + STEP[direction]]]:
            break
        spot += STEP[direction]
        if ground.creature_at(t, spot):
            break
    blasts.explode(t, spot, "fire", t.dice.roll(12, 6), use.cause(t, "fireball"), use.power)


def dig(t: Context, use: Use) -> None:
    direction = use.direction
    if use.source.engulfed and (engulfer := ground.holder(t, use.source)):
        tunnelling.out_of(t, use, engulfer)
    elif direction != "self":
        use.reveal(t)
        if direction in STEP:
            tunnelling.sideways(t, use, STEP[direction])
        else:
            tunnelling.vertically(t, use, direction)
