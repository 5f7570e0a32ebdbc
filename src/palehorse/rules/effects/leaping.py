"""Jumping: by training, by boots or by spell."""

from palehorse.content.terrain import OPEN
from palehorse.rules.context import Cause, Context, Refused
from palehorse.rules.core import harm, movement, status
from palehorse.rules.effects.use import Use
from palehorse.rules.laws import sokoban
from palehorse.rules.queries import spells
from palehorse.rules.queries.attributes import attribute
from palehorse.rules.queries.places import footing, ground
from palehorse.rules.queries.places.sight import can_see
from palehorse.rules.queries.traits import from_gear, has, is_helpless
from palehorse.rules.questions import Where
from palehorse.state import geometry
from palehorse.state.geometry import Spot, squared

_BOOTS_REACH = 9
_KNIGHTS_MOVE = 5
"""Squared distances."""


def by_legs(t: Context) -> None:
    if t.hero.nutrition <= 100 or attribute(t, "str") < 6:
        raise Refused("You lack the strength to jump.")
    _jump(t, *span("jumps" in t.you.intrinsics and not from_gear(t, t.you, "jumps")))


def span(is_only_learned: bool) -> tuple[int, int]:
    """Squared. One who has only learned to jump goes two squares one way and one the other."""
    return (_KNIGHTS_MOVE, _KNIGHTS_MOVE) if is_only_learned else (1, _BOOTS_REACH)


def by_spell(t: Context, use: Use) -> None:
    _jump(t, 1, _BOOTS_REACH + 3 * spells.effective_rank(t, "escape"))


def hindrance(t: Context) -> str:
    """Why the hero can jump nowhere, or ""."""
    you = t.you
    if has(t, you, "levitation") or not ground.has_floor(t, you.spot):
        return "You have nothing to push off from."
    if ground.is_held(t.you) or t.hero.burden > 0:
        return "You are held fast." if ground.is_held(t.you) else "You carry too much to jump."
    if has(t, you, "wounded-legs"):
        return "Your legs are in no shape for jumping."
    if you.mount and (you.trapped or is_helpless(t, you.mount)):
        return "Your steed is in no position to jump."
    return ""


def _jump(t: Context, least: int, most: int) -> None:
    you = t.you
    if excuse := hindrance(t):
        raise Refused(excuse)
    goal = t.need(Where("Where do you want to jump?"))
    _check_landing(t, goal, least, most)
    _mind_the_landing(t, goal)
    if you.trapped:
        _wrench_free(t)
    t.hero.feed(-t.dice.die(25))
    sokoban.cheat(t)
    way = geometry.line(you.spot, goal)
    movement.arrive(t, you, next((s for s in way if sokoban.is_chasm(t, s)), goal), "jump")


def _wrench_free(t: Context) -> None:
    you, trap = t.you, t.level.traps.get(t.you.spot)
    if trap and trap.kind == "bear trap":
        t.say("You rip yourself free of the bear trap. Ouch!")
        status.wound_legs(t, you, 500, 1499)
        harm.bruise(t, you, t.dice.die(10), Cause("killed by jumping out of a bear trap"))
    elif trap and trap.kind == "web" and not trap.tough:
        t.say("You tear the web apart as you wrench yourself free.")
        del t.level.traps[you.spot]
    else:
        t.say("You wrench yourself free.")


def _check_landing(t: Context, goal: Spot, least: int, most: int) -> None:
    here = t.you.spot
    if goal == here:
        raise Refused("You hop on the spot.")
    if least == _KNIGHTS_MOVE and squared(goal, here) != least:
        raise Refused("Illegal move! Jump two squares one way and one the other.")
    if squared(goal, here) > most:
        raise Refused("That is too far.")
    if not can_see(t, goal):
        raise Refused("You can't see where you would land.")
    way = geometry.line(here, goal)
    if any(not OPEN[t.level.terrain[s]] or t.level.has_boulder(s) for s in way):
        raise Refused("There is something in the way.")
    if any(map(t.level.monster_at, way)):
        raise Refused("Somebody is in the way.")


def _mind_the_landing(t: Context, goal: Spot) -> None:
    """A slip of the cursor should not end a game."""
    trap = t.level.traps.get(goal)
    if not ground.is_safe(t, t.you, goal):
        peril = f"into the {ground.surface(t, goal)}"
    elif trap and t.world.options.guard_traps and footing.is_feared(t, trap):
        peril = f"onto that {trap.kind}"
    else:
        return
    if not t.confirm(f"Really jump {peril}?"):
        raise Refused
