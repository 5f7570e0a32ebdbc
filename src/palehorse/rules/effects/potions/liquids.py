"""Water, holy or not; burning oil; and sickness."""

from palehorse.content.terms import BLESSED, CURSED
from palehorse.rules.ailments import lycanthropy
from palehorse.rules.context import Cause, Context
from palehorse.rules.core import forms, harm, status
from palehorse.rules.effects import blasts
from palehorse.rules.effects.use import Use
from palehorse.rules.equipment import erosion
from palehorse.rules.queries.traits import has, is_unholy
from palehorse.rules.queries.words import figments
from palehorse.rules.queries.words.messages import feel_or_see, show, tell, tell_seen
from palehorse.rules.terrain import arrival
from palehorse.state.creature import Creature
from palehorse.state.geometry import Spot
from palehorse.state.item import Item


def is_profane(t: Context, who: Creature) -> bool:
    return is_unholy(t, who) or has(t, who, "lycanthrope")


def drink_water(t: Context, use: Use) -> None:
    """A monster has no convictions, so it is as well off as if it had been splashed."""
    if use.target is not t.you:
        douse(t, use)
    elif use.blessing:
        _drink_holy_water(t, use)
    else:
        use.reveal(t)
        t.say(figments.pour(t, "This tastes like water."))
        t.hero.feed(t.dice.die(10))


def _drink_holy_water(t: Context, use: Use) -> None:
    you = t.you
    wicked = is_unholy(t, you) or t.hero.alignment == "chaotic"
    if use.blessed:
        lycanthropy.cure(t)
    else:
        lycanthropy.bring_on(t)
    if use.blessed and not wicked:
        t.say("You are filled with awe.")
        status.end(t, you, "ill", "food-poisoned")
    elif use.cursed and wicked:
        t.say("You feel rather proud of yourself.")
        harm.heal(you, t.dice.roll(2, 6))
    elif use.blessed or t.hero.alignment == "lawful":
        t.say(figments.pour(t, "This burns like acid!"))
        cause = Cause(f"killed by {'holy' if use.blessed else 'unholy'} water")
        harm.hurt(t, you, t.dice.roll(2, 6), cause)
    else:
        t.say("You are filled with dread.")


def douse(t: Context, use: Use) -> None:
    who, cause = use.target, use.cause(t, "thrown potion")
    if erosion.is_made_to(t, who, "rust"):
        tell_seen(t, "{A} {a:rust}.", who)
        harm.hurt(t, who, t.dice.die(6), cause)
    elif has(t, who, "multiplies"):
        arrival.multiply(t, who)
    elif is_profane(t, who) and use.blessed:
        tell(t, "{A} {a:writhe} in pain!", who)
        harm.hurt(t, who, t.dice.roll(2, 6), cause)
    elif is_profane(t, who) and use.cursed:
        feel_or_see(t, who, "You feel healthier.", "{A} looks healthier.")
        harm.heal(who, t.dice.roll(2, 6))
    _turn_over(t, use)


def _turn_over(t: Context, use: Use) -> None:
    """It takes the vapour to do this to the hero."""
    who = use.target
    were = t.species(who).other_shape and who is not t.you and not who.dead
    if were and use.blessing == (CURSED if has(t, who, "human") else BLESSED):
        lycanthropy.turn_over(t, who)


def inhale_water(t: Context, use: Use) -> None:
    if use.target is not t.you:
        _turn_over(t, use)
    elif use.cursed:
        lycanthropy.bring_on(t)
    elif use.blessed and t.you.form == t.hero.ailments.lycanthropy:
        forms.revert(t)


def ignite(t: Context, oil: Item | None, spot: Spot, by: Creature | None) -> None:
    show(t, spot, "The oil goes up in flames!")
    damage = t.dice.roll(3 if oil and oil.extra.diluted else 4, 4)
    blasts.explode(t, spot, "fire", damage, Cause("killed by burning oil", by))


def ignite_on(t: Context, use: Use) -> None:
    ignite(t, use.item, use.target.spot, use.source)


def sicken(t: Context, use: Use) -> None:
    """Half of its hit points go, and half of its maximum."""
    who = use.target
    who.hp = max(1, who.hp // 2)
    harm.wither(who, who.max_hp // 2)
