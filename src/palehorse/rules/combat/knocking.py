"""Blows that drive their victim back: the joust, the staggering punch and the martial kick."""

from palehorse.rules.combat.blow import THRUST, Blow
from palehorse.rules.combat.to_hit import rank_with
from palehorse.rules.context import Context
from palehorse.rules.core import items, movement, status
from palehorse.rules.queries.attributes import skill_rank
from palehorse.rules.queries.physique import is_in_racial_body
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.traits import at_least, has
from palehorse.rules.queries.words.messages import owned, tell, tell_seen
from palehorse.rules.rolls.combat import reels, staggers, takes_effect
from palehorse.rules.terrain import hurtling
from palehorse.state.creature import Creature
from palehorse.state.geometry import Step, step_toward
from palehorse.state.item import Item


def jousts(t: Context, blow: Blow) -> bool:
    """Whether a rider's lance strikes home, for more damage."""
    rider, lance = blow.attacker, blow.weapon
    if rider.mount is None or lance is None or blow.attack is THRUST:
        return False
    arms = t.kind(lance).weapon
    if arms is None or arms.skill != "lance" or rider.held_by == blow.victim.id:
        return False
    unsteady = has(t, rider, "stunned") or has(t, rider, "fumbling")
    if unsteady or not t.dice.fold(takes_effect, _fifths(t, rider, lance), 5):
        return False
    blow.damage += t.dice.roll(2, 2 if lance.slot == "offhand" else 10)
    return True


def _fifths(t: Context, rider: Creature, lance: Item) -> int:
    """Of five hits with a lance, how many are jousts."""
    return 1 + rank_with(t, lance) if rider is t.you else 1


def unseat(t: Context, blow: Blow, lance: Item) -> None:
    rider, victim = blow.attacker, blow.victim
    breaks = t.dice.one_in(50 * _fifths(t, rider, lance))  # one hit in 250, at any skill
    if breaks and lance in rider.pack and not lance.artifact:
        tell(t, "{It} {it:shatter} with the shock!", rider, it=owned(t, rider, lance))
        items.take(t, rider, lance)
    if not movement.is_here(t, victim):
        return
    _daze(t, victim)
    if _can_give_ground(t, rider, victim):
        tell(t, "{A} {a:are} knocked back!", victim)
        hurtling.hurtle(t, victim, _away(rider, victim), 1)


def stagger(t: Context, blow: Blow) -> None:
    """A good punch, from a hero who has neither suit nor shield in the way."""
    who, victim = blow.attacker, blow.victim
    if not is_in_racial_body(t, who) or who.using("body") or who.using("shield"):
        return
    rank = skill_rank(t, "bare hands")
    solid = at_least(t, victim, "large") or has(t, victim, "thick-skinned")
    if not rank or solid or not movement.is_here(t, victim) or not t.dice.fold(staggers, rank):
        return
    tell_seen(t, "{A} staggers under the blow!", victim)
    _daze(t, victim)
    if _can_give_ground(t, who, victim):
        hurtling.hurtle(t, victim, _away(who, victim), 1)


def boot(t: Context, kicker: Creature, victim: Creature) -> None:
    """A martial kick may send its victim back a square, but never into harm that it can see."""
    if not movement.is_here(t, victim) or at_least(t, victim, "large"):
        return
    step = _away(kicker, victim)
    free = _can_give_ground(t, kicker, victim) and not has(t, victim, "paralysed")
    if free and ground.is_vacant(t, victim, victim.spot + step) and t.dice.fold(reels):
        tell(t, "{A} reels from the kick.", victim)
        hurtling.hurtle(t, victim, step, 1)


def _away(attacker: Creature, victim: Creature) -> Step:
    return step_toward(attacker.spot, victim.spot)


def _can_give_ground(t: Context, attacker: Creature, victim: Creature) -> bool:
    fixed = victim.ridden or victim.trapped or victim.holding or victim.held_by
    if fixed or at_least(t, victim, "huge"):
        return False
    step = _away(attacker, victim)
    barred = ground.diagonal_bar(t, victim, victim.spot, step)
    return ground.fits(t, victim, victim.spot + step) and not barred


def _daze(t: Context, victim: Creature) -> None:
    """A monster is stunned, and loses the action that it was about to take."""
    if victim is not t.you:
        status.give(t, victim, "stunned")
        victim.movement = 0
