"""Towels, grease and pie: getting messy, and getting clean."""

from palehorse.content.terms import CURSED, WORN_SLOTS
from palehorse.rules.actions.inventory import dressing, floor
from palehorse.rules.context import Context, Refused
from palehorse.rules.core import items, status
from palehorse.rules.queries import choosing
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words.messages import say_of
from palehorse.state.item import Item


def wipe(t: Context) -> None:
    if not has(t, t.you, "creamed"):
        t.say("Your face is already clean.")
        return
    t.say("You wipe at your face.")
    t.you.timed["creamed"] -= 4
    if t.you.timed["creamed"] <= 0:
        status.end(t, t.you, "creamed")


def towel(t: Context, cloth: Item) -> None:
    you = t.you
    if cloth.slot == "eyes":
        raise Refused("You can't use it while you are wearing it.")
    mishap = t.dice.below(3) if cloth.blessing == CURSED else 2
    if mishap < 2:
        t.say("The towel is filthy. So, now, are you.")
        status.give(t, you, "creamed" if mishap else "slippery", t.dice.between(3, 12))
    elif has(t, you, "slippery"):
        t.say("You wipe your hands.")
        status.end(t, you, "slippery")
    elif has(t, you, "creamed"):
        t.say("You wipe your face.")
        status.end(t, you, "creamed")
    else:
        t.say("Your face and hands are already clean.")
    cloth.extra.wetness = max(0, cloth.extra.wetness - 1)


def let_slip(t: Context, item: Item) -> None:
    if not floor.refuse_to_part(t, item, "drop"):
        say_of(t, item, "{It} {it:slip} from your fingers.")
        items.drop(t, t.you.spot, items.take(t, t.you, item))


def grease(t: Context, can: Item) -> None:
    cursed = can.blessing == CURSED
    if can.charges <= 0:
        say_of(t, can, "{It} is empty.")
        return
    if has(t, t.you, "slippery") or ((cursed or has(t, t.you, "fumbling")) and t.dice.one_in(2)):
        can.charges -= 1
        let_slip(t, can)
        return
    item = choosing.from_pack_or_hands(t, "grease", [i for i in t.you.pack if i.letter != "$"])
    if item and item.slot in WORN_SLOTS:
        dressing.check_uncovered(t, item)
    can.charges -= 1
    if item:
        say_of(t, item, "You coat {it} in grease.")
        item.erosion.greased = True
    if item is None or cursed:
        status.give(t, t.you, "slippery", t.dice.between(10, 15))


def pie(t: Context, dessert: Item) -> None:
    t.say("You put your face in the cream pie.")
    items.consume(t, t.you, dessert)
    status.give(t, t.you, "creamed", t.dice.die(25))
