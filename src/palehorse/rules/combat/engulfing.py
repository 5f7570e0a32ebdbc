"""Being swallowed, whole or by a whirlwind."""

from collections.abc import Callable
from functools import partial
from typing import Final

from palehorse.content.effects import does
from palehorse.content.roll import Roll
from palehorse.content.schema.species import Attack, Harm, Species
from palehorse.content.terms import Element
from palehorse.content.terrain import OPEN
from palehorse.rules.ailments import petrification, slime
from palehorse.rules.combat.blow import Blow
from palehorse.rules.combat.harms import afflictions, passives
from palehorse.rules.context import Context
from palehorse.rules.core import attitudes, conduct, death, harm, holds, movement, status
from palehorse.rules.effects.flesh import meals
from palehorse.rules.equipment import saddles
from palehorse.rules.hazards import elements
from palehorse.rules.queries import gear, objects, vitals
from palehorse.rules.queries.attributes import attribute
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.traits import at_least, has
from palehorse.rules.queries.words import names
from palehorse.rules.queries.words.messages import tell
from palehorse.rules.rolls.combat import takes_effect
from palehorse.state.creature import Creature
from palehorse.state.item import Item

_ELEMENTS: Final[dict[Element, str]] = {
    "fire": "{A} {a:are} burning to a crisp!",
    "cold": "{A} {a:are} freezing to death!",
    "shock": "The air around {a} crackles with electricity!",
    "acid": "{A} {a:are} covered in slime. It burns!",
}
_ABSORBED_AT_ONCE: Final = ("slime", "polymorph-self", "gain-level", "full-health")
_PLAIN_CONSTITUTION: Final = 12
_NEARLY_DIGESTED: Final = {3: " thoroughly", 2: " utterly"}
"""By the attacks that are left, the last of which kills."""


def can_engulf(t: Context, attacker: Creature, victim: Creature) -> bool:
    """Not the huge, a mount under its rider, or whoever is where the engulfer could not go."""
    walled_in = not OPEN[t.level.terrain[victim.spot]] and not ground.fits(t, attacker, victim.spot)
    return not (at_least(t, victim, "huge") or victim.ridden or walled_in)


def is_ready(t: Context, attacker: Creature, victim: Creature) -> bool:
    """One that is full already will give up its meal for the hero, and for nobody else."""
    if "engulf" in attacker.cooldowns or attacker.engulfed:
        return False
    return not attacker.holding or victim is t.you


def instead(attack: Attack) -> Attack:
    """What an engulfer does while it is full, or gets its breath back."""
    if attack.harm in _ELEMENTS:
        return Attack("touch", attack.harm, Roll("1d6"))
    return Attack("claw", "physical", Roll("1d6"))


def engulf(t: Context, attacker: Creature, victim: Creature, attack: Attack) -> None:
    """Take the victim in, if it is not in already, and give it one dose."""
    if has(t, attacker, "phases") or attacker.ridden:  # neither can keep anything in
        sweep_over(t, attacker, victim, attack)
        return
    blow = Blow(attacker, victim, attack, attack.dice(t.dice))
    if not victim.engulfed:
        _swallow(t, attacker, victim, attack.harm == "digest")
        passives.answer(t, victim, attacker, True, None, "engulf")
    if victim.engulfed:
        _work_on(t, blow)


def sweep_over(t: Context, attacker: Creature, victim: Creature, attack: Attack) -> None:
    """In and out at once, with the last dose only."""
    blow = Blow(attacker, victim, attack, attack.dice(t.dice))
    tell(t, "{A} {a:engulf} {b}!", attacker, victim, unseen="You hear a gulp.")
    passives.answer(t, victim, attacker, True, None, "engulf")
    if not attacker.dead and not victim.dead:
        INSIDE_IT[attack.harm](t, blow)
    if not attacker.dead and not victim.dead:
        tell(t, "{A} {a:let} {b} out.", attacker, victim)
        attitudes.provoke(t, victim, attacker)


def churn(t: Context, victim: Creature) -> None:
    """A turn passes for a swallowed monster. It costs its engulfer no action."""
    engulfer = ground.holder(t, victim)
    for attack in t.species(engulfer).attacks if engulfer else ():
        if engulfer and attack.method == "engulf" and victim.engulfed:
            _work_on(t, Blow(engulfer, victim, attack, attack.dice(t.dice)))


def _work_on(t: Context, blow: Blow) -> None:
    engulfer, victim = blow.attacker, blow.victim
    distasteful = has(t, victim, "slow-digestion") and blow.attack.harm == "digest"
    if not distasteful:
        INSIDE_IT[blow.attack.harm](t, blow)
        if victim.engulfed > 1 and not at_least(t, victim, "huge"):
            victim.engulfed -= 1
            return
    if victim.engulfed:
        holds.free(t, victim)
        if distasteful:
            tell(t, "{A} {a:do} not like {b:'s} taste.", engulfer, victim)
        holds.tell_expelled(t, engulfer, victim)
    engulfer.cooldowns["engulf"] = t.dice.die(2) + 1


def _swallow(t: Context, engulfer: Creature, victim: Creature, to_digest: bool) -> None:
    template = "{A} {a:swallow} {b} whole!" if to_digest else "{A} {a:engulf} {b}!"
    tell(t, template, engulfer, victim, unseen="You hear a gulp.")
    attitudes.provoke(t, victim, engulfer)
    _pluck(t, engulfer, victim)
    present = movement.is_here(t, engulfer) and movement.is_here(t, victim)
    if present and ground.are_in_touch(engulfer, victim):
        holds.swallow(t, engulfer, victim, max(2, _doses(t, engulfer, victim, to_digest)))


