"""The spells of shamans, liches and the great demons."""

from palehorse.rules.combat import summoning
from palehorse.rules.combat.casting.spellcraft import (
    CURSE,
    MEND,
    PSI_BOLT,
    Spell,
    is_at_war,
    softened_spell,
)
from palehorse.rules.combat.harms import riders
from palehorse.rules.context import Context
from palehorse.rules.core import attitudes, growth, status
from palehorse.rules.effects.scrolls import enchanting
from palehorse.rules.effects.use import Use
from palehorse.rules.hazards import elements
from palehorse.rules.making import monsters
from palehorse.rules.queries.attributes import attribute
from palehorse.rules.queries.traits import has, is_helpless
from palehorse.rules.queries.words import names
from palehorse.rules.queries.words.messages import tell, tell_seen
from palehorse.rules.rolls.combat import takes_effect
from palehorse.state.creature import Creature


def _haste(t: Context, caster: Creature, damage: int) -> None:
    tell_seen(t, "{A} speeds up.", caster)
    status.end(t, caster, "slow")
    status.give(t, caster, "fast")


def _stun(t: Context, caster: Creature, damage: int) -> None:
    brief = has(t, t.you, "magic-resistance") or has(t, t.you, "free-action")
    turns = softened_spell(t, t.dice.roll(6 if attribute(t, "dex") < 12 else 4, 4))
    status.give(t, t.you, "stunned", 1 if brief else turns)


def _vanish(t: Context, caster: Creature, damage: int) -> None:
    tell_seen(t, "{A} fades from sight.", caster)
    status.give(t, caster, "invisible")


def _weaken(t: Context, caster: Creature, damage: int) -> None:
    if has(t, t.you, "magic-resistance"):
        t.say("You feel weak for a moment.")
    else:
        loss = softened_spell(t, t.dice.die(max(1, caster.level - 6)))
        growth.sap_strength(t, loss, names.by(t, caster))


def _destroy_armor(t: Context, caster: Creature, damage: int) -> None:
    if has(t, t.you, "magic-resistance"):
        t.say("A field of force surrounds you.")
    else:
        enchanting.destroy_armor(t, Use(caster, "nature"))


def _aggravate(t: Context, caster: Creature, damage: int) -> None:
    t.say("Everything on this level knows where you are.")
    attitudes.aggravate(t)


def _has_sleepers(t: Context, caster: Creature) -> bool:
    sleepers = any(is_helpless(t, who) for who in t.level.monsters.values())
    return sleepers and is_at_war(t, caster)


def _clone(t: Context, caster: Creature, damage: int) -> None:
    if double := monsters.summon(t, caster.form, t.you.spot):
        t.alert("There are two of him now.")
        double.origin.cloned = True


def _is_alone(t: Context, caster: Creature) -> bool:
    alone = sum(who.form == caster.form for who in t.level.monsters.values()) == 1
    return alone and has(t, caster, "clones") and is_at_war(t, caster)


def _touch_of_death(t: Context, caster: Creature, damage: int) -> None:
    you = t.you
    tell(t, "{A} is using the touch of death!", caster, you)
    if elements.is_lifeless(t, you):
        t.say("You seem no deader than before.")
    elif has(t, you, "magic-resistance") or not t.dice.fold(
        takes_effect, caster.level - 13, caster.level
    ):
        t.say("Lucky for you, it didn't work!")
    elif has(t, you, "hallucinating"):
        t.say("You have an out of body experience.")
    else:
        riders.take_life(t, names.by(t, caster, "touch of death"))


def _death_or_pain(t: Context, caster: Creature, damage: int) -> None:
    futile = has(t, t.you, "magic-resistance") or has(t, t.you, "hallucinating")
    (PSI_BOLT.work if futile else _touch_of_death)(t, caster, damage)


LIST: tuple[Spell, ...] = (
    PSI_BOLT,
    MEND,
    Spell(_haste, aimed=False, useful=lambda t, caster: not has(t, caster, "fast")),
    Spell(_stun),
    *[Spell(_vanish, False, lambda t, c: c.attitude == "hostile" and not has(t, c, "invisible"))]
    * 2,
    *[Spell(_weaken)] * 2,
    *[Spell(_destroy_armor)] * 2,
    *[CURSE] * 3,
    *[Spell(_aggravate, aimed=False, useful=_has_sleepers)] * 2,
    *[Spell(lambda t, caster, _: summoning.nasties(t, caster), False, is_at_war)] * 3,
    *[Spell(_clone, aimed=False, useful=_is_alone)] * 2,
    *[Spell(_touch_of_death)] * 3,
    *[Spell(_death_or_pain)] * 2,
)
"""A caster of level n knows the first n."""
