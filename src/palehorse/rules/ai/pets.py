"""A pet's action: eat, fight, fetch or follow."""

from enum import IntEnum
from typing import Final

from palehorse.content.effects import does
from palehorse.content.schema.species import Species
from palehorse.content.terrain import DOOR_FRAMES, Terrain
from palehorse.rules.ai import covering_fire, fighting, moves, pickup, targets
from palehorse.rules.combat import arms, impacts, spells
from palehorse.rules.context import Context
from palehorse.rules.core import attitudes, items, movement, status
from palehorse.rules.effects.flesh import meals
from palehorse.rules.equipment import leashes, saddles
from palehorse.rules.queries import objects
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.places.sight import can_see, in_line_of_sight
from palehorse.rules.queries.stats import stats_of
from palehorse.rules.queries.traits import has, is_helpless
from palehorse.rules.queries.words.messages import tell, tell_seen
from palehorse.state.creature import Creature, Pet
from palehorse.state.geometry import STEPS, Spot, adjacent, squared
from palehorse.state.item import Item

_STALE: Final = 50
_NEARBY: Final = 5
_STRAYS: Final = 12
_FIDGETS: Final = (7, 18)
"""The odds of a worse square: 1 in 12, with 1 in 3 more if it would otherwise stand still."""
_OUTSIDE_ROOMS: Final = frozenset({Terrain.CORRIDOR, *DOOR_FRAMES})


class Appeal(IntEnum):
    NONE = 0
    IF_HUNGRY = 1
    IF_HANDY = 2
    TREAT = 3


def appeal(t: Context, who: Creature, food: Item) -> Appeal:
    kind = t.kind(food)
    if kind.food is None or objects.tagged(t, food, "tinned") or objects.is_petrifying(t, food):
        return Appeal.NONE
    carnivore = has(t, who, "eats-meat")
    if flesh := objects.flesh_of(t, food):
        return Appeal.IF_HANDY if _is_wholesome(t, who, food, flesh) else Appeal.NONE
    if objects.tagged(t, food, "hatches"):
        return Appeal.IF_HANDY if carnivore else Appeal.NONE
    if "meat" in kind.tags or "fruit" in kind.tags:
        suits = carnivore if "meat" in kind.tags else has(t, who, "eats-plants")
        treat = "treat" in kind.tags or t.species(who).is_among(kind.treat_for)
        return Appeal.NONE if not suits else Appeal.TREAT if treat else Appeal.IF_HUNGRY
    return Appeal.IF_HUNGRY if carnivore else Appeal.NONE


def _is_wholesome(t: Context, who: Creature, body: Item, flesh: Species) -> bool:
    traits = flesh.traits
    if "rider" in traits or "stony-gaze" in traits or does(t.catalogue, flesh.when_eaten, "slime"):
        return False
    if t.world.turn - body.made >= _STALE and "never-rots" not in traits:
        return False
    if "poisonous-to-eat" in traits and not has(t, who, "poison-resistance"):
        return False
    if "acidic-to-eat" in traits and not has(t, who, "acid-resistance"):
        return False
    return has(t, who, "eats-plants" if "plant" in traits else "eats-meat")


def act(t: Context, who: Creature, pet: Pet) -> None:
    hungry = t.world.turn > pet.hungry_at
    was_fetching = _is_fetching(t, who)
    if who.spot in t.level.piles and _busy_underfoot(t, who, pet, hungry):
        return
    if was_fetching and not who.god:  # a god's servant is no retriever
        _maybe_drop(t, who, pet)
    if _picks_a_fight(t, who):
        return
    spots = _acceptable(t, who, moves.options(t, who))
    if not spots:
        return
    goal = None if has(t, who, "confused") else _goal(t, who, pet, hungry)
    if goal is None:
        _step(t, who, t.dice.pick(spots))
    else:
        far = squared(who.spot, t.you.spot) > 25
        spots = moves.fresh(t, who, spots) if far else spots
        spot = _amble(t, who, spots, goal, heeding=t.world.turn < pet.heeds_until)
        if spot != who.spot:
            _step(t, who, spot)


