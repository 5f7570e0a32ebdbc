"""Corpses and statues that get up."""

from palehorse.rules.core import items
from palehorse.rules.core.items import Whereabouts
from palehorse.rules.hazards import teleport
from palehorse.rules.making import monsters
from palehorse.rules.queries import ground, objects
from palehorse.rules.queries.messages import tell
from palehorse.rules.turn import Turn
from palehorse.world.creature import Creature
from palehorse.world.geometry import Spot
from palehorse.world.item import Item


def revive(t: Turn, where: Whereabouts) -> Creature | None:
    """Raise a corpse, if there is room for what it was."""
    body = where.item
    species = t.catalogue.species[body.species]
    rider = objects.is_rider_corpse(t, body)
    squatter = t.level.monsters.get(where.spot)
    if rider and squatter and not where.carrier and "rider" not in t.species(squatter).traits:
        teleport.teleport(t, squatter, forced=True)
    if ground.vacancy_near(t, t.you, where.spot, within=80 if rider else 3) is None:
        return None
    risen = monsters.spawn(t, species, where.spot, equipped=False)
    if risen is None:
        return None
    items.remove(t, where)
    if rider and body.vigour:
        risen.hp = risen.max_hp = body.vigour
    if tell(t, "{A} rises from the dead!", risen):
        t.disturbed = True
    return risen


def revive_at(t: Turn, body: Item, spot: Spot) -> Creature | None:
    return revive(t, Whereabouts(body, t.level.piles[spot], spot))


def rouse_riders(t: Turn, spot: Spot) -> bool:
    """Any meddling with a square raises a Rider that lies on it. Returns whether one did."""
    bodies = [item for item in items.pile_at(t, spot) if objects.is_rider_corpse(t, item)]
    for body in bodies:
        revive_at(t, body, spot)
    return bool(bodies)


def animate_statue(t: Turn, spot: Spot) -> Creature | None:
    statue = next((item for item in items.pile_at(t, spot) if item.kind == "statue"), None)
    if statue is None:
        return None
    woken = monsters.summon(t, statue.species, spot)
    if woken:
        items.lift(t, spot, statue)
        tell(t, "The statue comes to life!", woken, unseen="Stone scrapes on stone.")
        t.disturbed = True
    return woken
