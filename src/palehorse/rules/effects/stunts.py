"""A move that a body winds up for in plain sight, and makes a turn or more later."""

from palehorse.content.schema.species import Stunt
from palehorse.rules.context import Context
from palehorse.rules.core import movement, status
from palehorse.rules.effects import chains
from palehorse.rules.effects.use import Use
from palehorse.rules.queries.places.sight import in_line_of_sight
from palehorse.rules.queries.traits import has, is_helpless
from palehorse.rules.queries.words.messages import hear, tell_seen
from palehorse.state.creature import Creature
from palehorse.state.geometry import Step, direction_of


def is_ready(t: Context, who: Creature) -> bool:
    return "stunt" not in who.cooldowns and not has(t, who, "cancelled")


def wind_up(t: Context, who: Creature, stunt: Stunt, aim: Step) -> None:
    # Time passes once before anybody else can answer.
    turns = stunt.turns + 1
    who.mind.aim, who.cooldowns["stunt"] = aim, turns + stunt.rest
    if in_line_of_sight(t, who.spot):
        t.disturbed = True
        if not tell_seen(t, stunt.told, who):
            hear(t, stunt.heard, "You feel something gather itself nearby.")
    status.give(t, who, "poised", turns)
    status.give(t, who, "occupied", turns)


def carry_on(t: Context, who: Creature) -> None:
    """Each turn, for one that has wound up. It comes to nothing if it is put out meanwhile."""
    if has(t, who, "poised"):
        return
    stunt, aim, who.mind.aim = t.species(who).stunt, who.mind.aim, 0
    able = movement.is_here(t, who) and not (is_helpless(t, who) or has(t, who, "cancelled"))
    if stunt and able and "stunt" in who.cooldowns:
        chains.work(t, stunt.effect, Use(who, "nature", aim=direction_of(aim)))
