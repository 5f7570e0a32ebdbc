"""Which objects go together in one stack."""

from typing import Final

from palehorse.rules.context import Context
from palehorse.rules.queries import objects
from palehorse.rules.queries.customs import knows_blessing
from palehorse.state.item import Item

_WAX_STEP: Final = 25
"""Candles stack if their fuel is in the same step of this many turns."""


def are_alike(t: Context, a: Item, b: Item) -> bool:
    """Of two objects of one type that stacks."""
    if _stands_alone(t, a) or _stands_alone(t, b):
        return False
    return _nature(t, a) == _nature(t, b) and _showing(t, a) == _showing(t, b)


def _stands_alone(t: Context, item: Item) -> bool:
    if item.remains.eaten or item.lit:
        return True
    if item.kind != t.staples.corpse:
        return False
    # By species and not by timer, or the stack would tell which troll is going to rise.
    traits = t.catalogue.species[item.species].traits
    return item.remains.was_tame or not traits.isdisjoint(("unique", "rider", "revives"))


def _nature(t: Context, item: Item) -> tuple[object, ...]:
    """All that a stack cannot average. Age is not here, nor the time to rot."""
    hatching = item.timer.due if item.timer and item.timer.event == "hatch" else None
    wax = item.charges // _WAX_STEP if objects.tagged(t, item, "candle") else 0
    worn, owned = item.erosion, item.ownership
    return (
        *(item.material, item.blessing, item.enchantment, item.name, item.artifact),
        *(worn.wear, worn.decay, worn.faded, worn.proof, worn.greased, hatching, wax),
        *(item.extra.diluted, item.extra.poisoned, item.species, item.remains.style),
        *(item.remains.laid, owned.handled, owned.lot, owned.feat),
    )


def _showing(t: Context, item: Item) -> tuple[bool, ...]:
    """What the hero knows of it, as far as that makes a difference to its name."""
    kind = t.kind(item)
    unmistakable = "known" in kind.tags and not kind.materials and not item.name
    familiar = objects.tagged(t, item, "hatches") and item.species in t.world.discoveries.eggs
    return (
        item.known.seen or unmistakable,
        knows_blessing(t, item),
        item.known.enchantment and "enchantable" in kind.tags,
        item.known.proof and item.erosion.proof,
        "sealed" in kind.tags and (item.known.contents or familiar),
    )
