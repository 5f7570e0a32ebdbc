"""Poison, and the draining of levels."""

from palehorse.content.terms import Attribute
from palehorse.rules.context import Cause, Context
from palehorse.rules.core import alter, death, growth, harm
from palehorse.rules.queries import gear
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words.messages import owned, tell, tell_seen
from palehorse.rules.rolls.combat import poison_outcome
from palehorse.state.creature import Creature


def poison(t: Context, victim: Creature, saps: Attribute, one_in: int, cause: Cause) -> None:
    """A dose that kills the hero one time in `one_in`."""
    if victim.dead:
        return
    if has(t, victim, "poison-resistance"):
        tell(t, "The poison does nothing to {a}.", victim)
        return
    outcome = _outcome(t, victim, one_in)
    if outcome == "death":
        tell(t, "The poison was deadly...", victim)
        harm.finish(t, victim, cause)
    elif outcome == "weakness":
        growth.shift_attribute(t, saps, -t.dice.roll(2, 2))
    else:
        harm.hurt(t, victim, t.dice.between(6, 15), cause)


def _outcome(t: Context, victim: Creature, one_in: int) -> str:
    """A monster has no attributes to sap, and any poison kills it one time in ten."""
    if victim is t.you:
        return t.dice.fold(poison_outcome, one_in)
    return "death" if t.dice.one_in(10) else "damage"


def drain_level(t: Context, victim: Creature, damage: int, cause: Cause) -> bool:
    """`damage` is what it costs a monster; the hero loses what the level once gave."""
    if victim.dead or has(t, victim, "drain-resistance") or _armor_takes_it(t, victim):
        return False
    if victim is t.you:
        growth.lose_level(t, cause)
    else:
        _drain_monster(t, victim, damage, cause)
    return True


def _drain_monster(t: Context, victim: Creature, damage: int, cause: Cause) -> None:
    tell_seen(t, "{A} suddenly seems weaker!", victim)
    if victim.level == 0:
        death.kill(t, victim, cause)
        return
    victim.level -= 1
    harm.hurt(t, victim, damage, cause)
    if not victim.dead:
        harm.wither(victim, damage)


def _armor_takes_it(t: Context, victim: Creature) -> bool:
    worn = gear.worn_armor(victim)
    able = [piece for piece in worn if t.material(piece).soaks_drain and piece.enchantment > 0]
    if not able:
        return False
    piece = t.dice.pick(able)
    alter.enchant(t, piece, -1)
    tell_seen(
        t, "{It} {it:take} the drain, and {it:dull} a little.", victim, it=owned(t, victim, piece)
    )
    return True
