"""What is thrown to the needy: food for a famished beast, a tithe, or medicine."""

from palehorse.rules.context import Context
from palehorse.rules.core import attitudes, items
from palehorse.rules.effects import chains
from palehorse.rules.effects.use import Use
from palehorse.rules.queries import objects, provisions
from palehorse.rules.queries.traits import has, is_helpless
from palehorse.rules.queries.words import item_names
from palehorse.rules.queries.words.messages import tell
from palehorse.state.creature import Creature
from palehorse.state.item import Item


def is_welcome(t: Context, item: Item, who: Creature) -> bool:
    if who.pet or is_helpless(t, who):
        return False
    if has(t, who, "takes-tithes"):
        return provisions.worth(t, item) > 0
    if has(t, who, "takes-medicine"):
        return t.kind(item).category == "potion" and objects.tagged(t, item, "kindly")
    is_wild = has(t, who, "animal") and not has(t, who, "untameable")
    return is_wild and has(t, who, "famished") and _would_eat(t, who, item)


def _would_eat(t: Context, beast: Creature, item: Item) -> bool:
    """Meat and greens each suit their own eaters, and a starving beast takes bread."""
    if not provisions.nourishment(t, item) or objects.tagged(t, item, "sealed"):
        return False
    meat, plants = has(t, beast, "eats-meat"), has(t, beast, "eats-plants")
    if objects.tagged(t, item, "meat"):
        return meat
    return plants if objects.tagged(t, item, "fruit") else meat or plants


def catch(t: Context, who: Creature, item: Item) -> bool:
    if not is_welcome(t, item, who):
        return False
    if has(t, who, "takes-tithes"):
        tell(t, "{A} catches {it}.", who, t.you, it=item_names.brief(t, item))
        items.give(t, who, item)
    elif has(t, who, "takes-medicine"):
        tell(t, "{A} catches {it}, and drains it.", who, t.you, it=item_names.brief(t, item))
        chains.work(t, t.kind(item).splash, Use(t.you, "splash", item, item.blessing, other=who))
    else:
        _buy_off(t, who, item)
    return True


def _buy_off(t: Context, beast: Creature, food: Item) -> None:
    """One that is no match for the hero stays with the hand that fed it."""
    attitudes.pacify(t, beast)
    if beast.level <= t.you.level or has(t, beast, "domestic"):
        attitudes.tame(t, beast)
    mood = "looks to you for more" if beast.pet else "loses interest in you"
    tell(t, f"{{A}} bolts {{it}}, and {mood}.", beast, it=item_names.brief(t, food))
    attitudes.feed(t, beast, food)
