"""How an incantifier eats."""

from palehorse.content.terms import WORN_SLOTS
from palehorse.rules.actions.magic import studying
from palehorse.rules.context import Cause, Context, Refused
from palehorse.rules.core import death, items
from palehorse.rules.core.items import Whereabouts
from palehorse.rules.making import changes
from palehorse.rules.queries import objects
from palehorse.rules.queries.words import item_names
from palehorse.state.item import Item

_MEAL, _CHARGE = 125, 25


def is_magic_food(t: Context, item: Item) -> bool:
    """By what the hero can tell of it, so that the prompt gives no enchantment away."""
    kind = t.kind(item)
    if item.artifact or objects.is_indestructible(t, item):
        return False
    if kind.weapon or kind.armor:
        single = "stacks" not in kind.tags and "enchantable" in kind.tags
        return single and (item.enchantment > 0 or not item.known.enchantment)
    return kind.category in ("scroll", "spellbook", "ring", "amulet", "wand")


def eat(t: Context, where: Whereabouts) -> None:
    item = where.item
    if item.slot in WORN_SLOTS and not t.kind(item).armor:
        raise Refused("You would have to take it off first.")
    meal = _CHARGE if t.kind(item).category == "wand" else _MEAL
    too_much = t.hero.nutrition + meal > t.hero.max_energy
    if too_much and not t.confirm("You are all but full of magic. Eat it anyway?", "eat"):
        raise Refused
    name = item_names.brief(t, item, "your" if where.carrier else "the", 1)
    if not _drain(t, where):
        t.say(f"There is no magic to be had from {name}.")
        return
    t.say(f"You drain the magic from {name}.")
    t.hero.feed(meal)
    if too_much:
        t.say("It is more than you can hold.")
        death.kill(t, t.you, Cause("choked on too much magic"))


def _drain(t: Context, where: Whereabouts) -> bool:
    item, kind = where.item, t.kind(where.item)
    if kind.category in ("ring", "amulet"):
        items.remove(t, where, 1)
        return objects.is_magical(t, item)
    if kind.category == "wand":
        had = item.charges > 0
        item.charges -= had
        return had
    if kind.category not in ("scroll", "spellbook"):
        had = item.enchantment > 0
        item.enchantment -= had
        return had
    if not kind.effect:
        return False
    page = items.set_apart(t, where)
    page.extra.readings += 1
    if kind.category == "scroll" or page.extra.readings >= studying.READINGS:
        changes.become(t, page, f"{kind.category} of blank paper")
    return True
