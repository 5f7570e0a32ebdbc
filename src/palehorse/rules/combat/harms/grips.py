"""Sticking, wrapping and hugging."""

from palehorse.content.terrain import Terrain
from palehorse.rules.combat.blow import Blow
from palehorse.rules.context import Context
from palehorse.rules.core import death, holds
from palehorse.rules.queries import gear, objects
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.traits import has, is_helpless, traits_of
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


def squeeze(t: Context, blow: Blow) -> None:
    """A plain hug takes hold half the time."""
    attacker, victim = blow.attacker, blow.victim
    if blow.attack.harm == "physical" and holds.can_seize(attacker, victim) and t.dice.one_in(2):
        tell(t, "{A} {a:grab} {b}!", attacker, victim)
        holds.seize(t, attacker, victim)
    else:
        verb = "crush" if attacker.holding == victim.id else "squeeze"
        tell(t, f"{{A}} {{a:{verb}}} {{b}}.", attacker, victim)


def stick(t: Context, blow: Blow) -> None:
    if blow.deal(t) and holds.can_seize(blow.attacker, blow.victim) and blow.gets_through(t):
        holds.seize(t, blow.attacker, blow.victim)


def wrap(t: Context, blow: Blow) -> None:
    attacker, victim = blow.attacker, blow.victim
    if attacker.holding != victim.id:
        if _outlasts_loose_coils(t, blow):
            _coil_round(t, attacker, victim)
    elif t.level.terrain[attacker.spot] == Terrain.WATER and needs_air(t, victim):
        tell(t, "{A} {a:drag} {b} under...", attacker, victim)
        death.kill(t, victim, blow.cause(t, "drowned"))
    else:
        blow.deal(t)


def _outlasts_loose_coils(t: Context, blow: Blow) -> bool:
    """Coils that have yet to take hold hurt a monster, but not the hero."""
    return blow.victim is t.you or blow.deal(t)


def _coil_round(t: Context, attacker: Creature, victim: Creature) -> None:
    able = holds.can_seize(attacker, victim) and not has(t, attacker, "cancelled")
    if able and t.dice.fold(takes_effect, 1, 10) and not slips_off(t, attacker, victim):
        itself = "yourself" if attacker is t.you else "itself"
        tell(t, f"{{A}} {{a:swing}} {itself} around {{b}}!", attacker, victim)
        holds.seize(t, attacker, victim)


def needs_air(t: Context, who: Creature) -> bool:
    return traits_of(t, who).isdisjoint(("swims", "amphibious", "breathless"))


def pull_free(t: Context, victim: Creature) -> bool:
    """One struggle. Returns whether it is free."""
    holder = ground.holder(t, victim)
    if holder is None:
        return True
    if victim.engulfed or not t.dice.chance(3, 8 if is_helpless(t, holder) else 40):
        return False
    tell(t, "{A} {a:pull} free from {b}.", victim, holder)
    holds.free(t, victim)
    return True
