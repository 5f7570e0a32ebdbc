"""Eating."""

from palehorse.content.species import Species
from palehorse.content.terms import BLESSED, CURSED
from palehorse.rules.core import death, growth, harm, items, status
from palehorse.rules.core.items import Whereabouts
from palehorse.rules.effects import table
from palehorse.rules.effects.use import Use
from palehorse.rules.hazards import revival
from palehorse.rules.queries import choosing, ground, item_names, load, names, objects
from palehorse.rules.queries.messages import fill
from palehorse.rules.queries.traits import has
from palehorse.rules.rolls.food import conveys, rottenness, spoils
from palehorse.rules.turn import Cause, Refused, Turn
from palehorse.world.item import Item
from palehorse.world.occupation import Eating

_SATIATED, _STUFFED, _CHOKING = 1000, 1500, 2000
_GAINED = {
    "fire-resistance": "You feel a momentary chill.",
    "cold-resistance": "You feel full of hot air.",
    "sleep-resistance": "You feel wide awake.",
    "shock-resistance": "You feel well grounded.",
    "poison-resistance": "You feel healthy.",
    "disintegration-resistance": "You feel very firm.",
    "teleportitis": "You feel very jumpy.",
    "teleport-control": "You feel in control of yourself.",
    "telepathy": "You feel a strange mental acuity.",
}
_HARDNESS = {"teleportitis": 10, "teleport-control": 12, "telepathy": 1}


def from_floor_or_pack(t: Turn, verb: str, floor: list[Item], carried: list[Item]) -> Whereabouts:
    spot = t.you.spot
    for item in floor if ground.reaches_floor(t) else ():
        be, it = ("are", "one") if item.quantity > 1 else ("is", "it")
        if t.offer(f"There {be} {item_names.describe(t, item)} here; {verb} {it}?"):
            return Whereabouts(item, t.level.piles[spot], spot)
    return Whereabouts(choosing.from_pack(t, verb, carried), t.you.pack, spot, t.you)


def eat(t: Turn) -> None:
    if has(t, t.you, "strangled"):
        raise Refused("You can't swallow.")
    if t.hero.burden >= load.OVERTAXED:
        raise Refused("You can't eat under such a load.")
    floor = [item for item in items.pile_at(t, t.you.spot) if t.kind(item).food]
    where = from_floor_or_pack(
        t, "eat", floor, choosing.suiting(t, lambda kind: kind.food is not None)
    )
    if not t.kind(where.item).food:
        raise Refused("You can't eat that.")
    if objects.is_rider_corpse(t, where.item):
        _eat_rider(t, where)
        return
    food = _one_of(t, where)
    meal = t.hero.occupation = Eating(food.id, t.hero.nutrition > _SATIATED)
    if food.eaten:
        t.say("You resume your meal.")
    elif not (_taste_corpse if food.kind == objects.CORPSE else _taste)(t, food):
        t.hero.occupation = None
        return
    chew(t, meal)


def _one_of(t: Turn, where: Whereabouts) -> Item:
    """Set one piece apart from its stack, so that bites come out of that alone."""
    if where.item.quantity == 1:
        return where.item
    food = items.remove(t, where, 1)
    food.name += " "  # keeps it from merging straight back
    if where.carrier and items.has_room(t, food):
        items.give(t, t.you, food)
    else:
        items.place(t, where.spot, food)
    food.name = food.name[:-1]
    return food


def _eat_rider(t: Turn, where: Whereabouts) -> None:
    t.say("Eating that is instantly fatal.")
    death.kill(t, t.you, Cause(f"unwisely ate the body of {where.item.species}"))
    if found := items.find(t, where.item.id):
        revival.revive(t, found)


def _taste(t: Turn, food: Item) -> bool:
    """Each of these returns whether the meal goes on."""
    keeps = objects.tagged(t, food, "keeps") or t.world.turn - food.made <= (
        50 if food.blessing == BLESSED else 30
    )
    if food.blessing == CURSED or (not keeps and t.dice.fold(spoils)):
        food.eaten = objects.nutrition(t, food) // 2
        return _gag(t)
    if objects.eating_turns(t, food) <= 1:
        t.say(fill("{It} {it:are} delicious.", it=item_names.brief(t, food, "this")))
    return True


def _gag(t: Turn) -> bool:
    t.say("Blecch! Rotten food!")
    if t.dice.one_in(4):
        status.give(t, t.you, "confused", t.dice.roll(2, 4))
    elif t.dice.one_in(4):
        status.give(t, t.you, "blind", t.dice.roll(2, 10))
    elif t.dice.one_in(3):
        t.say("The world spins and goes dark.")
        status.give(t, t.you, "fainted", t.dice.die(10))
        return False
    return True


