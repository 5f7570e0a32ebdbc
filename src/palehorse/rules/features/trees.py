"""Kicking trees."""

from palehorse.content.grammar import plural
from palehorse.rules.context import Context
from palehorse.rules.core import items
from palehorse.rules.features.fountains import once
from palehorse.rules.making import items as new_items
from palehorse.rules.making import monsters
from palehorse.rules.queries.attributes import lucky
from palehorse.state.geometry import Spot


def kick(t: Context, spot: Spot) -> bool:
    """Returns whether anything came of it but a sore foot."""
    if t.dice.chance(2, 3):
        return False
    if t.dice.chance(14, 15) and once(t, spot, "fruit"):
        fruit = new_items.plain(t, t.dice.pick(t.staples.tree_fruit), 8 - lucky(t, 7))
        t.say(f"Some {plural(fruit.kind)} fall from the tree!")
        items.drop(t, t.you.spot, fruit)
        return True
    if once(t, spot, "bees"):
        t.say("The tree's tenants come out to meet you!")
        for _ in range(2 + lucky(t, 4)):
            monsters.summon(t, t.staples.tree_swarm, spot)
        return True
    return False
