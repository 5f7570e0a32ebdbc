"""What each kind of harm does when its blow lands."""

from collections.abc import Callable
from functools import partial

from palehorse.content.species import Harm
from palehorse.content.terms import Attribute, Element, Erosion
from palehorse.content.terrain import Terrain
from palehorse.rules.combat import riders, theft
from palehorse.rules.combat.blow import Blow
from palehorse.rules.core import death, status
from palehorse.rules.effects.beams import slow_down
from palehorse.rules.hazards import elements, erosion, poison, teleport
from palehorse.rules.queries import gear, objects
from palehorse.rules.queries.attributes import attribute
from palehorse.rules.queries.messages import owned, tell
from palehorse.rules.queries.traits import has, has_blood, is_sightless
from palehorse.rules.turn import Turn
from palehorse.world.creature import Creature

_ELEMENTS: dict[Element, tuple[str, str]] = {
    "fire": ("{A} {a:are} on fire!", "The fire does not trouble {a}."),
    "cold": ("{A} {a:are} covered in frost!", "The frost does not trouble {a}."),
    "shock": ("{A} {a:get} zapped!", "The shock does not trouble {a}."),
}


def _physical(t: Turn, blow: Blow) -> None:
    blow.deal(t)


def _elemental(element: Element, t: Turn, blow: Blow) -> None:
    victim = blow.victim
    if not blow.gets_through(t):
        return
    felt, shrugged = _ELEMENTS[element]
    tell(t, felt, victim)
    if element == "fire" and has(t, victim, "flammable"):
        blow.damage, blow.remains = victim.hp, False
    if elements.resists(t, victim, element):
        tell(t, shrugged, victim)
    elif not blow.deal(t):
        return
    odds = (blow.attacker.level, 20) if victim is t.you else (1, 1)
    elements.ruin_pack(t, victim, element, odds, blow.attacker)


def _acid(t: Turn, blow: Blow) -> None:
    victim = blow.victim
    if (victim is not t.you or t.dice.one_in(3)) and not has(t, victim, "acid-resistance"):
        tell(t, "{A} {a:are} covered in acid. It burns!", victim)
        blow.deal(t)


def _poison(saps: Attribute, t: Turn, blow: Blow) -> None:
    if blow.deal(t) and blow.gets_through(t) and t.dice.one_in(8):
        what = blow.attack.method if blow.attack.method in ("bite", "sting") else "attack"
        tell(t, f"{{A:'s}} {what} was poisoned!", blow.attacker, blow.victim)
        poison.poison(t, blow.victim, saps, 30, blow.cause(t, "poisoned"))


def _takes_hold(t: Turn, blow: Blow, hero_one_in: int) -> bool:
    """Deal the damage, then whether the side effect works; on a monster it needs no luck."""
    if not blow.deal(t) or not blow.gets_through(t):
        return False
    return blow.victim is not t.you or t.dice.one_in(hero_one_in)


def _sleep(t: Turn, blow: Blow) -> None:
    if _takes_hold(t, blow, 5):
        status.put_to_sleep(t, blow.victim, t.dice.die(10))


def _paralyse(t: Turn, blow: Blow) -> None:
    if _takes_hold(t, blow, 3):
        status.paralyse(t, blow.victim, t.dice.die(10))


def _slow(t: Turn, blow: Blow) -> None:
    if _takes_hold(t, blow, 4):
        slow_down(t, blow.victim)


def stun(t: Turn, blow: Blow) -> None:
    victim = blow.victim
    if victim is not t.you:
        tell(t, "{A} staggers.", victim)
        status.give(t, victim, "stunned")
    elif t.dice.one_in(4):
        status.give(t, victim, "stunned", blow.damage)
        blow.damage //= 2
    blow.deal(t)


def _blind(t: Turn, blow: Blow) -> None:
    if not is_sightless(t, blow.victim):
        tell(t, "{A} {a:blind} {b}!", blow.attacker, blow.victim)
    if not blow.victim.using("eyes"):
        status.give(t, blow.victim, "blind", blow.damage)


def _drain_level(t: Turn, blow: Blow) -> None:
    victim = blow.victim
    if not (blow.deal(t) and blow.gets_through(t) and t.dice.one_in(3)):
        return
    drained = t.dice.roll(2, 6)
    blood = min(drained, victim.hp) if has_blood(t.species(victim)) else 0
    thirsty = blow.attacker is t.you and blow.attack.method == "bite" and t.hero.nutrition <= 1420
    if poison.drain_level(t, victim, drained, blow.cause(t, "drained of life")) and thirsty:
        t.hero.nutrition += 6 * blood


