"""Making tins, opening them and eating what is inside."""

from palehorse.content.grammar import plural
from palehorse.content.schema.species import Species
from palehorse.content.terms import BLESSED, CURSED, by_blessing
from palehorse.rules.actions.food import digestion
from palehorse.rules.actions.inventory import wielding
from palehorse.rules.ailments import petrification
from palehorse.rules.context import Cause, Context, Refused
from palehorse.rules.core import conduct, harm, items, status
from palehorse.rules.core.items import Whereabouts
from palehorse.rules.hazards import revival
from palehorse.rules.making import items as new_items
from palehorse.rules.queries import choosing, objects, physique
from palehorse.rules.queries.attributes import attribute, plain_strength
from palehorse.rules.queries.places import depths
from palehorse.rules.queries.traits import has, traits_of
from palehorse.rules.queries.words import names
from palehorse.rules.queries.words.messages import say_of
from palehorse.rules.rolls.food import TIN_STYLES
from palehorse.state.item import Item
from palehorse.state.occupation import OpeningTin

_PATIENCE = 50
_OPENING_TURNS = {"dagger": 3, "knife": 3, "axe": 6, "pick-axe": 6}


def can_corpse(t: Context, kit: Item) -> None:
    if kit.charges <= 0:
        raise Refused("You are out of tins.")
    floor = [item for item in items.pile_at(t, t.you.spot) if item.kind == t.staples.corpse]
    carried = [item for item in t.you.pack if item.kind == t.staples.corpse]
    body = choosing.from_floor_or_pack(t, "tin", floor, carried)
    if body.kind != t.staples.corpse or not objects.nutrition(t, body):
        raise Refused("You can't tin that.")
    if body.remains.eaten:
        raise Refused("You can't tin something that is partly eaten.")
    if objects.is_rider_corpse(t, body):
        t.say("The corpse declines to be preserved.")
        revival.revive(t, items.at_hand(t, body))
        return
    if petrification.touch(t, t.you, body):
        return
    kit.charges -= 1
    items.remove(t, items.at_hand(t, body), 1)
    tin = new_items.plain(t, t.staples.tin)
    tin.species, tin.remains.style, tin.known.contents = body.species, "homemade", True
    tin.blessing = kit.blessing
    items.hand_over(t, tin)


def use_opener(t: Context, opener: Item) -> None:
    tin = choosing.from_pack(
        t, "open", [item for item in t.you.pack if objects.tagged(t, item, "tinned")]
    )
    if not objects.tagged(t, tin, "tinned"):
        raise Refused("That is not a tin.")
    if traits_of(t, t.you).isdisjoint(("eats-meat", "eats-plants", "eats-metal")):
        raise Refused("There is nothing in that for you.")
    wielding.brandish(t, opener)
    start_opening(t, items.carried(t.you, tin))


def start_opening(t: Context, where: Whereabouts) -> None:
    work = t.hero.occupation = OpeningTin(where.item.id, _turns_to_open(t, where.item))
    if work.left > _PATIENCE:
        raise Refused("You can't think how to get into it.")
    prise(t, work)


def _turns_to_open(t: Context, tin: Item) -> int:
    tool = t.you.using("weapon")
    kind = t.kind(tool) if tool else None
    if has(t, t.you, "eats-metal"):
        t.say("You bite into the tin.")
        return 0
    if not physique.has_hands(t, t.you):
        raise Refused("You have no way to hold a tin.")
    if tin.blessing == BLESSED:
        t.say("The tin opens at a touch.")
        return t.dice.below(2)
    if tool and kind and kind.use == "tin-opener":
        say_of(t, tool, "You set to work with {it}.")
        return t.dice.below(2 - tool.blessing)
    if tool and kind and kind.weapon and kind.weapon.skill in _OPENING_TURNS:
        say_of(t, tool, "You hack at the tin with {it}.", 1)
        return _OPENING_TURNS[kind.weapon.skill]
    t.say("This will not be easy without a tool.")
    return 10 + t.dice.below(1 + 500 // (attribute(t, "dex") + plain_strength(t)))


def prise(t: Context, work: OpeningTin) -> None:
    where = items.find(t, work.item)
    if where is None or where.spot != t.you.spot:
        raise Refused
    work.left -= 1
    if work.left >= 0:
        return
    t.hero.occupation = None
    tin = items.remove(t, where, 1)
    if tin.blessing == CURSED and tin.remains.style != "homemade" and t.dice.one_in(8):
        t.say("The tin was booby-trapped, and explodes!")
        damage = t.dice.die(7 + depths.difficulty(t) // 2)
        harm.bruise(t, t.you, damage, Cause("killed by an exploding tin"))
        status.give(t, t.you, "stunned", damage)
        return
    meat = t.catalogue.species.get(tin.species)
    smell = meat and names.misnamed(t, meat, common=True)
    t.say(f"It smells of {plural(smell.name)}." if smell else "It contains spinach.")
    if not t.confirm("Eat it?"):
        t.say("You discard the open tin.")
    elif meat:
        _eat_meat(t, tin, meat)
    else:
        t.say("You feel your forearms swell." if tin.blessing >= 0 else "It has gone very bad.")
        t.hero.feed(by_blessing((600, 400 + t.dice.die(200), 200 + t.dice.die(400)), tin.blessing))
        digestion.grow_stronger(t, -1 if tin.blessing == CURSED else 1)


def _eat_meat(t: Context, tin: Item, species: Species) -> None:
    conduct.eat_creature(t, species)
    botched = tin.remains.style == "homemade" and tin.blessing != BLESSED and t.dice.one_in(7)
    style = "rotten" if tin.blessing == CURSED or botched else tin.remains.style
    style = "homemade" if style == "rotten" and "never-rots" in species.traits else style
    t.say(f"You eat {f'{species.name} soup' if style == 'soup' else f'{style} {species.name}'}.")
    t.hero.feed(TIN_STYLES[style])
    if digestion.first_bite(t, species):
        digestion.digest(t, species)
    if style == "rotten":
        status.give(t, t.you, "nauseous", t.dice.between(10, 24))
    elif style.endswith("fried"):
        status.give(t, t.you, "slippery", t.dice.between(5, 15))
