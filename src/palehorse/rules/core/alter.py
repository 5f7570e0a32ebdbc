"""Changing an object where it is, so that whoever carries it feels the difference."""

from palehorse.rules.context import Context
from palehorse.rules.queries.places import ground
from palehorse.state.item import Item


def _restat(t: Context, item: Item) -> None:
    t.you.stats = None  # it may be in a bag, or on the end of a chain
    for who in ground.everyone(t):
        if item in who.pack:
            who.stats = None


def enchant(t: Context, item: Item, points: int) -> None:
    item.enchantment += points
    _restat(t, item)


def bless(t: Context, item: Item, blessing: int, seen: bool = False) -> None:
    """Or curse. Unless the change is seen, the hero no longer knows how the object stands."""
    if blessing != item.blessing:
        item.blessing = blessing
        item.known.blessing &= seen
        _restat(t, item)


def retype(t: Context, item: Item, kind: str) -> None:
    item.kind = kind
    _restat(t, item)


def recast(t: Context, item: Item, material: str) -> None:
    """Change its material, and with it drop any erosion that the new one cannot have."""
    old, new = t.material(item).erodes, t.catalogue.materials[material].erodes
    item.material = material
    if not any(way in old and way in new for way in ("rust", "burn")):
        item.erosion.wear = 0
    if not any(way in old and way in new for way in ("corrode", "rot")):
        item.erosion.decay = 0
    _restat(t, item)


def light(t: Context, item: Item, lit: bool) -> None:
    item.lit = lit
    t.level.changed()
    _restat(t, item)


def tie(t: Context, leash: Item, pet_id: int) -> None:
    """0 unties it."""
    leash.extra.tether = pet_id
    _restat(t, leash)


def weigh_down(t: Context, item: Item, weight: int) -> None:
    item.extra.extra_weight += weight
    _restat(t, item)
