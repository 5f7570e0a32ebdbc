"""The dead who give away a trap near the surface."""

from palehorse.content.terms import CURSED
from palehorse.rules.context import Context
from palehorse.rules.core import items
from palehorse.rules.making import items as new_items
from palehorse.rules.queries.places import depths
from palehorse.state.geometry import Spot

_TOO_OLD_TO_OFFER = 51


def leave_on_traps(t: Context) -> None:
    victims = t.catalogue.dungeon.victims
    for spot, trap in t.level.traps.items():
        idle = trap.kind == "rolling boulder trap" and not trap.launch
        deadly = trap.kind in victims.traps and not idle
        if deadly and depths.difficulty(t) <= t.dice.die(victims.deepest):
            _leave(t, spot, victims.traps[trap.kind])


def _leave(t: Context, spot: Spot, missiles: tuple[str, ...]) -> None:
    victims = t.catalogue.dungeon.victims
    for name in missiles:
        missile = new_items.make(t, name)
        missile.extra.poisoned = False
        items.place(t, spot, missile)
    name = t.dice.weighted(list(victims.species), list(victims.species.values()))
    goods = [new_items.random_item(t, t.dice.pick(victims.belongings))]
    while t.dice.one_in(5):
        goods.append(new_items.random_item(t, t.dice.pick(victims.belongings)))
    if name in victims.keepsakes and t.dice.one_in(10):
        goods.append(new_items.make(t, t.dice.pick(victims.keepsakes[name])))
        goods[-1].quantity = 1
    for item in goods:
        item.blessing = CURSED
        items.place(t, spot, item)
    items.place(t, spot, new_items.corpse(t, t.catalogue.species[name], _TOO_OLD_TO_OFFER))
