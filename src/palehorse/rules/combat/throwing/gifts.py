"""Things thrown to a creature, not at it."""

from palehorse.rules.combat.throwing import alms
from palehorse.rules.context import Context
from palehorse.rules.core import attitudes, growth, items
from palehorse.rules.hazards import teleport
from palehorse.rules.queries import gear, objects
from palehorse.rules.queries.attributes import attribute
from palehorse.rules.queries.traits import has, is_helpless
from palehorse.rules.queries.words import item_names
from palehorse.rules.queries.words.messages import by_ear, tell
from palehorse.state.creature import Creature
from palehorse.state.item import Item


def is_gift(t: Context, item: Item, beast: Creature) -> bool:
    if alms.is_welcome(t, item, beast):
        return True
    kind = t.kind(item)
    if has(t, beast, "quest-leader") and objects.coveted_as(t, item) == "covets-quest-artifact":
        return not is_helpless(t, beast)
    if has(t, beast, "unicorn") and objects.is_jewel(kind):
        shot = gear.launches(t, t.you.using("weapon"), item)
        return not (shot or beast.pet or is_helpless(t, beast))
    if item.kind == t.staples.gold:
        return has(t, beast, "mercenary") and not is_helpless(t, beast)
    if kind.food and t.species(beast).is_among(kind.tames):
        return True
    if kind.category != "food" or kind.impact or not (beast.pet or has(t, beast, "domestic")):
        return False
    return has(t, beast, "eats-meat") or "meat" not in kind.tags


def give(t: Context, item: Item, beast: Creature) -> None:
    if any(catch(t, beast, item) for catch in t.reactions.caught):
        return
    if item.kind == t.staples.gold:
        _bribe_soldier(t, item, beast)
    else:
        (_feed if t.kind(item).food else _bribe_unicorn)(t, item, beast)


def _feed(t: Context, food: Item, beast: Creature) -> None:
    kind = t.kind(food)
    suits = has(t, beast, "eats-plants" if "fruit" in kind.tags else "eats-meat")
    likes = t.species(beast).is_among(kind.tames) or (suits and "sealed" not in kind.tags)
    if not beast.pet:
        beast.attitude = "peaceful"
        if likes:
            attitudes.tame(t, beast)
    eats = likes and beast.pet
    text = "{A} catches {it}, and devours it." if eats else "{A} sniffs at {it}."
    tell(t, text, beast, it=item_names.brief(t, food))
    if eats:
        attitudes.feed(t, beast, food)
    else:
        items.drop(t, beast.spot, food)


def _bribe_unicorn(t: Context, gem: Item, unicorn: Creature) -> None:
    kind = t.kind(gem)
    known, called = item_names.is_known(t, kind), kind.name in t.world.discoveries.called
    unicorn.attitude = "peaceful"
    if "worthless" in kind.tags and (known or called):
        tell(t, "{A} has no use for your junk.", unicorn)
        items.drop(t, unicorn.spot, gem)
    else:
        kin = t.species(unicorn).side == t.hero.alignment
        manner = "graciously" if "worthless" in kind.tags else "gratefully" if kin else "warily"
        tell(t, f"{{A}} {manner} accepts your gift.", unicorn)
        items.give(t, unicorn, gem)
        if manner == "gratefully":
            growth.shift_luck(t, 5 if known else 2 if called else 1)
        elif manner == "warily":
            growth.shift_luck(t, t.dice.between(-3, 3) if known else t.dice.between(-1, 1))
    teleport.teleport(t, unicorn)


def _bribe_soldier(t: Context, gold: Item, soldier: Creature) -> None:
    """The price rises with rank, and with what the hero looks able to pay."""
    wealth = objects.gold_of(t, t.you) + t.you.level * t.dice.below(5)
    price = 100 * max(1, t.species(soldier).level - 5) + wealth // attribute(t, "cha")
    enough = gold.quantity > price and t.dice.chance(2, 3)
    items.give(t, soldier, gold)
    reply = "I never saw you." if enough else "Is that all?"
    tell(t, "{A} pockets the gold." + by_ear(t, f' "{reply}"', ""), soldier)
    if enough:
        attitudes.pacify(t, soldier)
