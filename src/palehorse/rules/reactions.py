"""What the core sets off, in order."""

from palehorse.rules.actions import floor
from palehorse.rules.combat import spoils
from palehorse.rules.features import sinks
from palehorse.rules.religion import altars, temples
from palehorse.rules.terrain import arrival
from palehorse.rules.traps import spring
from palehorse.rules.turn import Reactions

REACTIONS = Reactions(
    arrived=(
        arrival.creature_arrives,
        sinks.ground_levitator,
        temples.enter,
        spring.step_on,
        floor.notice,
    ),
    landed=(arrival.item_arrives, altars.show_blessing),
    killed=(spoils.leave_remains, spoils.burst, spoils.credit),
    provoked=(temples.avenge,),
)
