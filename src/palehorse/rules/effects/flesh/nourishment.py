"""What particular foods and corpses do once they are eaten."""

from palehorse.content.traits import Trait
from palehorse.rules.ailments import lycanthropy
from palehorse.rules.context import Cause, Context
from palehorse.rules.core import conduct, growth, harm, status
from palehorse.rules.effects.use import Use
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words.messages import hear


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


def steady(t: Context, use: Use) -> None:
    shaken: tuple[Trait, ...] = ("stunned", "confused")
    t.you.timed.update({trait: 2 for trait in shaken if t.you.timed.get(trait, 0) > 2})


def royal_jelly(t: Context, use: Use) -> None:
    growth.shift_attribute(t, "str", -1 if use.cursed else 1)
    if use.cursed:
        harm.hurt(t, t.you, t.dice.die(20), Cause("killed by rotten royal jelly"))
    else:
        harm.heal(t.you, t.dice.die(20), int(t.dice.one_in(17)))
        status.end(t, t.you, "wounded-legs")


def tripe(t: Context, use: Use) -> None:
    if has(t, t.you, "orc"):
        t.say("That was surprisingly good.")
        return
    t.say("Dog food. You learn something about yourself.")
    growth.award(t, 1)
    if t.dice.one_in(2):
        status.give(t, t.you, "nauseous", t.dice.between(14, 27))


def aggravation(t: Context, use: Use) -> None:
    if not has(t, t.you, "orc"):
        t.say("You feel that eating somebody's pet was a bad idea.")
        status.give(t, t.you, "aggravation")


def apple(t: Context, use: Use) -> None:
    if use.cursed and not has(t, t.you, "sleep-resistance"):
        hear(t, "Somewhere, an old woman laughs.")
        status.put_to_sleep(t, t.you, t.dice.between(20, 30))


def fortune(t: Context, use: Use) -> None:
    if has(t, t.you, "blind"):
        t.say("There is a scrap of paper inside, which you can't read.")
    else:
        conduct.breach(t, "illiterate")
        t.say("There is a scrap of paper inside. It reads:")
        t.say(t.dice.pick(t.catalogue.writings.rumours))


def wolfsbane(t: Context, use: Use) -> None:
    lycanthropy.cure(t)


def full_health(t: Context, use: Use) -> None:
    t.say("You feel thoroughly looked after.")
    harm.heal(t.you, t.you.max_hp)
    status.end(t, t.you, "blind")


def fade(t: Context, use: Use) -> None:
    """A second helping makes it last."""
    if has(t, t.you, "invisible"):
        status.give(t, t.you, "invisible")
        status.give(t, t.you, "see-invisible")
        t.say("You feel hidden.")
    else:
        status.give(t, t.you, "invisible", t.dice.between(50, 149))


def brain_food(t: Context, use: Use) -> None:
    if t.dice.one_in(2) and growth.shift_attribute(t, "int", 1):
        t.say("That was real brain food.")
    elif "telepathy" not in t.you.intrinsics:
        status.give(t, t.you, "telepathy")
        t.say(growth.GAINED["telepathy"])