def _amble(t: Context, who: Creature, spots: list[Spot], goal: Spot, heeding: bool) -> Spot:
    """It weighs each square against its best so far, and is easily put off the straight way."""
    choice, best, equals = who.spot, squared(who.spot, goal), 0
    for spot in spots:
        loss = squared(spot, goal) - best
        equals = equals + 1 if loss == 0 else 0 if loss < 0 else equals
        if loss > 0 and heeding:
            takes = False
        elif loss > 0:
            takes = t.dice.chance(*_FIDGETS) if choice == who.spot else t.dice.one_in(_STRAYS)
        else:
            takes = loss < 0 or t.dice.one_in(equals)
        if takes:
            choice, best = spot, best + loss
    return choice


def _step(t: Context, who: Creature, spot: Spot) -> None:
    if spot in t.level.piles and _is_cursed(t, spot) and can_see(t, spot):
        tell(t, "{A} steps reluctantly onto {it}.", who, it=t.level.piles[spot][-1])
    moves.take_step(t, who, spot)


def _is_cursed(t: Context, spot: Spot) -> bool:
    return any(item.blessing < 0 for item in t.level.piles.get(spot, ()))


def _busy_underfoot(t: Context, who: Creature, pet: Pet, hungry: bool) -> bool:
    """Returns whether it stopped to eat. It picks a thing up without breaking its stride."""
    item = t.level.piles[who.spot][-1]
    if not ground.has_floor(t, who.spot) or item.blessing < 0:
        return False
    if _eats(t, who, item, hungry):
        return True
    free = not (who.god or _is_fetching(t, who) or item.id == pet.last_heap)
    if free and t.dice.chance(pet.fetch + 3, 20) and pickup.can_lift(t, who, item):
        # Right beside the hero there is little point in bringing it.
        away = not t.dice.one_in(max(1, squared(who.spot, t.you.spot)))
        if away or t.dice.one_in(max(1, pet.fetch)):
            pickup.lift(t, who, item)
            pet.last_heap = pet.last_heap if item in who.pack else item.id
    return False


def _eats(t: Context, who: Creature, item: Item, hungry: bool) -> bool:
    if appeal(t, who, item) < (Appeal.IF_HUNGRY if hungry else Appeal.IF_HANDY):
        return False
    meal = items.lift(t, who.spot, item, 1)
    tell_seen(t, "{A} eats {it}.", who, it=meal)
    meals.consume(t, who, meal)
    return True


def bear_rider(t: Context, rider: Creature, steed: Creature) -> None:
    """A steed's turn. It may throw its rider in a conflict, or snatch a meal as it goes."""
    if steed.pet is None or is_helpless(t, steed):
        return
    if has(t, t.you, "conflict") and not attitudes.shrugs_off(t, steed, attitudes.RING):
        t.disturb(rider)
        saddles.throw(t, rider)
        return
    pile = t.level.piles.get(steed.spot)
    if not pile or pile[-1].blessing < 0 or not ground.has_floor(t, steed.spot):
        return
    if _eats(t, steed, pile[-1], t.world.turn > steed.pet.hungry_at):
        status.end(t, steed, "occupied")


def _fetched(t: Context, who: Creature) -> list[Item]:
    """All that it carries but what it wears and what it fights with."""
    loose = [item for item in who.pack if not item.slot]
    if not loose or not t.species(who).attack_by("weapon"):
        return loose
    own = (arms.best_melee_weapon(t, who), *(arms.best_missile(t, who) or ()))
    return [item for item in loose if item not in own]


def _is_fetching(t: Context, who: Creature) -> bool:
    return bool(who.pack and _fetched(t, who))


def _maybe_drop(t: Context, who: Creature, pet: Pet) -> None:
    loose = _fetched(t, who)
    willing = t.dice.one_in(squared(who.spot, t.you.spot) + 1) or t.dice.one_in(max(1, pet.fetch))
    if loose and willing and t.dice.chance(pet.fetch, 10):
        pet.fetch = max(1, pet.fetch - 1)
        if t.world.options.verbose:
            tell_seen(t, "{A} drops {it}.", who, it=loose[0])
        items.drop(t, who.spot, items.take(t, who, loose[0]))


