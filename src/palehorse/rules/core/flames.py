"""Lamps and candles that are burning."""

from typing import Final

from palehorse.rules.context import Context
from palehorse.rules.core import alter, items
from palehorse.state.item import Item
from palehorse.state.item_parts import Timer

FLICKERS_WITH: Final = 50


def kindle(t: Context, light: Item) -> None:
    """Most of its fuel goes into a timer; `wetting.snuff` takes back what is left."""
    alter.light(t, light, True)
    burner = t.kind(light).light
    if burner and not burner.endless:
        reserve = min(FLICKERS_WITH, light.charges // 2)
        items.set_timer(t, light, Timer("flicker", t.world.turn + light.charges - reserve))
        light.charges = reserve


def fuel(t: Context, light: Item) -> int:
    """The turns that it has left, lit or not."""
    burning = max(0, light.timer.due - t.world.turn) if light.timer and light.lit else 0
    return light.charges + burning
