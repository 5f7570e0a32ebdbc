"""Eating."""

from palehorse.content.effects import does
from palehorse.content.grammar import an
from palehorse.content.schema.species import Species
from palehorse.content.terms import BLESSED, CURSED, WORN_SLOTS
from palehorse.rules.actions.food import digestion, feeding_on_magic, tins
from palehorse.rules.ailments import contact, petrification
from palehorse.rules.context import Cause, Context, Refused
from palehorse.rules.core import conduct, death, items, scruples, status, training
from palehorse.rules.core.items import Whereabouts
from palehorse.rules.effects import chains, triggers
from palehorse.rules.effects.use import Use
from palehorse.rules.hazards import revival
from palehorse.rules.queries import choosing, load, objects, physique
from palehorse.rules.queries.attributes import race
from palehorse.rules.queries.traits import has, has_blood
from palehorse.rules.queries.words import item_names
from palehorse.rules.queries.words.messages import fill
from palehorse.rules.rolls.food import rottenness, spoils
from palehorse.rules.upkeep import hunger
from palehorse.state.item import Item
from palehorse.state.occupation import Eating

_STUFFED, _CHOKING = 1500, 2000


_FRESH_BLOOD, _STALE_EGG = 5, 400


def hindrance(t: Context) -> str:
    """Why the hero can eat nothing at all, or ""."""
    if has(t, t.you, "strangled"):
        return "You can't swallow."
    if not hunger.eats(t):
        return "You have no need to eat, and no way to."
    return "You can't eat under such a load." if t.hero.burden >= load.OVERTAXED else ""


def eat(t: Context) -> None:
    if excuse := hindrance(t):
        raise Refused(excuse)
    floor = [item for item in items.pile_at(t, t.you.spot) if is_edible(t, item)]
    carried = [item for item in t.you.pack if is_edible(t, item)]
    where = items.at_hand(t, choosing.from_floor_or_pack(t, "eat", floor, carried))
    if not is_edible(t, where.item):
        raise Refused("You can't eat that.")
    if digestion.is_warned_off(t, where.item):
        raise Refused
    _consume(t, where)


def _consume(t: Context, where: Whereabouts) -> None:
    resumed = where.item.id == t.hero.lately.meal and where.item.remains.eaten
    if not resumed and not (objects.tagged(t, where.item, "tinned") and where.item.species):
        conduct.eat(t, where.item)
    if has(t, t.you, "eats-magic"):
        feeding_on_magic.eat(t, where)
    elif objects.is_rider_corpse(t, where.item):
        _eat_rider(t, where)
    elif has(t, t.you, "drinks-blood"):
        _drink_blood(t, where)
    elif not objects.is_petrifying(t, where.item) and not contact.handle(t, where.item, "eat"):
        return
    elif not t.kind(where.item).food:
        digestion.eat_metal(t, items.remove(t, where, 1))
        triggers.fire(t, "meal", t.you)
    elif objects.tagged(t, where.item, "tinned"):
        tins.start_opening(t, where)
    else:
        _begin(t, items.set_apart(t, where))


def is_edible(t: Context, item: Item) -> bool:
    if has(t, t.you, "eats-magic"):
        return feeding_on_magic.is_magic_food(t, item)
    if t.kind(item).food:
        flesh = objects.flesh_of(t, item)
        green = objects.tagged(t, item, "fruit") or (flesh is not None and "plant" in flesh.traits)
        return not (green and has(t, t.you, "carnivore"))
    loose = item.slot not in WORN_SLOTS and not item.contents
    omnivorous = has(t, t.you, "eats-metal") or bool(t.species(t.you).eats)
    return loose and omnivorous and physique.is_fodder(t, t.you, item)


def _begin(t: Context, food: Item) -> None:
    taste = t.kind(food).food
    share = (
        100 + sum(more for trait, more in taste.suits.items() if has(t, t.you, trait))
        if taste
        else 100
    )
    meal = t.hero.occupation = Eating(food.id, t.hero.nutrition > hunger.full_at(t), share=share)
    t.hero.lately.meal = food.id
    if food.remains.eaten:
        t.say("You resume your meal.")
    elif not (
        _taste_flesh(t, food, flesh) if (flesh := objects.flesh_of(t, food)) else _taste(t, food)
    ):
        t.hero.occupation = None
        return
    chew(t, meal)


