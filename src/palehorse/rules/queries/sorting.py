"""The order of a list of objects, by `sortpack`, `packorder` and `sortloot`."""

from collections.abc import Iterable
from typing import Final

from palehorse.content.terms import ARMOR_SLOTS
from palehorse.rules.context import Context
from palehorse.rules.queries import objects
from palehorse.rules.queries.customs import knows_blessing
from palehorse.rules.queries.words import item_names
from palehorse.state.item import Item

_ARMOR: Final = ("helmet", "gloves", "boots", "shield", "cloak", "shirt", "body")
_ARMS: Final = ("ammunition", "launcher", "missile")
_BLESSING_UNKNOWN: Final = 2


def in_order(t: Context, things: Iterable[Item]) -> list[Item]:
    found, sortloot = objects.in_pack_order(t, things), t.world.options.sortloot
    is_loot = sortloot == "loot" and bool(found) and found[0] not in t.you.pack
    if sortloot == "full" or is_loot:
        classes = objects.class_order(t)
        found.sort(key=lambda item: (classes.index(t.kind(item).category), _description(t, item)))
    return found


def _description(t: Context, item: Item) -> tuple[int, int, str, int, int, int]:
    """It goes only by what the object's name tells."""
    name = item_names.type_name(t, item).lower()
    blessing = -item.blessing if knows_blessing(t, item) else _BLESSING_UNKNOWN
    wear = max(item.erosion.wear, item.erosion.decay)
    plus = item.enchantment if item.known.enchantment else -1000
    return _sort(t, item), _familiarity(t, item), name, blessing, wear, -plus


def _sort(t: Context, item: Item) -> int:
    """Within a class: helmets before gloves, arrows before bows, and bags before other tools."""
    kind = t.kind(item)
    if kind.armor and kind.armor.slot in ARMOR_SLOTS:
        return _ARMOR.index(kind.armor.slot)
    if kind.category == "weapon" and kind.weapon and kind.weapon.use in _ARMS:
        return _ARMS.index(kind.weapon.use)
    return 0 if kind.use in ("container", "tricks") else len(_ARMOR)


def _familiarity(t: Context, item: Item) -> int:
    """The unseen come first, then the unknown, the called and the known."""
    kind = t.kind(item)
    if not item.known.seen and "known" not in kind.tags:
        return 0
    return 3 if item_names.is_known(t, kind) else 1 + (kind.name in t.world.discoveries.called)