def slips_off(t: Turn, grabber: Creature, victim: Creature) -> bool:
    """Whether grease or oilskin foils a grab."""
    outer = gear.outermost(victim)
    if outer is None or not (outer.greased or objects.tagged(t, outer, "slick")):
        return False
    if outer.blessing < 0 and t.dice.one_in(3):
        return False
    if tell(t, "{A} {a:slip} off {it}!", grabber, victim, it=owned(t, victim, outer)):
        outer.greased &= not t.dice.one_in(2)
    return True


def _stick(t: Turn, blow: Blow) -> None:
    if blow.deal(t) and blow.victim is t.you and not t.hero.held_by and blow.gets_through(t):
        t.hero.held_by = blow.attacker.id


def _wrap(t: Turn, blow: Blow) -> None:
    attacker, victim = blow.attacker, blow.victim
    if victim is not t.you:
        blow.deal(t)
    elif t.hero.held_by != attacker.id:
        if not t.hero.held_by and t.dice.one_in(10) and not slips_off(t, attacker, victim):
            tell(t, "{A} coils itself around {b}!", attacker, victim)
            t.hero.held_by = attacker.id
    elif t.level.terrain[attacker.spot] == Terrain.WATER and can_drown(t):
        tell(t, "{A} drags {b} under...", attacker, victim)
        death.kill(t, victim, blow.cause(t, "drowned"))
    else:
        blow.deal(t)


def can_drown(t: Turn) -> bool:
    return not any(has(t, t.you, trait) for trait in ("swims", "amphibious", "breathless"))


def _teleport(t: Turn, blow: Blow) -> None:
    blow.damage = min(blow.damage, blow.victim.hp - 1)
    if blow.deal(t) and blow.gets_through(t):
        tell(t, "{A:'s} position becomes uncertain!", blow.victim)
        teleport.teleport(t, blow.victim)


def _erode(way: Erosion, t: Turn, blow: Blow) -> None:
    victim = blow.victim
    if has(t, blow.attacker, "cancelled"):
        blow.deal(t)
    elif way != "corrode" and erosion.is_made_to(t, victim, way):
        tell(t, f"{{A}} {{a:{way}}} to pieces!", victim)
        death.kill(t, victim, blow.cause(t))
    else:
        erosion.erode_armor(t, victim, way)
        blow.deal(t)


def _wound_legs(t: Turn, blow: Blow) -> None:
    victim = blow.victim
    if victim is t.you:
        if victim.using("boots") and t.dice.chance(4, 5):
            t.say("It only scratches your boot.")
            return
        t.say("It finds your leg!")
        status.give(t, victim, "wounded-legs", t.dice.die(60 - attribute(t, "dex")))
    blow.deal(t)


def _plague(work: Callable[[Turn, Blow], None], t: Turn, blow: Blow) -> None:
    """A lesser Rider's second touch in a round stuns instead."""
    (stun if blow.follow_up else work)(t, blow)


def _deadly_touch(t: Turn, blow: Blow) -> None:
    if blow.victim is t.you:
        riders.deadly_touch(t, blow)
    elif blow.follow_up:
        stun(t, blow)


HITS: dict[Harm, Callable[[Turn, Blow], None]] = {
    "physical": _physical,
    "fire": partial(_elemental, "fire"),
    "cold": partial(_elemental, "cold"),
    "shock": partial(_elemental, "shock"),
    "acid": _acid,
    "poison-strength": partial(_poison, "str"),
    "poison-dexterity": partial(_poison, "dex"),
    "poison-constitution": partial(_poison, "con"),
    "sleep": _sleep,
    "paralyse": _paralyse,
    "slow": _slow,
    "stun": stun,
    "blind": _blind,
    "drain-level": _drain_level,
    "stick": _stick,
    "wrap": _wrap,
    "teleport": _teleport,
    "rust": partial(_erode, "rust"),
    "rot": partial(_erode, "rot"),
    "corrode": partial(_erode, "corrode"),
    "wound-legs": _wound_legs,
    "steal-gold": theft.steal_gold,
    "steal-item": theft.steal_item,
    "death-touch": _deadly_touch,
    "pestilence": partial(_plague, riders.pestilence),
    "famine": partial(_plague, riders.famine),
}
