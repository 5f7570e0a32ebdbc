"""Fighting with a weapon in each hand. The hero does so while anything is in the slot `offhand`.

Taking up other weapons ends it in `items.equip`. Whatever else may end it, `review` notices.
"""

from palehorse.content.terms import CURSED
from palehorse.rules.context import Context
from palehorse.rules.core import items
from palehorse.rules.queries import gear
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import item_names
from palehorse.rules.queries.words.messages import fill, say_of
from palehorse.state.item import Item


def obstacle(t: Context, second: Item | None) -> str:
    """Why the hero cannot fight with that beside the wielded weapon, or "" if they can."""
    first = t.you.using("weapon")
    if excuse := _inability(t):
        return excuse
    if first is None or second is None:
        empty = "hands are" if first is second else "left hand is" if first else "right hand is"
        return f"Your {empty} empty."
    if excuse := _unfitness(t, first) or _unfitness(t, second):
        return excuse
    if t.you.using("shield"):
        return "You can't use two weapons while wearing a shield."
    if second.artifact:
        name = item_names.brief(t, second, "your")
        return fill("{It} will not be second to another weapon!", it=name)
    return ""


def _inability(t: Context) -> str:
    if t.hero.own_body:
        able = [each.method for each in t.species(t.you).attacks[1:2]] == ["weapon"]
        return "" if able else "You can't use two weapons in this form."
    taught = t.hero.skills.caps.get("two weapons", 0) > 0
    return "" if taught else "You were never taught to fight with two weapons."


def _unfitness(t: Context, item: Item) -> str:
    kind, name = t.kind(item), item_names.brief(t, item, "your")
    if kind.weapon is None or kind.category == "gem":
        return fill("{It} {it:are} no weapon.", it=name)
    return fill("{It} {it:need} both hands.", it=name) if gear.is_two_handed(t, item) else ""


def slips_away(t: Context, second: Item) -> bool:
    """A cursed weapon will not stay in the left hand, nor any in slippery fingers."""
    slippery = has(t, t.you, "slippery")
    if not slippery and second.blessing != CURSED:
        return False
    second.known.blessing |= not slippery
    t.disturbed = True
    say_of(t, second, f"{{It}} {{it:{'slip' if slippery else 'twist'}}} from your left hand!")
    items.drop(t, t.you.spot, items.take(t, t.you, second))
    return True


def review(t: Context) -> None:
    """After any change to the hero's body or pack."""
    second = t.you.using("offhand")
    if second and not slips_away(t, second) and obstacle(t, second):
        items.lower_offhand(t, t.you)
