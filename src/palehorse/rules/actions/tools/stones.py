"""Rubbing things on gray stones."""

from palehorse.content.terms import BLESSED, CURSED, UNCURSED
from palehorse.rules.context import Context, Refused
from palehorse.rules.core import items, knowledge
from palehorse.rules.queries import choosing, objects
from palehorse.rules.queries.customs import customs
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import item_names
from palehorse.rules.queries.words.messages import say_of
from palehorse.state.item import Item


def assay(t: Context, stone: Item) -> None:
    others = [item for item in t.you.pack if item is not stone]
    gems = [item for item in others if t.kind(item).category == "gem"]
    item = choosing.from_pack(t, "rub on the stone", gems or others)
    if item is stone and stone.quantity == 1:
        raise Refused("You can't rub it on itself.")
    kind, assays = t.kind(item), objects.tagged(t, stone, "assays")
    is_gem = kind.category == "gem" and "stone" not in kind.tags
    expert = customs(t).assayer or has(t, t.you, "gnome")
    skilled = stone.blessing == BLESSED or (stone.blessing == UNCURSED and expert)
    if assays and is_gem and stone.blessing == CURSED and t.dice.one_in(5):
        say_of(t, item, "{It} {it:crack} into pieces.", 1)
        items.consume(t, t.you, item)
    elif has(t, t.you, "blind"):
        t.say("Scritch, scritch.")
    elif has(t, t.you, "hallucinating"):
        t.say("The streaks have streaks, and so do those.")
    elif assays and skilled and kind.category == "gem":
        knowledge.recognise(t, stone)
        knowledge.recognise(t, item)
        t.say(item_names.entry(t, item))
    elif assays and t.material(item).stony:
        t.say(f"You see {objects.colour(t, item).replace('light', '')} streaks on the stone.")
    elif marks := t.material(item).scratches:
        t.say(f"You make {marks} scratches on the stone.")
    else:
        t.say(
            "The stone looks a little more polished."
            if t.material(item).soft
            else "You scratch the stone."
        )
