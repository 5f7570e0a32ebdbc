"""Being swallowed, whole or by a whirlwind."""

from collections.abc import Callable
from functools import partial

from palehorse.content.effects import does
from palehorse.content.roll import Roll
from palehorse.content.schema.species import Attack, Harm, Species
from palehorse.content.terms import Element
from palehorse.content.terrain import OPEN
from palehorse.rules.ailments import petrification, slime
from palehorse.rules.combat.blow import Blow
from palehorse.rules.combat.harms import afflictions, passives
from palehorse.rules.context import Context
from palehorse.rules.core import attitudes, conduct, death, harm, movement, status
from palehorse.rules.effects.flesh import meals
from palehorse.rules.equipment import saddles
from palehorse.rules.hazards import elements
from palehorse.rules.queries import gear, objects
from palehorse.rules.queries.attributes import attribute
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.traits import at_least, has
from palehorse.rules.queries.words import names
from palehorse.rules.queries.words.messages import tell
from palehorse.rules.rolls.combat import takes_effect
from palehorse.state.creature import Creature
from palehorse.state.item import Item

_ELEMENTS: dict[Element, str] = {
    "fire": "{A} {a:are} burning to a crisp!",
    "cold": "{A} {a:are} freezing to death!",
    "shock": "The air around {a} crackles with electricity!",
    "acid": "{A} {a:are} covered in slime. It burns!",
}
_ABSORBED_AT_ONCE = ("slime", "polymorph-self", "gain-level", "full-health")
_NEARLY_DIGESTED = {3: " thoroughly", 2: " utterly"}
"""By the attacks that are left, the last of which kills."""


def can_engulf(t: Context, attacker: Creature, victim: Creature) -> bool:
    """Not the huge, a mount under its rider, or whoever is where the engulfer could not go."""
    walled_in = not OPEN[t.level.terrain[victim.spot]] and not ground.fits(t, attacker, victim.spot)
    return not (at_least(t, victim, "huge") or victim.ridden or walled_in)


def instead(attack: Attack) -> Attack:
    """What an engulfer does while it gets its breath back."""
    if attack.harm in _ELEMENTS:
        return Attack("touch", attack.harm, Roll("1d6"))
    return Attack("claw", "physical", Roll("1d6"))


def engulf(t: Context, attacker: Creature, victim: Creature, attack: Attack) -> None:
    """The hero stays in for some time. A monster gets one dose."""
    blow = Blow(attacker, victim, attack, attack.dice(t.dice))
    if victim is t.you:
        _work_on_hero(t, blow)
        return
    tell(t, "{A} {a:engulf} {b}!", attacker, victim, unseen="You hear a gulp.")
    passives.answer(t, victim, attacker, True, None, "engulf")
    if not attacker.dead and not victim.dead:
        INSIDE_IT[attack.harm](t, blow)
    if not attacker.dead and not victim.dead:
        tell(t, "{A} {a:let} {b} out.", attacker, victim)
        attitudes.provoke(t, victim, attacker)


def _work_on_hero(t: Context, blow: Blow) -> None:
    engulfer = blow.attacker
    if not t.you.engulfed:
        _swallow(t, engulfer, blow.attack.harm == "digest")
        passives.answer(t, t.you, engulfer, True, None, "engulf")
    if not t.you.engulfed:
        return
    if has(t, t.you, "slow-digestion") and blow.attack.harm == "digest":
        tell(t, "{A} does not like your taste.", engulfer, t.you)
    else:
        INSIDE_IT[blow.attack.harm](t, blow)
        if t.you.engulfed > 1 and not at_least(t, t.you, "huge"):
            t.you.engulfed -= 1
            return
    if t.you.engulfed:
        t.alert("You are expelled!")
        t.you.let_go()
    engulfer.cooldowns["engulf"] = t.dice.die(2) + 1


def _swallow(t: Context, engulfer: Creature, to_digest: bool) -> None:
    you, level = t.you, engulfer.level
    tell(t, "{A} swallows you whole!" if to_digest else "{A} engulfs you!", engulfer, you)
    _pluck(t, engulfer)
    if not movement.is_here(t, you) or not ground.are_in_touch(engulfer, you):
        return
    if to_digest:
        armor = 9 - gear.armor_class(t, you)
        turns = t.dice.die(max(1, 25 - level)) // 2 + armor + attribute(t, "con") // 3
    else:
        turns = t.dice.die(level + 5)
    you.trapped = 0
    t.you.held_by, t.you.engulfed = engulfer.id, max(2, turns)


def _pluck(t: Context, engulfer: Creature) -> None:
    """A rider comes off on the engulfer's side of the mount."""
    saddles.part(t, t.you)
    out_of_reach = movement.is_here(t, t.you) and not ground.are_in_touch(engulfer, t.you)
    if out_of_reach and (spot := ground.vacancy_near(t, t.you, engulfer.spot, within=1)):
        movement.put(t, t.you, spot)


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
    if elements.resists(t, victim, element):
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
    if victim is t.you and t.you.engulfed > 1:
        degree = _NEARLY_DIGESTED.get(t.you.engulfed, "")
        tell(t, f"{{A}}{degree} digests you!", eater, victim)
        _suffer(t, blow)
    elif has(t, victim, "rider"):
        if eater is t.you:
            t.say("Digesting any of that is instantly fatal.")
        afflictions.consume_rider(t, eater, victim, "{A} vomits violently and drops dead!")
    elif not has(t, victim, "slow-digestion"):
        tell(t, "{A} {a:digest} {b} entirely.", eater, victim)
        death.kill(t, victim, blow.cause(t, "digested")._replace(remains=False, swallowed=True))
        if victim.dead and not eater.dead:
            _absorb(t, eater, t.species(victim))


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
        t.hero.nutrition += (meal.nutrition + 1) // 2
    elif eater.pet:
        eater.pet.hungry_at = max(eater.pet.hungry_at, t.world.turn) + meal.nutrition
    if eater is t.you:
        meals.endanger(t, eater, meal)
    else:
        meals.take_effect(t, eater, meal)


INSIDE_IT: dict[Harm, Callable[[Context, Blow], None]] = {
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
