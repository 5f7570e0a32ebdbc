"""Keeping count of the vows that the hero has not kept."""

from typing import Literal

from palehorse.content.schema.species import Species
from palehorse.rules.context import Context
from palehorse.rules.queries import objects
from palehorse.state.item import Item

Conduct = Literal[
    "foodless", "vegan", "vegetarian", "atheist", "weaponless", "pacifist", "illiterate",
    "polyless", "polyselfless", "wishless", "artiwishless", "genocideless",
]  # fmt: skip
_VEGAN_CLASSES, _VEGETARIAN_CLASSES = "bjFvyE' ", "P"
_FROM_ANIMALS = ("flesh", "leather", "bone", "dragonhide")


def breach(t: Context, *conducts: Conduct) -> None:
    for each in () if t.rehearsal else conducts:
        t.world.breaches[each] = t.world.breaches.get(each, 0) + 1


def eat_creature(t: Context, species: Species) -> None:
    meaty = species.made_of in _FROM_ANIMALS or "flesh" in species.name or "black" in species.name
    breach(t, "foodless")
    if meaty or species.symbol not in _VEGAN_CLASSES:
        breach(t, "vegan")
    if meaty or species.symbol not in _VEGAN_CLASSES + _VEGETARIAN_CLASSES:
        breach(t, "vegetarian")


def eat(t: Context, item: Item) -> None:
    flesh = objects.flesh_of(t, item) if item.kind != "egg" else None
    if flesh:
        eat_creature(t, flesh)
    elif item.kind != "egg" and (item.material in _FROM_ANIMALS or objects.tagged(t, item, "meat")):
        breach(t, "foodless", "vegan", "vegetarian")
    elif item.material == "wax" or objects.tagged(t, item, "not-vegan"):
        breach(t, "foodless", "vegan")
    else:
        breach(t, "foodless")