def _picks_a_fight(t: Context, who: Creature) -> bool:
    monsters, here = t.level.monsters, who.spot
    for step in STEPS:
        foe = monsters.get(here + step)
        if foe and _dares(t, who, foe):
            fighting.close_with(t, who, foe)
            return True
    if has(t, who, "casts-spells") and spells.cast_on_the_move(t, who, t.you):
        return True
    covering_fire.give(t, who)
    return not movement.is_here(t, who)


def _dares(t: Context, who: Creature, foe: Creature) -> bool:
    if foe.pet or foe.level >= who.level + 2 or has(t, foe, "hidden"):
        return False
    revered = has(t, foe, "quest-leader") or has(t, foe, "quest-guardian")
    revered = revered or has(t, who, "willing")
    if foe.attitude == "peaceful" and (revered or 4 * who.hp < who.max_hp):
        return False
    return targets.dares_to_touch(t, who, foe) and not impacts.is_futile(t, who, foe)


def _acceptable(t: Context, who: Creature, spots: list[Spot]) -> list[Spot]:
    """It dislikes cursed things and the traps that the hero knows of."""
    piles, traps = t.level.piles, t.level.traps
    doubtful = [spot for spot in spots if spot in piles or spot in traps]
    for spot in doubtful:
        known_trap = spot in traps and traps[spot].seen and not t.dice.one_in(40)
        if known_trap or (
            len(spots) > 1 and _is_cursed(t, spot) and not t.dice.one_in(13 * (len(spots) - 1))
        ):
            spots.remove(spot)
    return spots


def _goal(t: Context, who: Creature, pet: Pet, hungry: bool) -> Spot | None:
    tied = stats_of(t, t.you).leads and leashes.leash_on(t, who)
    near = [] if tied else pickup.piles_within(t, who.spot, _NEARBY)
    if near and (food := _food_nearby(t, who, hungry, near)) is not None:
        return food
    if near and (toy := _something_to_fetch(t, who, pet, near)) is not None:
        return toy
    hero = t.you.spot
    distance = squared(who.spot, hero)
    if tied and distance > 2:
        return hero
    keen = distance >= 9 or t.level.terrain[hero] in _OUTSIDE_ROOMS or _is_fetching(t, who)
    keen = keen or (distance > 1 and t.world.turn < pet.heeds_until)
    if not (keen or (distance > 1 and t.dice.one_in(4)) or _smells_a_treat(t, who)):
        return None
    if in_line_of_sight(t, who.spot):
        return hero
    return next((spot for spot in reversed(t.hero.track) if adjacent(spot, who.spot)), hero)


def _smells_a_treat(t: Context, who: Creature) -> bool:
    return any("treat" in t.kind(item).tags and appeal(t, who, item) for item in t.you.pack)


def _something_to_fetch(t: Context, who: Creature, pet: Pet, near: list[Spot]) -> Spot | None:
    """Only with an empty mouth, and the hero there to see."""
    if who.pack or who.god or not in_line_of_sight(t, who.spot):
        return None
    for spot in near:
        pile = t.level.piles[spot]
        if pile[-1].id != pet.last_heap:
            within_reach = in_line_of_sight(t, spot) and ground.has_floor(t, spot)
            wanted = within_reach and not _is_cursed(t, spot) and t.dice.chance(pet.fetch, 8)
            if wanted and pickup.can_lift(t, who, pile[-1]):
                return spot
    return None


def _food_nearby(t: Context, who: Creature, hungry: bool, near: list[Spot]) -> Spot | None:
    for spot in near:
        pile = t.level.piles[spot]
        if t.kind(pile[-1]).food:
            least = (
                Appeal.IF_HUNGRY
                if hungry
                else Appeal.IF_HANDY
                if adjacent(spot, who.spot)
                else Appeal.TREAT
            )
            within_reach = in_line_of_sight(t, spot) and spot != t.you.spot
            if appeal(t, who, pile[-1]) >= least and within_reach and not _is_cursed(t, spot):
                return spot
    return None
