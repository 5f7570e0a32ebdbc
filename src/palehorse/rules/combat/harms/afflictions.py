"""Blows that work on a body from within: stone, slime, disease and the eating of brains."""

from palehorse.content.effects import does
from palehorse.content.terms import WORN_SLOTS
from palehorse.rules.ailments import lycanthropy, petrification, slime
from palehorse.rules.combat.blow import Blow
from palehorse.rules.combat.harms import cautery
from palehorse.rules.context import Cause, Context
from palehorse.rules.core import conduct, death, growth, status, training
from palehorse.rules.effects.flesh import meals
from palehorse.rules.effects.scrolls import forgetting
from palehorse.rules.effects.zaps import cancellation
from palehorse.rules.equipment import erosion
from palehorse.rules.queries import almanac, objects
from palehorse.rules.queries.attributes import attribute
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import names
from palehorse.rules.queries.words.messages import by_ear, fill, hear, owned, tell, tell_seen
from palehorse.rules.rolls.combat import starts_stoning, takes_effect
from palehorse.state.creature import Creature
from palehorse.state.item import Item


def petrify(t: Context, blow: Blow) -> None:
    attacker, victim = blow.attacker, blow.victim
    if not blow.deal(t) or has(t, attacker, "cancelled"):
        return
    if victim is t.you:
        if t.dice.one_in(3):
            hear(t, fill("You hear {a:'s} hissing!", a=names.noun(t, attacker)))
        meats = filter(None, (objects.flesh_of(t, item) for item in victim.pack))
        warded = any(does(t.catalogue, meat.when_eaten, "steady") for meat in meats)
        if not t.dice.fold(starts_stoning, 3 if almanac.is_new_moon(t) and not warded else 30):
            return
    petrification.begin(t, victim, blow.cause(t, "petrified"))


def beslime(t: Context, blow: Blow) -> None:
    if blow.deal(t) and blow.takes_hold(t, 1, 4) and not cautery.burns_off_slime(t, blow.victim):
        slime.infect(t, blow.victim, blow.cause(t, "turned to slime"))


def disease(t: Context, blow: Blow) -> None:
    if blow.victim is t.you and sicken(t, blow.attacker):
        blow.deal(t)


def sicken(t: Context, carrier: Creature) -> bool:
    """Returns whether the hero is open to it."""
    turns = 20 + t.dice.below(attribute(t, "con"))
    status.sicken(t, "ill", turns, names.by(t, carrier, "disease").text)
    return not has(t, t.you, "sickness-resistance")


def infect(t: Context, blow: Blow) -> None:
    open_to_it = not t.hero.ailments.lycanthropy and not has(t, t.you, "pins-shapes")
    if blow.deal(t) and blow.victim is t.you and open_to_it and blow.takes_hold(t, 4):
        lycanthropy.infect(t, t.species(blow.attacker))


def drain_energy(t: Context, blow: Blow) -> None:
    if not blow.gets_through(t):
        return
    if blow.victim is not t.you:
        if t.dice.fold(takes_effect, 1, 4):
            tell_seen(t, "{A} seems lethargic.", blow.victim)
            status.exhaust(blow.victim, t.dice.roll(2, 2))
    elif t.dice.fold(takes_effect, 3, 4):
        loss = blow.damage
        growth.drain_energy(t, t.dice.die(loss) if loss > t.you.level else loss)


def eat_brain(t: Context, blow: Blow) -> None:
    attacker, victim = blow.attacker, blow.victim
    helmet = victim.using("helmet")
    if _is_brainless(t, victim):
        tell(t, "{A} {a:do} not seem to miss anything.", victim)
    elif helmet and (
        erosion.grease_holds(t, helmet, victim) or not t.dice.fold(takes_effect, 1, 8)
    ):
        tell(t, "{A:'s} helmet keeps the tentacle out.", victim)
        blow.deal(t)
    elif has(t, victim, "rider") and t.catalogue.rules.brain_is_fatal:
        tell(t, "{A} {a:taste} {b:'s} brain, which is instantly fatal.", attacker, victim)
        consume_rider(t, attacker, victim)
    elif has(t, victim, "stony-gaze") and not has(t, attacker, "petrification-resistance"):
        meals.endanger(t, attacker, t.species(victim))
    else:
        _lose_brain(t, blow)


def _is_brainless(t: Context, who: Creature) -> bool:
    """The hero keeps their mind in a mindless form."""
    return has(t, who, "headless") or (who is not t.you and has(t, who, "mindless"))


def _lose_brain(t: Context, blow: Blow) -> None:
    """It costs the hero wits, and a monster more hit points."""
    if blow.victim is not t.you:
        tell(t, "{A} {a:eat} {b:'s} brain!", blow.attacker, blow.victim)
        blow.damage += t.dice.die(10)
        _count_as_a_meal(t, blow)
        blow.deal(t)
    elif blow.deal(t):
        _lose_wits(t, blow)


def _count_as_a_meal(t: Context, blow: Blow) -> None:
    if blow.attacker is t.you:
        conduct.eat_creature(t, t.species(blow.victim))
        t.hero.feed(t.dice.die(30))


def _lose_wits(t: Context, blow: Blow) -> None:
    t.alert("Your brain is eaten!")
    if not has(t, t.you, "dunce"):
        if t.hero.attributes["int"] <= 3:
            t.say("Your last thought fades.")
            cause = Cause("died of brainlessness", blow.attacker)
            death.kill_for_good(t, cause, "Your brain is still gone.", again=True)
            t.hero.attributes["int"] = 5
        growth.shift_attribute(t, "int", -t.dice.die(2))
    forgetting.forget_levels(t, 25)
    forgetting.forget_discoveries(t, 25)


def consume_rider(t: Context, eater: Creature, rider: Creature, told: str = "") -> None:
    if eater is t.you:
        training.abuse(t, "wis")
    death.kill(t, eater, Cause(f"unwisely tried to eat {names.true_name(t, rider)}", told=told))


def disenchant(t: Context, blow: Blow) -> None:
    victim = blow.victim
    if blow.deal(t) and blow.gets_through(t):
        worn = [item for item in victim.pack if item.slot in WORN_SLOTS]
        dull(t, victim, t.dice.pick(worn) if worn else None)


def dull(t: Context, owner: Creature, item: Item | None) -> None:
    if item and cancellation.disenchant(t, item):
        tell_seen(t, "{It} {it:seem} less effective.", owner, it=owned(t, owner, item))


def steal_intrinsic(t: Context, blow: Blow) -> None:
    victim = blow.victim
    able = almanac.is_night(t) and not has(t, blow.attacker, "cancelled")
    if blow.deal(t) and able and t.dice.fold(takes_effect, 1, 10):
        tell(t, by_ear(t, "{A} {a:chuckle}.", "{A} {a:shake} with glee."), blow.attacker, victim)
        if victim is t.you:
            growth.lose_intrinsic(t)
        else:
            cancellation.cancel_monster(t, victim, blow.cause(t))


def confuse(t: Context, blow: Blow) -> None:
    attacker, victim = blow.attacker, blow.victim
    able = not has(t, attacker, "cancelled") and "confuse" not in attacker.cooldowns
    if victim is not t.you:
        if blow.deal(t) and able:
            tell_seen(t, "{A} looks confused.", victim)
            status.give(t, victim, "confused")
    elif able and t.dice.fold(takes_effect, 1, 4):
        status.give(t, victim, "confused", blow.damage)
        attacker.cooldowns["confuse"] = blow.damage + t.dice.below(6)
