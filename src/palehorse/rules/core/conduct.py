"""Keeping count of the vows that the hero has not kept."""

from typing import Final, Literal

from palehorse.content.schema.species import Species
from palehorse.rules.context import Context
from palehorse.rules.queries import objects
from palehorse.state.creature import Creature
from palehorse.state.item import Item

Conduct = Literal[
    "foodless", "vegan", "vegetarian", "atheist", "weaponless", "pacifist", "illiterate",
    "polyless", "polyselfless", "wishless", "artiwishless", "genocideless",
]  # fmt: skip
_VEGAN_CLASSES: Final = "bjFvyE' "
_VEGETARIAN_CLASSES: Final = "P"


def breach(t: Context, *conducts: Conduct) -> None:
    for each in () if t.rehearsal else conducts:
        t.world.breaches[each] = t.world.breaches.get(each, 0) + 1


def blame(t: Context, by: Creature, conduct: Conduct) -> None:
    """What a monster does breaks no conduct."""
    if by is t.you:
        breach(t, conduct)


def eat_creature(t: Context, species: Species) -> None:
    stuff = t.catalogue.materials.get(species.made_of or "")
    meaty = "meaty" in species.traits or (stuff is not None and stuff.animal == "killed")
    breach(t, "foodless")
    if meaty or species.symbol not in _VEGAN_CLASSES:
        breach(t, "vegan")
    if meaty or species.symbol not in _VEGAN_CLASSES + _VEGETARIAN_CLASSES:
        breach(t, "vegetarian")


def eat(t: Context, item: Item) -> None:
    tags, animal = t.kind(item).tags, t.material(item).animal
    if flesh := objects.flesh_of(t, item):
        eat_creature(t, flesh)
    elif "hatches" not in tags and (animal == "killed" or "meat" in tags):
        breach(t, "foodless", "vegan", "vegetarian")
    elif animal or "not-vegan" in tags:
        breach(t, "foodless", "vegan")
    else:
        breach(t, "foodless")
