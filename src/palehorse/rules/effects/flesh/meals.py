"""What monsters' meals do to them."""

from palehorse.content.effects import does
from palehorse.content.schema.species import Species
from palehorse.rules.ailments import petrification, slime
from palehorse.rules.context import Cause, Context
from palehorse.rules.core import attitudes
from palehorse.rules.effects import chains, triggers
from palehorse.rules.effects.use import Use
from palehorse.rules.queries import objects
from palehorse.state.creature import Creature
from palehorse.state.item import Item


def endanger(t: Context, eater: Creature, meal: Species) -> bool:
    """Stone and slime. Returns whether the meat is of either kind."""
    stony = "petrifies" in meal.traits or "stony-gaze" in meal.traits
    if stony:
        petrification.petrify(t, eater, Cause(f"petrified by tasting {meal.noun} meat"))
    elif slimy := does(t.catalogue, meal.when_eaten, "slime"):
        slime.infect(t, eater, Cause("turned into green slime"))
    return stony or slimy


def consume(t: Context, eater: Creature, food: Item) -> None:
    attitudes.feed(t, eater, food)
    if flesh := objects.flesh_of(t, food):
        take_effect(t, eater, flesh)
    triggers.fire(t, "meal", eater)


def take_effect(t: Context, eater: Creature, meal: Species) -> None:
    if not endanger(t, eater, meal):
        chains.work(t, meal.when_eaten, Use(eater, "food"))
