"""What food and money count for, to one who takes tithes."""

from typing import Final

from palehorse.rules.context import Context
from palehorse.rules.queries import objects
from palehorse.state.item import Item

_PER_ZORKMID: Final = 4


def nourishment(t: Context, item: Item) -> int:
    """Of one of a stack. Carrion has none."""
    if t.kind(item).food is None or objects.flesh_of(t, item):
        return 0
    return max(0, objects.nutrition(t, item) - item.remains.eaten)


def worth(t: Context, item: Item) -> int:
    """Of the whole stack, as nutrition."""
    return item.quantity * (_PER_ZORKMID if item.kind == t.staples.gold else nourishment(t, item))
