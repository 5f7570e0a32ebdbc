"""Monsters that eat what others would pick up."""

from palehorse.rules.context import Context
from palehorse.rules.core import harm, items, status
from palehorse.rules.effects.flesh import meals
from palehorse.rules.hazards import revival
from palehorse.rules.queries import objects, physique
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import item_names
from palehorse.rules.queries.words.messages import tell_seen
from palehorse.state.creature import Creature
from palehorse.state.item import Item


def graze(t: Context, who: Creature) -> bool:
    """Returns whether it found a meal on its square."""
    if t.level.is_unopened(who.spot):
        return False
    if has(t, who, "devours"):
        return _devour(t, who)
    item = next((i for i in items.pile_at(t, who.spot) if physique.is_fodder(t, who, i)), None)
    if item is None:
        return False
    if item.erosion.proof and t.species(who).deals("rust"):
        item.erosion.proof = False
        tell_seen(t, "{A} spits out {it} in disgust.", who, it=item_names.brief(t, item, "a"))
        status.give(t, who, "stunned")
    else:
        eat(t, who, item)
    return True


def eat(t: Context, who: Creature, item: Item, count: int = 0) -> None:
    meal = items.lift(t, who.spot, item, count)
    name = item_names.describe(t, meal)
    tell_seen(t, "{A} eats {it}!", who, it=name, unseen="You hear something being eaten.")
    harm.heal(who, objects.weight(t, meal))
    for inner in list(meal.contents):
        items.place(t, who.spot, items.take_out(t, meal, inner))
    meals.consume(t, who, meal)


def _devour(t: Context, cube: Creature) -> bool:
    """What it cannot digest, it carries along inside."""
    spot, form = cube.spot, cube.form
    if "cube" in t.catalogue.rules.revival.roused_by and revival.rouse_riders(t, spot):
        return True
    for item in items.pile_at(t, spot):
        if cube.dead or cube.form != form or cube.spot != spot:
            break
        if physique.is_fodder(t, cube, item):
            eat(t, cube, item)
        elif t.kind(item).category not in ("boulder", "ball", "chain"):
            tell_seen(t, "{A} engulfs {it}.", cube, it=item_names.describe(t, item))
            items.give(t, cube, items.lift(t, spot, item))
    return cube.dead or cube.spot != spot
