"""From an effect in the data to the rule that carries it out."""

from collections.abc import Callable
from functools import partial

from palehorse.content.schema.effects import Cure, Effect, Grant, Heal, Ray
from palehorse.content.terms import Element
from palehorse.content.terrain import OPEN
from palehorse.rules.ailments import slime
from palehorse.rules.context import Cause, Context
from palehorse.rules.core import death, growth, harm, status
from palehorse.rules.effects import blasts, detection, leaping, wishing
from palehorse.rules.effects.flesh import nourishment, polymorph
from palehorse.rules.effects.potions import body
from palehorse.rules.effects.scrolls import (
    clouds,
    enchanting,
    forgetting,
    genocide,
    identifying,
    recharging,
    surroundings,
)
from palehorse.rules.effects.use import Use
from palehorse.rules.effects.zaps import beams, rays, storms, tunnelling
from palehorse.rules.equipment import erosion
from palehorse.rules.hazards import elements
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.traits import has
from palehorse.rules.terrain import weathering
from palehorse.state.geometry import STEP, Direction

UNAIMED: dict[str, Callable[[Context, Use], None]] = {
    "gain-ability": body.gain_ability,
    "restore-ability": body.restore_ability,
    "gain-level": body.gain_level,
    "gain-energy": body.gain_energy,
    "enlightenment": body.enlightenment,
    "booze": body.booze,
    "juice": body.juice,
    "see-invisible": body.see_invisible,
    "sickness": body.sickness,
    "acid": body.acid,
    "water": body.water,
    "protection": body.protection,
    "spark": nourishment.spark,
    "toggle-speed": nourishment.toggle_speed,
    "royal-jelly": nourishment.royal_jelly,
    "tripe": nourishment.tripe,
    "aggravation": nourishment.aggravation,
    "detect-monsters": detection.detect_monsters,
    "detect-objects": detection.detect_objects,
    "detect-gold": detection.detect_gold,
    "detect-food": detection.detect_food,
    "detect-unseen": detection.detect_unseen,
    "magic-mapping": detection.magic_mapping,
    "clairvoyance": detection.clairvoyance,
    "identify": identifying.identify,
    "enchant-weapon": enchanting.enchant_weapon,
    "enchant-armor": enchanting.enchant_armor,
    "destroy-armor": enchanting.destroy_armor,
    "remove-curse": enchanting.remove_curse,
    "charging": recharging.charging,
    "wish": wishing.wish,
    "genocide": genocide.genocide,
    "amnesia": forgetting.amnesia,
    "stinking-cloud": clouds.stinking_cloud,
    "punishment": surroundings.punishment,
    "jump": leaping.by_spell,
    "oil": body.oil,
    "fortune": nourishment.fortune,
    "apple": nourishment.apple,
    "steady": nourishment.steady,
    "wolfsbane": nourishment.wolfsbane,
    "full-health": nourishment.full_health,
    "fade": nourishment.fade,
    "brain-food": nourishment.brain_food,
    "lose-intrinsic": lambda t, _: growth.lose_intrinsic(t),
    "slime": lambda t, _: slime.infect(t, t.you, Cause("turned into green slime")),
    "polymorph-self": polymorph.self_effect,
    "confuse-monster": surroundings.confuse_monster,
    "scare-monster": surroundings.scare_monster,
    "create-monster": surroundings.create_monster,
    "create-familiar": surroundings.create_familiar,
    "taming": surroundings.taming,
    "light": surroundings.light,
    "darkness": partial(surroundings.light, bright=False),
    "fire-storm": storms.fire_storm,
    "blizzard": storms.blizzard,
    "teleport": surroundings.teleport,
    "fire": surroundings.fire,
    "earth": surroundings.earth,
}


def work(t: Context, effect: Effect, use: Use) -> None:
    """Carry out an effect that needs no direction."""
    match effect:
        case Heal():
            body.heal(t, effect, use, use.user)
        case Grant():
            body.grant(t, effect, use)
        case Cure():
            body.cure(t, effect, use)
        case _:
            UNAIMED[str(effect)](t, use)


def aim(t: Context, effect: Effect, use: Use, direction: Direction) -> None:
    """Carry out an effect in a direction, which may be at the user, the floor or the ceiling."""
    if isinstance(effect, Ray):
        _aim_ray(t, effect, use, direction)
    elif effect == "fireball":
        _throw_fireball(t, use, direction)
    elif effect == "digging" and use.user is t.you and (engulfer := ground.engulfer(t)):
        tunnelling.out_of(t, use, engulfer)
    elif effect == "digging":
        use.reveal(t, direction != "self")
        if direction in STEP:
            tunnelling.sideways(t, use, STEP[direction])
        elif direction != "self":
            tunnelling.vertically(t, use, direction)
    elif isinstance(effect, Heal):
        healing = effect
        _aim_beam(
            t, beams.Beam(lambda t, use, who: body.heal(t, healing, use, who)), use, direction
        )
    else:
        if effect == "striking" and direction == "up" and t.dice.chance(2, 3):
            tunnelling.loosen_rock(t, use)
        _aim_beam(t, beams.BEAMS[str(effect)], use, direction)


def _aim_beam(t: Context, beam: beams.Beam, use: Use, direction: Direction) -> None:
    spot = use.user.spot
    if direction in STEP:
        beams.send(t, beam, use, STEP[direction])
    elif direction == "self" and beam.on_creature:
        beam.on_creature(t, use, use.user)
    elif direction == "down" and use.user.mount and beam.on_creature:
        beam.on_creature(t, use, use.user.mount)
    elif direction == "down":
        if beam.on_square:
            beam.on_square(t, use, spot)
        beams.erase(t, beam, spot)


def _aim_ray(t: Context, ray: Ray, use: Use, direction: Direction) -> None:
    use.reveal(t)
    dice = ray.dice or use.user.level // 2 + 1
    if direction in STEP:
        rays.shoot(t, ray.element, dice, use, STEP[direction])
    elif direction == "self":
        _zap_self(t, ray.element, use)
    else:
        # It comes straight back off the floor or the ceiling.
        t.say(f"The {rays.NAMES[ray.element]} bounces, and hits you!")
        if direction == "down":
            weathering.sweep(t, use.user.spot, ray.element)
        if not has(t, use.user, "reflection"):
            rays.strike(t, ray.element, dice, use, use.user)


def _zap_self(t: Context, element: Element, use: Use) -> None:
    you, name = use.user, rays.NAMES[element]
    t.say(f"You take the {name} full in the face.")
    cause = use.cause(t, name)
    if element == "fire":
        slime.burn_away(t, you)
        erosion.erode_armor(t, you, "burn")
    elements.ruin_pack(t, you, element)
    if element == "shock":
        status.dazzle(t, you, t.dice.die(100))
    if element == "death" and not elements.is_lifeless(t, you):
        death.kill(t, you, cause)
    elif element == "death" or elements.resists(t, you, element):
        t.say("You are unharmed.")
    elif element == "sleep":
        status.put_to_sleep(t, you, t.dice.die(50))
    else:
        harm.hurt(t, you, t.dice.roll(4 if element == "magic-missile" else 12, 6), cause)


def _throw_fireball(t: Context, use: Use, direction: Direction) -> None:
    spot = use.user.spot
    for _ in range(t.dice.between(7, 13) if direction in STEP else 0):
        if not OPEN[t.level.terrain[spot + STEP[direction]]]:
            break
        spot += STEP[direction]
        if ground.creature_at(t, spot):
            break
    blasts.explode(t, spot, "fire", t.dice.roll(12, 6), use.cause(t, "fireball"), use.power)
