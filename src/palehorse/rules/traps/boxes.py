"""Trapped boxes."""

from palehorse.rules.ailments import poison
from palehorse.rules.context import Cause, Context
from palehorse.rules.core import attitudes, harm, items, status
from palehorse.rules.hazards import elements
from palehorse.rules.queries import objects
from palehorse.rules.queries.attributes import luck
from palehorse.rules.rolls.traps import box_trap_fate
from palehorse.rules.traps import magical
from palehorse.state.item import Item


def spring(t: Context, box: Item) -> None:
    you = t.you
    box.box.trapped = False
    t.alert("You set off a trap!")
    fate = t.dice.fold(box_trap_fate, luck(t))
    if fate < 0:
        t.say("Luckily, it is a dud.")
    elif fate <= 2:
        t.say("A sweet gas billows out.")
        status.give(t, you, "stunned", t.dice.between(16, 22))
        status.give(t, you, "hallucinating", t.dice.between(16, 20))
    elif fate <= 5:
        status.paralyse(t, you, t.dice.roll(5, 6))
    elif fate <= 8:
        t.say("A charge jolts through you!")
        if not elements.withstands(t, you, "shock"):
            harm.hurt(t, you, t.dice.roll(4, 4), Cause("killed by an electric shock"))
        elements.ruin_pack(t, you, "shock")
    elif fate <= 12:
        magical.fire(t, you)
    elif fate <= 16:
        t.say("A needle pricks your arm.")
        poison.poison(t, you, "con", 10, Cause("killed by a poisoned needle"))
    elif fate <= 20:
        t.say("A foul gas billows out.")
        poison.poison(t, you, "str", 15, Cause("killed by a cloud of poison gas"))
    else:
        _explode(t, box)


def _explode(t: Context, box: Item) -> None:
    t.say(f"The {box.kind} explodes!")
    where = items.find(t, box.id)
    if where:
        items.remove(t, where)
        for item in items.pile_at(t, where.spot):
            if not objects.is_indestructible(t, item):
                items.lift(t, where.spot, item)
    attitudes.make_noise(t, t.you.spot, 20 * t.you.level)
    harm.hurt(t, t.you, t.dice.roll(6, 6), Cause(f"killed by an exploding {box.kind}"))
