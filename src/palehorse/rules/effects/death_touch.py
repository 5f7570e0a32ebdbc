"""The touch of death: the spell, and what it shares with Death's own."""

from palehorse.rules.context import Cause, Context
from palehorse.rules.core import death, harm
from palehorse.rules.effects.use import Use
from palehorse.rules.hazards import elements
from palehorse.rules.queries import gear, vitals
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import names
from palehorse.rules.queries.words.messages import tell
from palehorse.rules.queries.words.sparkle import sparkle
from palehorse.rules.rolls import riders as rolls
from palehorse.rules.rolls.combat import takes_effect
from palehorse.rules.rolls.riders import Touch, Victim
from palehorse.state.creature import Creature


def cast(t: Context, use: Use) -> None:
    caster, who = use.source, use.target
    tell(t, "{A} {a:are} using the touch of death!", caster, who)
    if elements.is_lifeless(t, who):
        tell(t, "{A} {a:seem} no deader than before.", who)
    elif sparkle(t, who, has(t, who, "magic-resistance")) or not t.dice.fold(
        takes_effect, max(0, caster.level - 13), max(1, caster.level)
    ):
        tell(t, "Lucky for {a}, it didn't work!", who)
    else:
        _take_life(t, who, names.by(t, caster, "touch of death"))


def _take_life(t: Context, who: Creature, cause: Cause) -> None:
    if who is not t.you:
        death.kill(t, who, cause)
    elif has(t, who, "hallucinating"):
        t.say("You have an out of body experience.")
    else:
        rule = t.catalogue.rules.death_touch
        suffer_the_worst(t, t.dice.fold(rolls.worst_touch, rule, as_victim(t)), cause)


def is_shielded(t: Context, who: Creature) -> bool:
    return any(has(t, who, trait) for trait in t.catalogue.rules.death_touch.shields)


def suffer_the_worst(t: Context, touch: Touch, cause: Cause) -> None:
    if touch.outcome == "kill":
        death.kill(t, t.you, cause)
        return
    t.say("A great part of your life is torn away!")
    own = t.hero.own_body or t.you
    own.max_hp -= touch.loss
    if own is not t.you:
        own.hp = min(own.hp, own.max_hp)
    harm.hurt(t, t.you, touch.damage, cause)


def as_victim(t: Context) -> Victim:
    you, own = t.you, t.hero.own_body
    return Victim(
        you.level,
        you.max_hp,
        gear.armor_class(t, you),
        has(t, you, "half-physical-damage"),
        is_shielded(t, you),
        has(t, you, "magic-resistance"),
        vitals.bodily_level(t, you),
        own.max_hp if own else None,
    )
