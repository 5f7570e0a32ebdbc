"""What particular foods and corpses do once they are eaten."""

from palehorse.content.traits import Trait
from palehorse.rules.context import Context
from palehorse.rules.core import conduct, growth, rumours, status
from palehorse.rules.effects.use import Use
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words.messages import tell_seen

_SHAKEN: tuple[Trait, ...] = ("stunned", "confused")


def spark(t: Context, use: Use) -> None:
    hero = t.hero
    if 3 * hero.energy <= 2 * hero.max_energy or t.dice.chance(2, 3):
        before, gain = hero.energy, t.dice.die(3)
        if before + gain > hero.max_energy and t.dice.one_in(3):
            hero.max_energy += 1
        growth.shift_energy(t, gain)
        if hero.energy != before:
            t.say("You feel a mild buzz.")


def toggle_speed(t: Context, use: Use) -> None:
    if "fast" in t.you.intrinsics:
        status.revoke(t, t.you, "fast")
    else:
        status.give(t, t.you, "fast")


def fortune(t: Context, use: Use) -> None:
    if has(t, t.you, "blind"):
        t.say("There is a scrap of paper inside, which you can't read.")
    else:
        conduct.breach(t, "illiterate")
        t.say("There is a scrap of paper inside. It reads:")
        t.say(rumours.learn(t, use.blessing))


def brain_food(t: Context, use: Use) -> None:
    if t.dice.one_in(2) and growth.shift_attribute(t, "int", 1):
        t.say("That was real brain food.")
    elif "telepathy" not in t.you.intrinsics:
        status.give(t, t.you, "telepathy")
        t.say(growth.GAINED["telepathy"])


def steady(t: Context, use: Use) -> None:
    for trait in _SHAKEN:
        if use.target.timed.get(trait, 0) > 2:
            use.target.timed[trait] = 2


def fade(t: Context, use: Use) -> None:
    """A second helping makes it last."""
    who = use.target
    if has(t, who, "invisible"):
        status.give(t, who, "invisible")
        status.give(t, who, "see-invisible")
        tell_seen(t, "{A} {a:feel} hidden.", who)
    else:
        status.give(t, who, "invisible", t.dice.between(50, 149))
