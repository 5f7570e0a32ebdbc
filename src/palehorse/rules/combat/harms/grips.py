"""Sticking, wrapping and hugging. Only the hero can be held."""

from palehorse.content.terrain import Terrain
from palehorse.rules.combat.blow import Blow
from palehorse.rules.context import Context
from palehorse.rules.core import death
from palehorse.rules.queries import gear, objects
from palehorse.rules.queries.traits import has, traits_of
from palehorse.rules.queries.words.messages import owned, tell
from palehorse.rules.rolls.combat import takes_effect
from palehorse.state.creature import Creature


def slips_off(t: Context, grabber: Creature, victim: Creature) -> bool:
    """Whether grease or oilskin foils a grab."""
    outer = gear.outermost(victim)
    if outer is None or not (outer.erosion.greased or objects.tagged(t, outer, "slick")):
        return False
    if outer.blessing < 0 and t.dice.one_in(3):
        return False
    if tell(t, "{A} {a:slip} off {it}!", grabber, victim, it=owned(t, victim, outer)):
        outer.erosion.greased &= not t.dice.one_in(2)
    return True


def holds(t: Context, attacker: Creature, victim: Creature) -> bool:
    return victim is t.you and t.you.held_by == attacker.id


def stick(t: Context, blow: Blow) -> None:
    if blow.deal(t) and blow.victim is t.you and not t.you.held_by and blow.gets_through(t):
        t.you.held_by = blow.attacker.id


def wrap(t: Context, blow: Blow) -> None:
    attacker, victim = blow.attacker, blow.victim
    if victim is not t.you:
        if blow.deal(t) and attacker is t.you and _can_drown(t, attacker, victim):
            _pull_under(t, blow)
    elif not holds(t, attacker, victim):
        able = not t.you.held_by and not has(t, attacker, "cancelled")
        if able and t.dice.fold(takes_effect, 1, 10) and not slips_off(t, attacker, victim):
            tell(t, "{A} swings itself around {b}!", attacker, victim)
            t.you.held_by = attacker.id
    elif _can_drown(t, attacker, victim):
        _pull_under(t, blow, sure=True)
    else:
        blow.deal(t)


def can_drown(t: Context) -> bool:
    return _needs_air(t, t.you)


def _needs_air(t: Context, who: Creature) -> bool:
    return traits_of(t, who).isdisjoint(("swims", "amphibious", "breathless"))


def _can_drown(t: Context, attacker: Creature, victim: Creature) -> bool:
    return t.level.terrain[attacker.spot] == Terrain.WATER and _needs_air(t, victim)


def _pull_under(t: Context, blow: Blow, sure: bool = False) -> None:
    """With no hold to keep on a monster, the hero needs the luck of taking one."""
    if sure or t.dice.fold(takes_effect, 1, 10):
        tell(t, "{A} {a:drag} {b} under...", blow.attacker, blow.victim)
        death.kill(t, blow.victim, blow.cause(t, "drowned"))
