"""Dipping things into potions, pools, fountains and forges."""

from collections.abc import Callable
from functools import partial

from palehorse.content.schema.objects import Liquid
from palehorse.content.terms import BLESSED, CURSED, WORN_SLOTS
from palehorse.content.terrain import Terrain
from palehorse.rules.actions.inventory import dressing
from palehorse.rules.context import Cause, Context, Refused
from palehorse.rules.core import alter, harm, items, knowledge, status
from palehorse.rules.effects import blasts
from palehorse.rules.effects.potions import alchemy
from palehorse.rules.effects.zaps import transmuting
from palehorse.rules.equipment import erosion, wetting
from palehorse.rules.features import coals, fountains
from palehorse.rules.making import items as new_items
from palehorse.rules.queries import choosing, objects
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.places.senses import trusts_eyes
from palehorse.rules.queries.words import figments, item_names
from palehorse.rules.queries.words.messages import say_of
from palehorse.rules.queries.words.sights import behold_of
from palehorse.state.item import Item

_GLOWS = {
    (BLESSED, 1): "pale blue",
    (BLESSED, 0): "amber",
    (CURSED, 0): "brown",
    (CURSED, -1): "black",
}
_FULL_LAMP, _FULL_SIGNET = 1500, 30


def dip(t: Context) -> None:
    item = choosing.from_pack(t, "dip", [item for item in t.you.pack if item.letter != "$"])
    name = item_names.brief(t, item)
    if item.slot in WORN_SLOTS:
        dressing.check_uncovered(t, item)
    here = ground.underfoot(t)
    if here == Terrain.FOUNTAIN and t.offer_fixture(f"Dip {name} into the fountain?"):
        fountains.dip(t, item)
        return
    if here == Terrain.FORGE and t.offer_fixture(f"Dip {name} into the forge?"):
        coals.dip(t, item)
        return
    if here == Terrain.WATER and t.offer_fixture(
        f"Dip {name} into {figments.pour(t, 'the water')}?"
    ):
        _wet(t, item)
        return
    potions = choosing.suiting(t, lambda kind: kind.category == "potion")
    potion = choosing.from_pack(t, f"dip {name} into", [p for p in potions if p is not item])
    if potion not in potions or potion is item:
        raise Refused("You can't dip it into that.")
    told = len(t.events)
    if not _react(t, item, potion) and len(t.events) == told:
        t.say("Nothing comes of it.")


def _react(t: Context, item: Item, potion: Item) -> bool:
    """Returns whether anything changed. Only then is the potion used up."""
    mixes = potion.kind != t.staples.water and t.kind(potion).liquid != "polymorph"
    if mixes and t.kind(item).category == "potion":
        return alchemy.mix(t, item, potion)
    if alchemy.catalyse(t, item, potion):
        return True
    reaction = _REACTIONS.get(t.kind(potion).liquid)
    if reaction is None or not reaction(t, item, potion):
        return False
    if potion in t.you.pack:
        knowledge.wonder_about(t, items.consume(t, t.you, potion))
    return True


def _wet(t: Context, item: Item) -> bool:
    result = wetting.soak(t, item, t.you)
    if result == "destroyed":
        items.take(t, t.you, item)
        harm.bruise(t, t.you, t.dice.die(10), Cause("killed by adding water to acid"))
    return result != "unharmed"


def _water(t: Context, item: Item, water: Item) -> bool:
    if not water.blessing:
        return _wet(t, item)
    if item.blessing == water.blessing:
        return False
    foreseen = item.known.blessing and water.known.blessing and water.known.seen
    alter.bless(t, item, item.blessing + water.blessing)
    seen = behold_of(t, item, f"{{It}} {{it:glow}} {_GLOWS[water.blessing, item.blessing]}.")
    item.known.blessing = trusts_eyes(t) if seen else foreseen
    return True


def _coat(poisoned: bool, t: Context, item: Item, potion: Item) -> bool:
    if not new_items.is_poisonable(t.kind(item)) or item.extra.poisoned == poisoned:
        return False
    say_of(t, item, "A coating forms on {it}." if poisoned else "A coating wears off {it}.")
    item.extra.poisoned = poisoned
    return True


def _fill_signet(t: Context, ring: Item, potion: Item) -> bool:
    if not objects.is_signet(t, t.kind(ring)):
        return False
    say_of(t, ring, "The well behind the seal of {it} fills.")
    ring.extra.doses = _FULL_SIGNET
    return True


def _corrode(t: Context, item: Item, acid: Item) -> bool:
    return erosion.erode(t, item, "corrode", t.you)


def _oil(t: Context, item: Item, oil: Item) -> bool:
    kind = t.kind(item)
    if "takes-oil" in kind.tags or "haunted" in kind.tags:
        return _fill_lamp(t, item, oil)
    if oil.lit:
        return erosion.erode(t, item, "burn", t.you)
    if oil.blessing == CURSED:
        t.say("The potion spills over your hands.")
        status.give(t, t.you, "slippery", t.dice.roll(2, 10))
    elif not kind.weapon or kind.category == "gem":
        return False
    elif objects.erosion(item) and t.material(item).metal:
        item.erosion.wear, item.erosion.decay = (
            max(0, item.erosion.wear - 1),
            max(0, item.erosion.decay - 1),
        )
        behold_of(
            t, item, "{It} {it:look} better for that.", felt="{It} {it:feel} smoother for that."
        )
    else:
        behold_of(t, item, "{It} {it:gleam} with an oily sheen.", felt="{It} {it:feel} oily.")
    knowledge.recognise(t, oil)
    return True


def _fill_lamp(t: Context, lamp: Item, oil: Item) -> bool:
    if lamp.lit or oil.lit:
        knowledge.recognise(t, oil)
        cause = Cause("killed by burning oil", t.you)
        blasts.explode(t, t.you.spot, "fire", t.dice.roll(6, 6), cause)
    elif lamp.charges > 1000 or not objects.tagged(t, lamp, "takes-oil"):
        say_of(t, lamp, "{It} is full.")
        return False
    else:
        say_of(t, lamp, "You fill {it} with oil.")
        knowledge.recognise(t, oil)
        lamp.charges = min(_FULL_LAMP, lamp.charges + 2 * oil.charges)
    return True


_REACTIONS: dict[Liquid | None, Callable[[Context, Item, Item], bool]] = {
    "water": _water,
    "poison": partial(_coat, True),
    "antidote": partial(_coat, False),
    "acid": _corrode,
    "sleep": _fill_signet,
    "oil": _oil,
    "polymorph": transmuting.dip,
}