def _taste_corpse(t: Turn, body: Item) -> bool:
    you, species = t.you, t.catalogue.species[body.species]
    traits = species.traits
    lasts = "never-rots" in traits
    rot = 0 if lasts else t.dice.fold(rottenness, t.world.turn - body.made) - 2 * body.blessing
    if "human" in traits and has(t, you, "human"):
        t.say("You cannibal! You will regret this.")
        status.give(t, you, "aggravation")
        growth.shift_luck(t, -t.dice.between(2, 5))
    if rot > 5 and "acidic-to-eat" not in traits:
        t.say("Ulch! That was tainted!")
        doom = f"poisoned by a rotted {species.name} corpse"
        status.sicken(t, "food-poisoned", t.dice.between(10, 19), doom)
        _use_up(t, body)
        return False
    if _upsets_stomach(t, species, rot):
        return True
    if not lasts and t.dice.fold(spoils):
        body.eaten = max(1, species.nutrition * 3 // 4)
        return _gag(t)
    t.say(f"This {species.name} corpse tastes {'okay' if 'plant' in traits else 'terrible'}.")
    return True


def _upsets_stomach(t: Turn, species: Species, rot: int) -> bool:
    you = t.you
    if "acidic-to-eat" in species.traits and not has(t, you, "acid-resistance"):
        t.say("You have a very bad case of stomach acid.")
        harm.hurt(t, you, t.dice.die(15), Cause("killed by an acidic corpse"))
    elif "poisonous-to-eat" in species.traits and t.dice.chance(4, 5):
        t.say("Ecch! That must have been poisonous!")
        if not has(t, you, "poison-resistance"):
            cause = Cause(f"poisoned by {names.species_with_article(species)}'s corpse")
            growth.sap_strength(t, t.dice.die(4), cause)
            harm.hurt(t, you, t.dice.die(15), cause)
    elif rot > 3 and t.dice.chance(4, 5):
        t.say("You feel sick.")
        harm.hurt(t, you, t.dice.die(8), Cause("killed by a cadaver"))
    else:
        return False
    return True


def _use_up(t: Turn, food: Item) -> None:
    if where := items.find(t, food.id):
        items.remove(t, where)


def chew(t: Turn, meal: Eating) -> None:
    hero, where = t.hero, items.find(t, meal.item)
    if where is None or where.spot != t.you.spot:
        hero.occupation = None
        return
    food = where.item
    whole, turns = objects.nutrition(t, food), objects.eating_turns(t, food)
    bite = min(whole - food.eaten, -(-whole // turns))
    food.eaten += bite
    hero.nutrition += bite
    t.you.changed()
    if meal.began_satiated and hero.nutrition >= _CHOKING:
        _choke(t, food)
    elif food.eaten >= whole:
        _finish(t, food, announce=turns > 1)
    elif hero.nutrition >= _STUFFED and not meal.warned:
        meal.warned = True
        t.say("You are having a hard time getting all of it down.")
        if meal.began_satiated and not t.confirm("Continue eating?"):
            hero.occupation = None


def _choke(t: Turn, food: Item) -> None:
    t.hero.occupation = None
    _use_up(t, food)
    if not has(t, t.you, "breathless") and not t.dice.one_in(20):
        t.say("You choke on your food.")
        death.kill(t, t.you, Cause(f"choked on {item_names.brief(t, food, 'a')}"))
    t.say("You bring it all back up.")
    t.hero.nutrition -= 1000


def _finish(t: Turn, food: Item, announce: bool) -> None:
    t.hero.occupation = None
    _use_up(t, food)
    if announce:
        t.say(f"You finish eating {item_names.brief(t, food)}.")
    if effect := t.kind(food).effect:
        table.work(t, effect, Use(t.you, "food", blessing=food.blessing))
    if food.kind == objects.CORPSE:
        digest(t, t.catalogue.species[food.species])


def digest(t: Turn, species: Species) -> None:
    for effect in species.when_eaten:
        table.work(t, effect, Use(t.you, "food"))
    if not species.conveys:
        return
    gift = t.dice.pick(species.conveys)
    if gift == "strength":
        if len(species.conveys) > 1 or t.dice.one_in(2):
            growth.shift_attribute(t, "str", 1)
    elif (
        t.dice.fold(conveys, species.level, _HARDNESS.get(gift, 15))
        and gift not in t.you.intrinsics
    ):
        status.give(t, t.you, gift)
        t.say(_GAINED[gift])
