"""What a meal does to the eater: bad food, and what a corpse passes on."""

from palehorse.content.effects import does
from palehorse.content.schema.species import Species
from palehorse.content.terms import CURSED
from palehorse.rules.ailments import lycanthropy, petrification
from palehorse.rules.context import Cause, Context
from palehorse.rules.core import conduct, growth, harm, scruples, status
from palehorse.rules.effects import chains, jewellery
from palehorse.rules.effects.flesh import meals
from palehorse.rules.effects.use import Use
from palehorse.rules.queries import objects
from palehorse.rules.queries.attributes import race
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import item_names, names
from palehorse.rules.queries.words.messages import fill
from palehorse.rules.queries.words.sights import behold
from palehorse.rules.rolls.food import conveys, strength_gained
from palehorse.state.item import Item

_HARDNESS = {"teleportitis": 10, "teleport-control": 12, "telepathy": 1}


def gag(t: Context) -> bool:
    t.say("Blecch! Rotten food!")
    if t.dice.one_in(4):
        status.give(t, t.you, "confused", t.dice.roll(2, 4))
    elif t.dice.one_in(4):
        status.give(t, t.you, "blind", t.dice.roll(2, 10))
    elif t.dice.one_in(3):
        behold(t, "The world spins and goes dark.", felt="The world spins, and the floor hits you.")
        status.faint(t, t.dice.die(10))
        return False
    return True


def upsets_stomach(t: Context, species: Species, rot: int) -> bool:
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


def first_bite(t: Context, species: Species) -> bool:
    """What a meat does at once. Returns whether the meal can go on."""
    _mind_taboo(t, species)
    if petrification.is_cure(t, species):
        status.end(t, t.you, "stoning")
    stony = meals.endanger(t, t.you, species) and not does(t.catalogue, species.when_eaten, "slime")
    return not stony or has(t, t.you, "petrification-resistance")


def digest(t: Context, species: Species) -> None:
    chains.work(t, species.when_eaten, Use(t.you, "food"))
    if not t.hero.ailments.lycanthropy:
        lycanthropy.infect(t, species)
    if not species.conveys:
        return
    gift = t.dice.pick(species.conveys)
    if gift == "strength":
        if len(species.conveys) > 1 or t.dice.one_in(2):
            grow_stronger(t)
        return
    easily = "potent" in species.traits and t.dice.one_in(4)
    takes = easily or t.dice.fold(conveys, species.level, hardness(gift))
    if takes and gift not in t.you.intrinsics:
        status.give(t, t.you, gift)
        t.say(growth.GAINED[gift])


def hardness(gift: str) -> int:
    """The level from which a corpse never fails to convey it."""
    return _HARDNESS.get(gift, 15)


def grow_stronger(t: Context, sign: int = 1) -> None:
    growth.shift_attribute(t, "str", sign * t.dice.fold(strength_gained, t.hero.attributes["str"]))


def _mind_taboo(t: Context, species: Species) -> None:
    unsqueamish = has(t, t.you, "orc") or has(t, t.you, "unsqueamish")
    if race(t).kin in species.traits and not unsqueamish:
        t.say("You cannibal! You will regret this.")
        status.give(t, t.you, "aggravation")
        growth.shift_luck(t, -t.dice.between(2, 5))


def is_warned_off(t: Context, food: Item) -> bool:
    """Blessed food detection gives one warning. Returns whether it is heeded."""
    if not has(t, t.you, "smells-danger"):
        return False
    smell = "dangerous" if _is_harmful(t, food) else "unhealthy" * _breaks_a_vow(t, food)
    if not smell:
        return False
    status.revoke(t, t.you, "smells-danger")
    warning = f"{{It}} {{it:smell}} {smell}. Eat it anyway?"
    return not t.confirm(fill(warning, it=item_names.brief(t, food)))


def _breaks_a_vow(t: Context, food: Item) -> bool:
    kept = scruples.cost_of(t, "meat") > 0 and not t.world.breaches.get("vegetarian")
    return kept and "vegetarian" in conduct.forbidding(t, food)


def _is_harmful(t: Context, food: Item) -> bool:
    flesh = objects.flesh_of(t, food)
    if flesh is None:
        return food.blessing == CURSED or objects.is_petrifying(t, food)
    traits = flesh.traits
    rotten = "never-rots" not in traits and (t.world.turn - food.made) // 10 - 2 * food.blessing > 3
    poisonous = "poisonous-to-eat" in traits and not has(t, t.you, "poison-resistance")
    acidic = "acidic-to-eat" in traits and not has(t, t.you, "acid-resistance")
    return rotten or poisonous or acidic or not traits.isdisjoint(("rider", "petrifies"))


def eat_metal(t: Context, item: Item) -> None:
    """A ring or an amulet may leave its magic behind."""
    t.say(fill("{It} {it:are} delicious.", it=item_names.brief(t, item, "this")))
    t.hero.feed(max(15, objects.weight(t, item) // item.quantity))
    jewellery.absorb(t, item)
