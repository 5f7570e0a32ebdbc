"""Losing and regaining hit points."""

from palehorse.content.traits import Trait
from palehorse.rules.context import Cause, Context
from palehorse.rules.core import death, forms, hides
from palehorse.rules.queries.customs import warning_title
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words.messages import hear
from palehorse.rules.rolls.basic import half
from palehorse.state.creature import Creature


def hurt(t: Context, victim: Creature, damage: int, cause: Cause) -> None:
    """A monster may be dead afterwards, so check before doing more to it."""
    if victim.dead or damage <= 0 or has(t, victim, "invulnerable"):
        return
    if cause.impact and t.species(victim).hide:
        damage = hides.temper(t, victim, damage, cause.impact, cause.by)
    # One that has been felled is not killed over again by what that sets off.
    if damage and not (t.triggering and victim.hp <= 0):
        _lose(t, victim, damage)
        if victim.hp <= 0:
            _fall(t, victim, cause)


def _lose(t: Context, victim: Creature, damage: int) -> None:
    victim.hp -= damage
    if victim is t.you:
        t.disturbed = True
        if 0 < 10 * victim.hp < victim.max_hp <= 10 * (victim.hp + damage):
            _warn(t)


def _fall(t: Context, victim: Creature, cause: Cause) -> None:
    for reaction in t.reactions.felled:
        reaction(t, victim, cause)
    if victim.hp <= 0:
        finish(t, victim, cause)


def _warn(t: Context) -> None:
    if title := warning_title(t):
        t.say(f"{title} is about to die.")
    else:
        herald = "wailing of the banshee" if t.you.hp == 1 else "howling of the Cwn Annwn"
        hear(t, f"You hear the {herald}, for one who is about to die.")


def finish(t: Context, victim: Creature, cause: Cause) -> None:
    """Destroy its present body, which a polymorphed hero survives."""
    if would_revert(t, victim):
        forms.revert(t)
    else:
        death.kill(t, victim, cause)


def would_revert(t: Context, victim: Creature) -> bool:
    return victim is t.you and t.hero.own_body is not None and not has(t, victim, "unchanging")


def bruise(t: Context, victim: Creature, damage: int, cause: Cause) -> None:
    """Hurt by a blow, a fall or anything else that half physical damage would soften."""
    hurt(t, victim, halved(t, victim, damage, "half-physical-damage"), cause)


def halved(t: Context, victim: Creature, amount: int, by: Trait) -> int:
    return half(amount) if has(t, victim, by) else amount


def heal(who: Creature, amount: int, growth: int = 0) -> None:
    """`growth` is added to the maximum if the healing overflows it."""
    if who.hp + amount > who.max_hp:
        who.max_hp += growth
    who.hp = min(who.max_hp, who.hp + amount)


def wither(who: Creature, amount: int, floor: int = 1) -> None:
    """Lower maximum hit points, but not below the floor."""
    who.max_hp = max(who.max_hp - amount, min(floor, who.max_hp))
    who.hp = min(who.hp, who.max_hp)
