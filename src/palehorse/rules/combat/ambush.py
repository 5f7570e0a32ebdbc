"""Walking into something that was hiding."""

from palehorse.content.grammar import capital
from palehorse.rules.combat import melee
from palehorse.rules.context import Context
from palehorse.rules.core import attitudes, harm, holds, knowledge, movement
from palehorse.rules.queries import gear
from palehorse.rules.queries.places.senses import perceives
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import names
from palehorse.rules.rolls.combat import lands
from palehorse.state.creature import Creature


def blunder_into(t: Context, lurker: Creature) -> None:
    you, spot = t.you, lurker.spot
    movement.unmask(t, lurker)
    name = names.a(t, lurker)
    if has(t, lurker, "mimics"):
        t.say(f"Wait! That is {name if perceives(t, lurker) else 'a monster'}!")
        sticky = t.species(lurker).deals("stick") and not has(t, lurker, "cancelled")
        if sticky and holds.can_seize(lurker, you):
            holds.seize(t, lurker, you)
    elif has(t, lurker, "hides") and lurker.attitude == "hostile":
        _pounce(t, lurker, name)
    else:
        t.say(f"Wait! There is {name} hiding there!")
    attitudes.rouse(t, lurker)
    if not perceives(t, lurker) and not lurker.dead and you.spot != spot:
        knowledge.mark_unseen(t, lurker.spot)


def _pounce(t: Context, lurker: Creature, name: str) -> None:
    you = t.you
    if not has(t, lurker, "drops-on-prey"):
        t.say(f"{capital(name)} takes you by surprise!")
        melee.attack(t, lurker, you)
        return
    t.say(f"{capital(name)} drops from the ceiling!")
    if gear.has_hard_helmet(t, you):
        t.say("It glances off your helmet.")
    elif t.dice.fold(lands, gear.armor_class(t, you) + 3):
        t.say("It lands on you, point first!")
        harm.bruise(t, you, t.dice.roll(4, 6), names.by(t, lurker))
    else:
        t.say("It only just misses you.")
