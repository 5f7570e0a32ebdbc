"""Waking, angering, scaring and taming monsters."""

from palehorse.content.terms import SIZE_RANK
from palehorse.rules.core import growth, status
from palehorse.rules.queries import objects
from palehorse.rules.queries.messages import tell
from palehorse.rules.queries.traits import has
from palehorse.rules.rolls.basic import resists
from palehorse.rules.turn import Turn
from palehorse.world.creature import Creature, Pet
from palehorse.world.geometry import Spot, squared
from palehorse.world.item import Item

# The power of each source of magic against a saving roll. A spell's is the caster's level.
WAND, TOOL, SCROLL, POTION, RING = 12, 10, 9, 6, 5
_APPETITE = (8, 6, 5, 4, 3, 2)
"""By size, how many turns each point of nutrition lasts a pet."""


def shrugs_off(t: Turn, who: Creature, power: int) -> bool:
    """A monster's saving roll. The hero has none."""
    return who is not t.you and t.dice.fold(resists, t.species(who).mr, who.level, power)


def wake(t: Turn, who: Creature) -> None:
    if who is not t.you:
        status.end(t, who, "asleep")


def make_noise(t: Turn, spot: Spot, reach: int) -> None:
    """`reach` is a squared distance."""
    for who in list(t.level.monsters.values()):
        if squared(who.spot, spot) < reach:
            wake(t, who)


def aggravate(t: Turn) -> None:
    for who in list(t.level.monsters.values()):
        wake(t, who)
        if has(t, who, "paralysed") and t.dice.one_in(5):
            status.end(t, who, "paralysed")


def provoke(t: Turn, who: Creature, by: Creature | None) -> None:
    """What being attacked does to a monster's mood."""
    if who is t.you or who.dead:
        return
    wake(t, who)
    if by is not t.you:
        return
    if who.pet:
        who.pet.tameness -= 1
        if who.pet.tameness <= 0:
            who.pet, who.attitude = None, "peaceful"
    elif who.attitude == "peaceful":
        who.attitude = "hostile"
        tell(t, "{A} gets angry!", who)
        own_priest = who.god == t.hero.alignment
        growth.shift_record(t, (-5 if own_priest else 2) if who.shrine else -1)
    for reaction in t.reactions.provoked:
        reaction(t, who)


def scare(t: Turn, who: Creature, turns: int | None) -> None:
    if not has(t, who, "fleeing"):
        tell(t, "{A} turns to flee.", who)
        status.give(t, who, "fleeing", turns)
    if t.hero.held_by == who.id:
        t.hero.held_by = 0


def pacify(t: Turn, who: Creature) -> None:
    if who.attitude == "hostile" and not has(t, who, "rider"):
        who.attitude = "peaceful"
        if t.hero.held_by == who.id:
            t.hero.held_by = 0


def can_be_tamed(t: Turn, who: Creature) -> bool:
    return not any(has(t, who, trait) for trait in ("human", "demon", "minion", "unique"))


def tame(t: Turn, who: Creature) -> None:
    """Make a pet of a monster, or failing that make peace with it."""
    if who.pet or has(t, who, "rider"):
        return
    status.end(t, who, "fleeing")
    if t.hero.held_by == who.id:
        t.hero.held_by = 0
    if can_be_tamed(t, who):
        who.attitude = "tame"
        tameness = 10 if has(t, who, "domestic") else 5
        who.pet = Pet(tameness, hungry_at=t.world.turn + 1000, fetch=t.hero.attributes["cha"])
    else:
        who.attitude = "peaceful"


def feed(t: Turn, beast: Creature, food: Item) -> None:
    """A pet eats a loose piece of food."""
    pet = beast.pet
    if pet is None:
        return
    meal = objects.nutrition(t, food) - food.eaten
    pet.hungry_at = (
        max(pet.hungry_at, t.world.turn) + meal * _APPETITE[SIZE_RANK[t.species(beast).size]]
    )
    pet.tameness = min(20, pet.tameness + 1)
    if pet.starving:
        pet.starving = False
        beast.max_hp *= 3
        status.end(t, beast, "confused")
    status.give(t, beast, "occupied", objects.eating_turns(t, food))
