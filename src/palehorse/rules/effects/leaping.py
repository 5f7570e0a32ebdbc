"""Jumping, by boots or by spell."""

from palehorse.content.terrain import OPEN
from palehorse.rules.context import Context, Refused
from palehorse.rules.core import movement
from palehorse.rules.effects.use import Use
from palehorse.rules.laws import sokoban
from palehorse.rules.queries import spells
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.places.sight import can_see
from palehorse.rules.queries.traits import has, is_helpless
from palehorse.rules.questions import Where
from palehorse.state import geometry
from palehorse.state.geometry import Spot, squared

BOOTS_REACH = 9


def by_spell(t: Context, use: Use) -> None:
    jump(t, BOOTS_REACH + 3 * spells.effective_rank(t, "escape"))


def jump(t: Context, reach: int) -> None:
    """`reach` is a squared distance."""
    you = t.you
    if has(t, you, "levitation") or not ground.has_floor(t, you.spot):
        raise Refused("You have nothing to push off from.")
    if ground.is_held(t.you) or t.hero.burden > 0:
        raise Refused(
            "You are held fast." if ground.is_held(t.you) else "You carry too much to jump."
        )
    if has(t, you, "wounded-legs"):
        raise Refused("Your legs are in no shape for jumping.")
    if you.mount and (you.trapped or is_helpless(t, you.mount)):
        raise Refused("Your steed is in no position to jump.")
    goal = t.need(Where("Where do you want to jump?"))
    _check_landing(t, goal, reach)
    if you.trapped:
        t.say("You wrench yourself free.")
    t.hero.feed(-t.dice.die(25))
    sokoban.cheat(t)
    way = geometry.line(you.spot, goal)
    movement.arrive(t, you, next((s for s in way if sokoban.is_chasm(t, s)), goal), "jump")


def _check_landing(t: Context, goal: Spot, reach: int) -> None:
    here = t.you.spot
    if goal == here:
        raise Refused("You hop on the spot.")
    if squared(goal, here) > reach:
        raise Refused("That is too far.")
    if not can_see(t, goal):
        raise Refused("You can't see where you would land.")
    way = geometry.line(here, goal)
    if any(not OPEN[t.level.terrain[s]] or t.level.has_boulder(s) for s in way):
        raise Refused("There is something in the way.")
    if any(map(t.level.monster_at, way)):
        raise Refused("Somebody is in the way.")
