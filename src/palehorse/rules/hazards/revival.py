"""Corpses and statues that get up."""

from palehorse.content.terms import by_blessing
from palehorse.rules.context import Context
from palehorse.rules.core import attitudes, items
from palehorse.rules.core.items import Whereabouts
from palehorse.rules.hazards import teleport
from palehorse.rules.making import monsters
from palehorse.rules.queries import objects
from palehorse.rules.queries.customs import customs
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import names, remarks
from palehorse.rules.queries.words.messages import hear, tell
from palehorse.state.creature import Creature
from palehorse.state.geometry import Spot
from palehorse.state.item import Item
from palehorse.state.item_parts import Timer


def revive(t: Context, where: Whereabouts) -> Creature | None:
    """Raise a corpse, if there is room for what it was."""
    body = where.item
    species = t.catalogue.species[body.species]
    rider = objects.is_rider_corpse(t, body)
    squatter = t.level.monsters.get(where.spot)
    clears = rider and t.catalogue.rules.revival.clears_square and not where.carrier
    if clears and squatter and not has(t, squatter, "rider"):
        teleport.teleport(t, squatter, forced=True)
    if ground.vacancy_near(t, t.you, where.spot, within=80 if rider else 3) is None:
        return None
    risen = monsters.spawn(t, species, where.spot, equipped=False)
    if risen is None:
        return None
    items.remove(t, where, 1)
    risen.origin.revived = True
    if rider and body.remains.max_hp:
        risen.hp = risen.max_hp = body.remains.max_hp
    if tell(t, "{A} rises from the dead!", risen):
        t.disturbed = True
        remarks.remark(t, risen, "rising")
    elif customs(t).physician and not has(t, risen, "nonliving"):
        hear(t, f"You hear {names.species_with_article(names.misnamed(t, species))} reviving.")
    return risen


def revive_at(t: Context, body: Item, spot: Spot) -> Creature | None:
    return revive(t, Whereabouts(body, t.level.piles[spot], spot))


def rouse_riders(t: Context, spot: Spot) -> bool:
    """Any meddling with a square raises a Rider that lies on it. Returns whether one did."""
    bodies = [item for item in items.pile_at(t, spot) if objects.is_rider_corpse(t, item)]
    for body in bodies:
        revive_at(t, body, spot)
    return bool(bodies)


def animate_statue(t: Context, spot: Spot) -> Creature | None:
    statue = next((item for item in items.pile_at(t, spot) if item.kind == t.staples.statue), None)
    if statue is None:
        return None
    woken = monsters.summon(t, statue.species, spot)
    if woken:
        woken.name = statue.name
        for inner in items.lift(t, spot, statue).contents:
            items.give(t, woken, inner)
        tell(t, "The statue comes to life!", woken, unseen="Stone scrapes on stone.")
        t.disturbed = True
    return woken


def hatch(t: Context, where: Whereabouts) -> None:
    """One egg of a stack hatches; the rest will follow."""
    egg = where.item
    parent = t.catalogue.species[egg.species]
    egg.timer = Timer("hatch", t.world.turn + t.dice.die(12)) if egg.quantity > 1 else None
    if where.container:
        egg.timer = None
        return
    young = t.catalogue.species[parent.hatches_as or parent.name]
    chick = monsters.spawn(t, young, where.spot, equipped=False)
    if chick is None:
        return
    items.remove(t, where, 1)
    if _takes_to_the_hero(t, chick, where):
        attitudes.tame(t, chick)
    if _tell_of_hatching(t, chick, where):
        t.disturbed = True
        t.world.discoveries.eggs += [egg.species] * (egg.species not in t.world.discoveries.eggs)


def _takes_to_the_hero(t: Context, chick: Creature, egg: Whereabouts) -> bool:
    fond = has(t, chick, "imprints") or (t.hero.gender == "male" and t.dice.one_in(2))
    return egg.item.remains.laid or (egg.carrier is t.you and fond)


def _tell_of_hatching(t: Context, chick: Creature, egg: Whereabouts) -> bool:
    """Returns whether the hero made out what it is."""
    if egg.carrier is not t.you:
        return tell(t, "{It} hatches.", chick, it=names.a(t, chick))
    made_out = tell(t, "{It} drops out of your pack.", chick, it=names.a(t, chick))
    if not made_out:
        t.alert("Something drops out of your pack.")
    return made_out


def animate_figurine(t: Context, where: Whereabouts, spot: Spot) -> bool:
    figurine = where.item
    woken = monsters.spawn(
        t, t.catalogue.species[figurine.species], spot, "peaceful", equipped=False
    )
    if woken is None:
        return False
    items.remove(t, where)
    attitudes.wake(t, woken)
    odds = by_blessing(((8, 1, 1), (1, 8, 1), (1, 1, 8)), figurine.blessing)
    mood = t.dice.weighted(("tame", "peaceful", "hostile"), odds)
    t.alert("The figurine stretches, and comes to life.")
    if mood == "tame":
        attitudes.tame(t, woken)
    elif mood == "hostile":
        woken.attitude = "hostile"
        t.say("You have a bad feeling about this.")
    return True