def _drink_blood(t: Context, where: Whereabouts) -> None:
    body = where.item
    if body.kind != t.staples.corpse or not has_blood(t.catalogue.species[body.species]):
        raise Refused("There is no blood in that.")
    if body.remains.eaten or t.world.turn - body.made > _FRESH_BLOOD:
        raise Refused(
            "There is no blood left in it." if body.remains.eaten else "The blood has clotted."
        )
    species, body = t.catalogue.species[body.species], items.set_apart(t, where)
    t.say(f"You drain {item_names.brief(t, body)}.")
    body.remains.eaten, body.remains.style = max(1, species.nutrition // 5), "drained"
    t.hero.feed(body.remains.eaten)
    if not digestion.first_bite(t, species):
        return
    digestion.upsets_stomach(t, species, 0)
    if t.dice.one_in(5):
        digestion.digest(t, species)


def _eat_rider(t: Context, where: Whereabouts) -> None:
    t.say("Eating that is instantly fatal.")
    training.abuse(t, "wis")
    death.kill(t, t.you, Cause(f"unwisely ate the body of {where.item.species}"))
    found = items.find(t, where.item.id)
    if found and not revival.revive(t, found):
        t.say("It has no room to rise, so you finish it.")
        digestion.digest(t, t.catalogue.species[items.remove(t, found).species])


def _taste(t: Context, food: Item) -> bool:
    """Each of these returns whether the meal goes on."""
    keeps = objects.tagged(t, food, "keeps") or t.world.turn - food.made <= (
        50 if food.blessing == BLESSED else 30
    )
    if objects.is_petrifying(t, food):
        petrification.begin(t, t.you, Cause(f"petrified by {an(food.species)} egg"))
        return True
    if objects.tagged(t, food, "hatches") and t.world.turn - food.made > _STALE_EGG:
        t.say("Ugh. Rotten egg.")
        status.give(t, t.you, "nauseous", t.dice.roll(10, 4))
        return True
    cursed = food.blessing == CURSED and not does(t.catalogue, t.kind(food).effect, "fortune")
    if cursed or (not keeps and t.dice.fold(spoils)):
        food.remains.eaten = objects.nutrition(t, food) // 2
        return digestion.gag(t)
    if objects.eating_turns(t, food) <= 1:
        t.say(fill("{It} {it:are} delicious.", it=item_names.brief(t, food, "this")))
    return True


def _taste_flesh(t: Context, body: Item, species: Species) -> bool:
    traits = species.traits
    lasts = "never-rots" in traits or objects.tagged(t, body, "keeps")
    rot = 0 if lasts else t.dice.fold(rottenness, t.world.turn - body.made) - 2 * body.blessing
    if not digestion.first_bite(t, species):
        return False
    if rot > 5 and "acidic-to-eat" not in traits:
        t.say("Ulch! That meat was tainted!")
        doom = f"poisoned by a rotted {species.name} corpse"
        status.sicken(t, "food-poisoned", t.dice.between(10, 19), doom)
        _use_up(t, body)
        return False
    if digestion.upsets_stomach(t, species, rot):
        return True
    if not lasts and t.dice.fold(spoils):
        body.remains.eaten = max(1, species.nutrition * 3 // 4)
        return digestion.gag(t)
    relished = t.hero.own_body and not has(
        t, t.you, "eats-meat" if "plant" in traits else "eats-plants"
    )
    taste = "delicious" if relished else "okay" if "plant" in traits else "terrible"
    t.say(fill(f"{{It}} tastes {taste}.", it=item_names.brief(t, body, "this")))
    return True


def _use_up(t: Context, food: Item) -> None:
    if where := items.find(t, food.id):
        items.remove(t, where)


def _turns_needed(t: Context, food: Item) -> int:
    """A turn for each bite that is left of it and, if there are several, one more to finish."""
    whole = objects.nutrition(t, food)
    if whole <= food.remains.eaten:
        return 1
    bites = (2 * objects.eating_turns(t, food) * (whole - food.remains.eaten) + whole) // (
        2 * whole
    )
    return bites + 1 if bites > 1 else 1


def chew(t: Context, meal: Eating) -> None:
    hero, where = t.hero, items.find(t, meal.item)
    if where is None or where.spot != t.you.spot:
        hero.occupation = None
        return
    food = where.item
    whole, before = objects.nutrition(t, food), food.remains.eaten
    meal.left = (meal.left or _turns_needed(t, food)) - 1
    # The last turn is only for finishing, so all but a crumb is shared among the others.
    food.remains.eaten += -(-(whole - before - 1) // meal.left) if meal.left else whole - before
    hero.feed(int(food.remains.eaten * meal.share / 100) - int(before * meal.share / 100))
    if meal.began_satiated and hero.nutrition >= _CHOKING * race(t).stomach:
        _choke(t, food)
    elif not meal.left:
        _finish(t, food, announce=objects.eating_turns(t, food) > 1)
    elif hero.nutrition >= _STUFFED * race(t).stomach and not meal.warned:
        meal.warned = True
        t.say("You're having a hard time getting all of it down.")
        if meal.began_satiated and not t.confirm("Continue eating?", "eat"):
            hero.occupation = None


def _choke(t: Context, food: Item) -> None:
    t.hero.occupation = None
    _use_up(t, food)
    scruples.offend(t, "gluttony")
    if not has(t, t.you, "breathless") and not t.dice.one_in(20):
        t.say("You choke on your food.")
        death.kill(t, t.you, Cause(f"choked on {item_names.brief(t, food, 'a')}"))
        t.hero.set_nutrition(900 * race(t).stomach)  # only one whose life was saved gets here
        return
    t.say("You bring it all back up.")
    t.hero.feed(-1000)


def _finish(t: Context, food: Item, announce: bool) -> None:
    t.hero.occupation = None
    _use_up(t, food)
    if announce:
        t.say(f"You finish eating {item_names.brief(t, food)}.")
    if effect := t.kind(food).effect:
        chains.work(t, effect, Use(t.you, "food", blessing=food.blessing))
    if flesh := objects.flesh_of(t, food):
        digestion.digest(t, flesh)
    triggers.fire(t, "meal", t.you)
