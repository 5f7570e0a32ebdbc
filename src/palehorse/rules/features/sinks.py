"""Sinks."""

import re
from typing import Final

from palehorse.content.terrain import Terrain
from palehorse.rules.ailments import petrification
from palehorse.rules.context import Cause, Context, Manner
from palehorse.rules.core import growth, harm, items, knowledge, status
from palehorse.rules.effects import chains
from palehorse.rules.effects.flesh import polymorph
from palehorse.rules.effects.use import Use
from palehorse.rules.features.fountains import once, vomit
from palehorse.rules.making import items as new_items
from palehorse.rules.making import monsters
from palehorse.rules.queries import objects
from palehorse.rules.queries.attributes import attribute
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.places.senses import sees, trusts_eyes
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import figments, item_names, names
from palehorse.rules.queries.words.messages import fill, hear
from palehorse.rules.queries.words.sights import behold, tint
from palehorse.rules.rolls.traps import sink_fate
from palehorse.rules.terrain import digging
from palehorse.state.creature import Creature
from palehorse.state.geometry import Spot
from palehorse.state.item import Item

_SLOSH: Final = "You hear something slosh in the drain."


def drink(t: Context) -> None:
    spot = t.you.spot
    match t.dice.fold(sink_fate):
        case 2:
            t.say(figments.pour(t, "The water is scalding hot."))
            if not has(t, t.you, "fire-resistance"):
                harm.hurt(t, t.you, t.dice.die(6), Cause("killed by sipping boiling water"))
        case 3 if rat := monsters.summon(t, t.staples.sink_vermin, spot):
            name = names.a(t, rat) if sees(t, rat) else "something squirming"
            t.say(f"There is {name} in the sink!")
        case 4:
            _strange_liquid(t)
        case 5 if once(t, spot, "ring"):
            t.say("You find a ring in the sink!")
            items.place(t, spot, new_items.random_item(t, "ring"))
        case 6:
            digging.burst_pipes(t, spot)
        case 7 if monsters.summon(t, t.staples.sink_elemental, spot):
            t.say(figments.pour(t, "The water moves with a will of its own!"))
        case 8:
            t.say(figments.pour(t, "The water tastes awful. You will know better next time."))
            growth.award(t, 1)
        case 9:
            t.say("That was sewage.")
            vomit(t)
        case 10:
            t.say(figments.pour(t, "There is something in this water."))
            polymorph.change_hero(t)
        case _:
            t.say(figments.pour(t, "You take a sip of cold water."))


def _strange_liquid(t: Context) -> None:
    potion = new_items.random_item(t, "potion")
    kind = t.kind(potion)
    potion.known.seen = trusts_eyes(t)
    look = item_names.appearance(t, kind).removesuffix(" potion") if potion.known.seen else "odd"
    t.say(f"Some {look} liquid runs from the tap.")
    if kind.effect:
        chains.work(t, kind.effect, Use(t.you, "potion", potion))
    knowledge.wonder_about(t, potion)


def kick(t: Context, spot: Spot) -> bool:
    """Returns whether anything came of it but a sore foot."""
    if t.dice.chance(4, 5):
        hear(t, "Klunk! The pipes rattle.", "Klunk! The pipes shake.")
    elif t.dice.one_in(3) and once(t, spot, "pudding"):
        behold(
            t,
            "Something black gushes up out of the drain!",
            heard="You hear something gush up out of the drain!",
        )
        monsters.summon(t, t.staples.sink_pudding, spot)
    elif t.dice.one_in(3) and once(t, spot, "foocubus"):
        t.say("Somebody has come about the dishes.")
        monsters.summon(t, t.staples.sink_callers[t.hero.gender == "male"], spot)
    elif not t.dice.one_in(3):
        return False
    elif once(t, spot, "ring"):
        behold(t, "Muck backs up out of the drain, with a ring in it.", heard=_SLOSH)
        items.place(t, spot, new_items.random_item(t, "ring"))
    else:
        behold(t, "Muck backs up out of the drain.", heard=_SLOSH)
    return True


def drop_ring(t: Context, ring: Item) -> None:
    """The drain's answer tells a veteran which ring it was."""
    spot, kind = t.you.spot, t.kind(ring)
    t.say(f"You drop {item_names.describe(t, ring)} down the drain.")
    answered = "hunger" not in kind.confers or _swallow_pile(t, spot)
    answered &= not (kind.sink_needs_eyes and has(t, t.you, "blind"))
    if answered:
        t.say(_answer(t, ring))
    else:
        hear(t, "You hear it rattle away down the pipe.")
    if "polymorphitis" in kind.confers:
        t.level.shape(spot, t.dice.pick((Terrain.FOUNTAIN, Terrain.THRONE)))
    elif "teleportitis" in kind.confers:
        _move_sink(t, spot)
    if answered:
        knowledge.wonder_about(t, ring)
    if "searching" in kind.confers or "slow-digestion" in kind.confers or t.dice.one_in(20):
        items.place(t, spot, ring)
    elif t.dice.one_in(5):
        items.bury(t, spot, items.place(t, spot, ring))


def _answer(t: Context, ring: Item) -> str:
    way = r"\2" if ring.enchantment < 0 else r"\1"
    text = re.sub(r"\{(\w+)/(\w+)\}", way, t.kind(ring).sink or "")
    return fill(tint(t, text), flies=names.swarm(t, "flies"))


def _swallow_pile(t: Context, spot: Spot) -> bool:
    """Returns whether there was anything to swallow."""
    lost = [item for item in items.pile_at(t, spot) if not objects.is_indestructible(t, item)]
    for item in lost:
        items.lift(t, spot, item)
    return bool(lost)


def _move_sink(t: Context, spot: Spot) -> None:
    floor = [s for s in ground.vacancies(t, t.you) if t.level.terrain[s] == Terrain.FLOOR]
    if floor:
        t.level.shape(t.dice.pick(floor), Terrain.SINK)
        t.level.shape(spot, Terrain.FLOOR)


def ground_levitator(t: Context, who: Creature, manner: Manner) -> None:
    if not has(t, who, "levitation") or t.level.terrain[who.spot] != Terrain.SINK:
        return
    crashes = not has(t, who, "flies") and not has(t, who, "floats")
    t.alert("You wobble, and crash onto the sink!" if crashes else "You wobble for a moment.")
    for item in who.pack:
        if item.slot and "levitation" in t.kind(item).confers:
            items.equip(t, who, item, None)
    status.end(t, who, "levitation")
    if crashes:
        damage = max(1, 25 - attribute(t, "con") + t.dice.below(8))
        harm.bruise(t, who, damage, Cause("fell onto a sink"))
        petrification.fall_on_weapon(t, who)
