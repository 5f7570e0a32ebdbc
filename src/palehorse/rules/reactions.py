"""What the core sets off, in order."""

from palehorse.rules.actions.inventory import floor
from palehorse.rules.ai import treachery
from palehorse.rules.ailments import contact, petrification
from palehorse.rules.combat import engulfing, on_kill
from palehorse.rules.combat.throwing import alms
from palehorse.rules.context import Reactions
from palehorse.rules.effects import triggers
from palehorse.rules.effects.flesh import new_bodies
from palehorse.rules.effects.potions import vapours
from palehorse.rules.features import sinks
from palehorse.rules.hazards import daylight
from palehorse.rules.laws import watch
from palehorse.rules.queries.words import remarks
from palehorse.rules.quest import heralds, invocation, leader
from palehorse.rules.religion import altars, prayer, temples
from palehorse.rules.terrain import arrival
from palehorse.rules.traps import spring
from palehorse.rules.upkeep import ambience, harassment

REACTIONS = Reactions(
    hero_arrived=(
        arrival.creature_arrives,
        daylight.mind_eyes,
        sinks.ground_levitator,
        temples.enter,
        ambience.enter_room,
        invocation.feel_the_floor,
        spring.step_on,
        floor.notice,
    ),
    monster_arrived=(arrival.creature_arrives, arrival.multiply_in_water, spring.step_on),
    landed=(arrival.item_arrives, altars.show_blessing, daylight.expose),
    killed=(
        remarks.last_words,
        on_kill.leave_remains,
        on_kill.burst,
        on_kill.credit,
        leader.mourn_nemesis,
        heralds.mourn,
        harassment.bear_a_grudge,
        triggers.after_a_death,
    ),
    provoked=(temples.avenge, watch.avenge, treachery.resent, leader.avenge),
    reshaped=(
        new_bodies.disagree_with_engulfer,
        new_bodies.outgrow_ailments,
        new_bodies.shed_gear,
        contact.review,
        petrification.mind_rider,
        new_bodies.leave_the_saddle,
        new_bodies.find_footing,
    ),
    inhaled=(vapours.breathe,),
    swallowed=(engulfing.take_in,),
    caught=(
        leader.catches,
        alms.catch,
    ),
    felled=(triggers.after_a_fall,),
    may_pray=(prayer.is_safe,),
)