def _doses(t: Context, engulfer: Creature, victim: Creature, to_digest: bool) -> int:
    level = vitals.bodily_level(t, engulfer)
    if not to_digest:
        return t.dice.die(level + 5)
    armor = 9 - gear.armor_class(t, victim)
    return t.dice.die(max(1, 25 - level)) // 2 + armor + _constitution(t, victim) // 3


def _constitution(t: Context, who: Creature) -> int:
    return attribute(t, "con") if who is t.you else _PLAIN_CONSTITUTION


def _pluck(t: Context, engulfer: Creature, victim: Creature) -> None:
    """A rider comes off on the engulfer's side of the mount."""
    saddles.part(t, victim)
    out_of_reach = movement.is_here(t, victim) and not ground.are_in_touch(engulfer, victim)
    if out_of_reach and (spot := ground.vacancy_near(t, victim, engulfer.spot, within=1)):
        movement.put(t, victim, spot)


def _suffer(t: Context, blow: Blow) -> None:
    """Armor is no help in there."""
    harm.bruise(t, blow.victim, blow.damage, blow.cause(t))


def _batter(t: Context, blow: Blow) -> None:
    if has(t, blow.attacker, "phases"):
        tell(t, "{A} {a:come} partly undone.", blow.victim)
    elif has(t, blow.attacker, "amorphous"):
        tell(t, "{A} {a:are} smothered in damp!", blow.victim)
    else:
        tell(t, "{A} {a:are} pummelled with debris!", blow.victim)
    _suffer(t, blow)


def _steep(element: Element, t: Context, blow: Blow) -> None:
    victim = blow.victim
    lands = element == "acid" or t.dice.fold(takes_effect, 1, 2)
    if not lands or has(t, blow.attacker, "cancelled"):
        return
    if element == "fire":
        slime.burn_away(t, victim)
    if elements.withstands(t, victim, element):
        tell(t, "{A} {a:are} quite comfortable.", victim)
    else:
        tell(t, _ELEMENTS[element], victim)
        _suffer(t, blow)


def _blind(t: Context, blow: Blow) -> None:
    victim = blow.victim
    if not has(t, victim, "eyeless") and not victim.using("eyes"):
        status.give(t, victim, "blind", 1 if has(t, victim, "blind") else blow.damage)


def _infect(t: Context, blow: Blow) -> None:
    if blow.victim is t.you and afflictions.sicken(t, blow.attacker):
        _suffer(t, blow)


def _digest(t: Context, blow: Blow) -> None:
    eater, victim = blow.attacker, blow.victim
    if has(t, victim, "rider"):
        _choke_on_rider(t, eater, victim)
    elif victim.engulfed > 1 and not _dissolves_early(t, blow):
        degree = _NEARLY_DIGESTED.get(victim.engulfed, "")
        tell(t, f"{{A}}{degree} {{a:digest}} {{b}}!", eater, victim)
        _suffer(t, blow)
    elif not has(t, victim, "slow-digestion"):
        tell(t, "{A} {a:digest} {b} entirely.", eater, victim, unseen="You hear a burp.")
        death.kill(t, victim, blow.cause(t, "digested")._replace(remains=False, swallowed=True))
        if victim.dead and not eater.dead:
            _absorb(t, eater, t.species(victim))


def _dissolves_early(t: Context, blow: Blow) -> bool:
    """A monster that dies of a dose is as good as digested. The hero may have another body."""
    return blow.victim is not t.you and blow.damage >= blow.victim.hp


def _choke_on_rider(t: Context, eater: Creature, rider: Creature) -> None:
    if eater is t.you:
        t.say("Digesting any of that is instantly fatal.")
    afflictions.consume_rider(t, eater, rider, "{A} vomits violently and drops dead!")
    holds.free(t, rider)


def take_in(t: Context, engulfer: Creature, item: Item) -> bool:
    """Something is let go of in a stomach. Returns whether it was digested."""
    flesh = objects.flesh_of(t, item)
    if flesh is None or not t.species(engulfer).deals("digest"):
        return False
    if objects.is_petrifying(t, item):
        petrification.petrify(t, engulfer, names.by(t, t.you))
        return engulfer.dead
    if not does(t.catalogue, flesh.when_eaten, *_ABSORBED_AT_ONCE):
        return False
    meals.take_effect(t, engulfer, flesh)
    return True


def _absorb(t: Context, eater: Creature, meal: Species) -> None:
    if eater is t.you:
        conduct.eat_creature(t, meal)
        t.hero.feed((meal.nutrition + 1) // 2)
        meals.endanger(t, eater, meal)
        return
    if eater.pet:
        eater.pet.hungry_at = max(eater.pet.hungry_at, t.world.turn) + meal.nutrition
    meals.take_effect(t, eater, meal)


INSIDE_IT: Final[dict[Harm, Callable[[Context, Blow], None]]] = {
    "physical": _batter,
    "fire": partial(_steep, "fire"),
    "cold": partial(_steep, "cold"),
    "shock": partial(_steep, "shock"),
    "acid": partial(_steep, "acid"),
    "blind": _blind,
    "drain-energy": afflictions.drain_energy,
    "disease": _infect,
    "digest": _digest,
}
