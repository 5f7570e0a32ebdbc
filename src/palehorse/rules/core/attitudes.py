"""Waking, angering, scaring and taming monsters."""

from typing import Final, Literal

from palehorse.content.terms import SIZE_RANK
from palehorse.content.traits import Trait
from palehorse.rules.context import Context
from palehorse.rules.core import growth, holds, movement, status
from palehorse.rules.queries import objects, vitals
from palehorse.rules.queries.places.senses import sees_hero
from palehorse.rules.queries.traits import has, is_covetous, is_helpless, traits_of
from palehorse.rules.queries.words.messages import tell
from palehorse.rules.rolls.basic import resists
from palehorse.state.creature import Creature, Pet
from palehorse.state.geometry import Spot, squared
from palehorse.state.item import Item

# The power of each source of magic against a saving roll. A spell's is the caster's level.
WAND: Final = 12
TOOL: Final = 10
SCROLL: Final = 9
POTION: Final = 6
RING: Final = 5
_HEEDS_FOR: Final = 5
_APPETITE: Final = (8, 6, 5, 4, 3, 2)
"""By size, how many turns each point of nutrition lasts a pet."""
_UNTAMEABLE: Final[frozenset[Trait]] = frozenset({"human", "minion", "stony-gaze", "quest-leader"})


def shrugs_off(t: Context, who: Creature, power: int) -> bool:
    """A monster's saving roll. The hero has none."""
    saved = who is not t.you and t.dice.fold(resists, t.species(who).mr, who.level, power)
    if saved:
        t.witness("saved", who)
    return saved


def wake(t: Context, who: Creature) -> None:
    if who is not t.you:
        status.end(t, who, "asleep")


def make_noise(t: Context, spot: Spot, reach: int) -> None:
    """`reach` is a squared distance."""
    for who in list(t.level.monsters.values()):
        if squared(who.spot, spot) < reach:
            wake(t, who)
            if who.pet and spot == t.you.spot:
                who.pet.heeds_until = t.world.turn + _HEEDS_FOR
                who.mind.trail.clear()


def aggravate(t: Context) -> None:
    for who in list(t.level.monsters.values()):
        status.end(t, who, "asleep", *(() if has(t, who, "waits-to-talk") else ("waiting",)))
        if has(t, who, "paralysed") and t.dice.one_in(5):
            status.end(t, who, "paralysed")


def provoke(t: Context, who: Creature, by: Creature | None) -> None:
    """What being attacked does to a monster's mood."""
    if who is t.you or who.dead:
        return
    rouse(t, who)
    if by is t.you:
        _resent_hero(t, who)
    elif by and by is not who and who.attitude == "hostile":
        _take_up_quarrel(t, who, by)


def _take_up_quarrel(t: Context, who: Creature, by: Creature) -> None:
    """A stray shot from its own side is forgiven."""
    if by.attitude != "hostile" or has(t, t.you, "conflict"):
        who.mind.target = by.id


def _resent_hero(t: Context, who: Creature) -> None:
    if who.pet:
        who.pet.abuse += 1
        estrange(t, who, 1)
    else:
        offend(t, who)
    for reaction in t.reactions.provoked:
        reaction(t, who)


def turn_on_hero(t: Context, who: Creature) -> None:
    """Of its own will, so that killing it is no sin."""
    who.attitude = "hostile"
    who.origin.kill_merit = vitals.kill_merit(t, who)


def wake_as(t: Context, who: Creature, attitude: Literal["hostile", "peaceful"]) -> None:
    """On cue, whatever its nature, as if it had been born so."""
    rouse(t, who)
    holds.relent(t, who)
    who.attitude, who.mind.target, who.mind.guess = attitude, 0, t.you.spot
    who.origin.kill_merit = vitals.kill_merit(t, who)


def offend(t: Context, who: Creature) -> None:
    """Anger a peaceful monster. With no blow struck, there is nothing for others to avenge."""
    if who.attitude != "peaceful":
        return
    rouse(t, who)
    who.attitude = "hostile"
    tell(t, "{A} gets angry!", who)
    own_priest = who.god == t.hero.alignment
    growth.shift_record(t, (-5 if own_priest else 2) if who.shrine else -1)
    _outrage_witnesses(t)


def rouse(t: Context, who: Creature) -> None:
    """Out of sleep, waiting and hiding alike."""
    status.end(t, who, "asleep", "waiting")
    movement.unmask(t, who)


def _outrage_witnesses(t: Context) -> None:
    for who in list(t.level.monsters.values()):
        bystander = who.attitude == "peaceful" and not has(t, who, "always-peaceful")
        able = bystander and has(t, who, "humanoid") and not who.shrine and not is_helpless(t, who)
        if able and sees_hero(t, who):
            who.attitude = "hostile"
            tell(t, "{A} saw that, and gets angry!", who)
            growth.shift_record(t, -1)


def estrange(t: Context, beast: Creature, amount: int) -> None:
    """Lower a pet's tameness. With none left it goes its own way."""
    if beast.pet is None:
        return
    beast.pet.tameness -= amount
    if beast.pet.tameness <= 0:
        _nurse_back(t, beast, beast.pet)
        beast.pet, beast.attitude = None, "peaceful"


def scare(t: Context, who: Creature, turns: int | None) -> None:
    if who is t.you:
        return
    if not has(t, who, "fleeing"):
        tell(t, "{A} turns to flee.", who)
        status.give(t, who, "fleeing", turns)
    holds.relent(t, who)


def pacify(t: Context, who: Creature) -> None:
    if who.attitude == "hostile" and not has(t, who, "untameable"):
        who.attitude, who.mind.target = "peaceful", 0
        holds.relent(t, who)


def _can_be_tamed(t: Context, who: Creature) -> bool:
    if has(t, who, "demon") and not has(t, t.you, "demon"):
        return False
    return not is_covetous(t, who) and _UNTAMEABLE.isdisjoint(traits_of(t, who))


def tame(t: Context, who: Creature) -> None:
    """Make a pet of a monster, or failing that make peace with it."""
    if who.pet or who is t.you or has(t, who, "untameable"):
        return
    status.end(t, who, "fleeing", "waiting")
    movement.unmask(t, who)
    holds.relent(t, who)
    who.mind.target = 0
    if _can_be_tamed(t, who):
        adopt(t, who)
    else:
        who.attitude = "peaceful"


def adopt(t: Context, who: Creature) -> None:
    """Make a pet of it, whatever it is."""
    who.attitude = "tame"
    tameness = 10 if has(t, who, "domestic") else 5
    who.pet = Pet(tameness, hungry_at=t.world.turn + 1000, fetch=t.hero.attributes["cha"])
    who.origin.kill_merit = vitals.kill_merit(t, who)


def feed(t: Context, beast: Creature, food: Item) -> None:
    """A pet eats a loose piece of food."""
    pet = beast.pet
    if pet is None:
        return
    edible = t.kind(food).food is not None
    meal = objects.nutrition(t, food) - food.remains.eaten if edible else objects.weight(t, food)
    appetite = _APPETITE[SIZE_RANK[t.species(beast).size]]
    pet.hungry_at = max(pet.hungry_at, t.world.turn) + meal * appetite
    pet.tameness = min(20, pet.tameness + 1)
    if food.ownership.thrown:
        pet.fetch += 5  # a prompt reward for what it brought
    _nurse_back(t, beast, pet)
    status.give(t, beast, "occupied", objects.eating_turns(t, food))


def _nurse_back(t: Context, beast: Creature, pet: Pet) -> None:
    if pet.starving:
        pet.starving = False
        beast.max_hp *= 3
        status.end(t, beast, "confused")
