"""Keeping count of the vows that the hero has not kept."""

from typing import Final

from palehorse.content.schema.species import Species
from palehorse.content.terms import Conduct
from palehorse.rules.context import Context
from palehorse.rules.core import scruples
from palehorse.rules.queries import objects
from palehorse.state.creature import Creature
from palehorse.state.item import Item

_VEGAN_CLASSES: Final = "bjFvyE' "
_VEGETARIAN_CLASSES: Final = "P"


def breach(t: Context, *conducts: Conduct) -> None:
    for each in () if t.rehearsal else conducts:
        t.world.breaches[each] = t.world.breaches.get(each, 0) + 1
    if "vegetarian" in conducts:
        scruples.offend(t, "meat")


def blame(t: Context, by: Creature, conduct: Conduct) -> None:
    """What a monster does breaks no conduct."""
    if by is t.you:
        breach(t, conduct)


def eat_creature(t: Context, species: Species) -> None:
    breach(t, *_forbidding_flesh(t, species))


def eat(t: Context, item: Item) -> None:
    breach(t, *forbidding(t, item))


def _forbidding_flesh(t: Context, species: Species) -> tuple[Conduct, ...]:
    stuff = t.catalogue.materials.get(species.made_of or "")
    meaty = "meaty" in species.traits or (stuff is not None and stuff.animal == "killed")
    if meaty or species.symbol not in _VEGAN_CLASSES + _VEGETARIAN_CLASSES:
        return ("foodless", "vegan", "vegetarian")
    return ("foodless",) if species.symbol in _VEGAN_CLASSES else ("foodless", "vegan")


def forbidding(t: Context, item: Item) -> tuple[Conduct, ...]:
    """The conducts that eating it would break."""
    tags, animal = t.kind(item).tags, t.material(item).animal
    if flesh := objects.flesh_of(t, item):
        return _forbidding_flesh(t, flesh)
    if "hatches" not in tags and (animal == "killed" or "meat" in tags):
        return ("foodless", "vegan", "vegetarian")
    return ("foodless", "vegan") if animal or "not-vegan" in tags else ("foodless",)
