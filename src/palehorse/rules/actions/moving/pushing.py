"""Pushing a boulder, or squeezing in beside one that will not go."""

from palehorse.content.terrain import OPEN
from palehorse.rules.context import Context, Refused
from palehorse.rules.core import items, knowledge, training
from palehorse.rules.hazards import revival
from palehorse.rules.laws import sokoban
from palehorse.rules.queries import load, physique
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.places.senses import perceives
from palehorse.rules.queries.places.sight import can_see
from palehorse.rules.queries.traits import at_least, has
from palehorse.rules.queries.words import names
from palehorse.rules.queries.words.messages import by_ear
from palehorse.rules.terrain import boulders
from palehorse.rules.traps import mines
from palehorse.state.geometry import DIAGONAL, Spot, Step


def push(t: Context, spot: Spot, step: Step) -> None:
    """Clear the hero's way onto a boulder's square, or refuse."""
    if has(t, t.you, "levitation") or ground.is_in_the_sky(t, t.you.spot):
        raise Refused("You have nothing to brace against.")
    while t.level.has_boulder(spot):
        if excuse := _stuck(t, spot + step, step):
            t.say(excuse)
            _squeeze_past(t)
            return
        _roll(t, spot, spot + step)


def _stuck(t: Context, beyond: Spot, step: Step) -> str:
    level = t.level
    terrain = level.terrain[beyond]
    jammed = step in DIAGONAL and (terrain in t.level.straits or sokoban.rules_hold(t))
    if not OPEN[terrain] or level.has_boulder(beyond) or jammed or physique.is_puny(t, t.you):
        return "The boulder will not move."
    if revival.rouse_riders(t, beyond):
        return "The boulder meets something that will not have it."
    if monster := level.monster_at(beyond):
        if perceives(t, monster):
            return f"There is {names.a(t, monster)} on the other side."
        knowledge.mark_unseen(t, beyond)
        return by_ear(t, "You hear something behind the boulder.", "Something blocks the boulder.")
    return ""


def _squeeze_past(t: Context) -> None:
    if t.you.mount:
        raise Refused
    if has(t, t.you, "throws-boulders"):
        t.say("You step over it.")
        sokoban.cheat(t)
        return
    spare = load.capacity(t, t.you) - load.carried(t, t.you)
    if t.you.pack and spare < 850 and at_least(t, t.you, "small"):
        raise Refused
    t.say("You squeeze in beside it.")
    sokoban.cheat(t)


def _roll(t: Context, spot: Spot, beyond: Spot) -> None:
    boulder = items.lift(t, spot, t.level.piles[spot][-1])
    if t.hero.lately.pushed_at < t.world.turn - 2:
        t.say("With great effort you move the boulder.")
    t.hero.lately.pushed_at = t.world.turn
    training.exercise(t, "str")
    items.drop(t, beyond, boulder)
    trap = t.level.traps.get(beyond)
    if trap and trap.kind == "land mine" and t.dice.chance(9, 10):
        t.say("The boulder sets off a land mine!")
        trap.seen = True
        mines.detonate(t, beyond, trap)
    elif boulders.whisk_away(t, beyond) and not can_see(t, beyond):
        t.say("The boulder is gone from under your hands!")
    knowledge.note_items(t, spot)
    knowledge.note_items(t, beyond)
