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
    if victim is t.you:
        outcome = t.dice.fold(poison_outcome, one_in)
    else:
        outcome = "death" if t.dice.one_in(10) else "damage"
    if outcome == "death":
        tell(t, "The poison was deadly...", victim)
        harm.finish(t, victim, cause)
    elif outcome == "weakness":
        growth.shift_attribute(t, saps, -t.dice.roll(2, 2))
    else:
        harm.hurt(t, victim, t.dice.between(6, 15), cause)


def drain_level(t: Context, victim: Creature, damage: int, cause: Cause) -> bool:
    """`damage` is what it costs a monster; the hero loses what the level once gave.

    Returns whether a level was lost.
    """
    if victim.dead or has(t, victim, "drain-resistance") or _armor_takes_it(t, victim):
        return False
    if victim is t.you:
        growth.lose_level(t, cause)
        return True
    tell_seen(t, "{A} suddenly seems weaker!", victim)
    if victim.level == 0:
        death.kill(t, victim, cause)
        return True
    victim.level -= 1
    harm.hurt(t, victim, damage, cause)
    if not victim.dead:
        harm.wither(victim, damage)
    return True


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
