"""Mixing potions, and changing them by what is dipped in them."""

from palehorse.content.terms import CURSED, UNCURSED
from palehorse.rules.context import Cause, Context
from palehorse.rules.core import attitudes, harm, items
from palehorse.rules.effects.potions import vapours
from palehorse.rules.making import changes
from palehorse.rules.making import items as new_items
from palehorse.rules.queries import objects
from palehorse.rules.queries.words import item_names
from palehorse.rules.queries.words.messages import fill
from palehorse.rules.queries.words.sights import behold
from palehorse.rules.rolls.food import mixture_explodes
from palehorse.state.item import Item


def mix(t: Context, stack: Item, potion: Item) -> bool:
    if stack.kind == potion.kind:
        return False
    count = _share(t, stack, potion)
    t.say(
        fill(
            "{It} {it:mix} with {other}...",
            it=item_names.brief(t, stack, count=count),
            other=item_names.brief(t, potion, count=1),
        )
    )
    items.consume(t, t.you, potion)
    mixed = items.take(t, t.you, stack, count)
    if mixed.blessing == CURSED or t.kind(mixed).liquid == "acid" or t.dice.fold(mixture_explodes):
        t.say("BOOM! They explode!")
        attitudes.make_noise(t, t.you.spot, 81)
        vapours.breathe(t, mixed)
        harm.hurt(t, t.you, t.dice.die(9) + count, Cause("killed by an alchemic blast"))
        return True
    result = _result(t, mixed, potion)
    if result is None:
        behold(t, "The mixture glows brightly, and evaporates.", felt="The mixture evaporates.")
        return True
    made = new_items.plain(t, t.staples.water, count)
    changes.become(t, made, result)
    made.extra.diluted, made.letter = result != t.staples.water, mixed.letter
    items.hand_over(t, made)
    return True


def _share(t: Context, stack: Item, potion: Item) -> int:
    """How many of a stack one potion is enough for."""
    magical = objects.is_magical(t, stack) or objects.is_magical(t, potion)
    least = 3 if magical else 7
    most = min(8, stack.quantity) if magical else stack.quantity
    return t.dice.between(least, most) if stack.quantity > least else stack.quantity


def _result(t: Context, stack: Item, potion: Item) -> str | None:
    for recipe in t.catalogue.alchemy.mixtures:
        pairs = ((stack.kind, potion.kind), (potion.kind, stack.kind))
        if any(a in recipe.these and b in recipe.those for a, b in pairs):
            result = t.dice.weighted(list(recipe.gives), list(recipe.gives.values()))
            if result != "chance":
                return result
    if stack.extra.diluted:
        return t.staples.water
    anything = new_items.random_kind(t, "potion").name
    return t.dice.weighted((t.staples.water, t.staples.bad_mixture, anything, None), (1, 2, 1, 4))


def catalyse(t: Context, item: Item, potion: Item) -> bool:
    """Returns whether the object changed one of the potions."""
    result = t.catalogue.alchemy.catalysts.get(item.kind, {}).get(potion.kind)
    if result is None:
        return False
    sight = "{It} clears." if result == t.staples.water else "{It} changes colour."
    behold(t, sight, felt="{It} fizzes.", it=item_names.brief(t, potion, "your", 1))
    one = items.consume(t, t.you, potion)
    changes.become(t, one, result)
    one.blessing = UNCURSED if result == t.staples.water else min(0, item.blessing)
    one.known.blessing = False
    items.hand_over(t, one)
    return True
