"""The shapes and disguises that monsters take."""

from palehorse.content.schema.species import Species
from palehorse.content.terrain import DOOR_FRAMES, Terrain
from palehorse.rules.context import Context
from palehorse.rules.core import flames, forms, movement, status
from palehorse.rules.making import items as new_items
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import bestiary
from palehorse.state.creature import Creature
from palehorse.state.item import Item

_FURNITURE = (Terrain.UP_STAIRS, Terrain.DOWN_STAIRS, Terrain.FOUNTAIN, Terrain.THRONE)


def put_on_first(t: Context, monster: Creature) -> None:
    """A new mimic is already disguised, a shapeshifter shifted, and a candle in the dark lit."""
    for item in monster.pack:
        if "candle" in t.kind(item).tags and not t.level.lit[monster.spot]:
            flames.kindle(t, item)
    if has(t, t.you, "pins-shapes"):
        return
    if has(t, monster, "mimics"):
        disguise(t, monster)
    elif monster.true_form and not has(t, monster, "unique"):
        forms.become(t, monster, next_shape(t, monster))


def disguise(t: Context, mimic: Creature) -> None:
    """As an object or a piece of furniture; or, failing at both, as a strange object."""
    terrain, roll = t.level.terrain[mimic.spot], t.dice.below(17)
    room = t.level.room_at(mimic.spot)
    if room and room.trade:
        # Near the surface, a mimic is seldom a good enough actor to pass for stock.
        if t.dice.chance(t.level.depth, 10):
            pose_as(
                t, mimic, new_items.ware(t, t.catalogue.trades[room.trade], new_items.random_item)
            )
    elif terrain in DOOR_FRAMES:
        movement.pose(t, mimic, facade=Terrain.CLOSED_DOOR)
    elif terrain == Terrain.CORRIDOR:
        movement.pose(t, mimic, new_items.plain(t, t.staples.boulder))
    elif roll < 2 and terrain == Terrain.FLOOR:
        movement.pose(t, mimic, facade=t.dice.pick(_FURNITURE))
    elif roll < 15:
        thing = new_items.random_item(t) if roll > 2 else new_items.make(t, t.staples.gold)
        pose_as(t, mimic, thing)
    status.give(t, mimic, "hidden")


def pose_as(t: Context, mimic: Creature, item: Item) -> None:
    item.known.seen, item.contents, item.timer = True, [], None
    movement.pose(t, mimic, item)


def next_shape(t: Context, shifter: Creature) -> Species:
    own, catalogue = t.catalogue.species[shifter.true_form], t.catalogue
    options = bestiary.forms(t)
    if own.shapes:
        favoured = [catalogue.species[t.dice.weighted(list(own.shapes), list(own.shapes.values()))]]
        options = [own]
    elif own.shifts == "animal":
        favoured = [s for s in options if "animal" in s.traits] if t.dice.one_in(3) else []
    elif t.dice.chance(6 if own.shifts == "nasty" else 1, 7):
        favoured = [catalogue.species[name] for name in catalogue.bestiary.nasties]
    elif own.shifts == "adventurer":
        calling = "adventurer" if t.dice.chance(2, 3) else "quest-guardian"
        favoured = [s for s in catalogue.species.values() if calling in s.traits]
    else:
        favoured = []
    return t.dice.pick([s for s in favoured if s.name not in t.world.genocided] or options)
