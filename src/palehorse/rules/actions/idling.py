"""Waiting, searching and sitting."""

from palehorse.content.terrain import STAIRS, Terrain
from palehorse.rules.actions.moving import climbing, walking
from palehorse.rules.context import Context, Refused
from palehorse.rules.core import items, movement
from palehorse.rules.equipment import wetting
from palehorse.rules.features import coals, thrones
from palehorse.rules.making import items as new_items
from palehorse.rules.queries import objects, physique
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.traits import has, is_airborne
from palehorse.rules.queries.words import figments, item_names, names
from palehorse.rules.religion import altars
from palehorse.rules.traps import holes
from palehorse.rules.upkeep import searching
from palehorse.state.geometry import STEP
from palehorse.state.occupation import Repeating


def wait(t: Context) -> None:
    """Let the time go by."""


def search(t: Context) -> None:
    searching.search(t, deliberate=True)


def repeat(t: Context, work: Repeating) -> None:
    work.left -= 1
    if work.left <= 0:
        t.hero.occupation = None
    if work.verb == "search":
        search(t)
    elif work.verb == "move" and work.direction in STEP:
        step = STEP[work.direction]
        if t.level.monster_at(t.you.spot + step):
            raise Refused
        walking.walk(t, step)


def sit(t: Context) -> None:
    spot = t.you.spot
    terrain = t.level.terrain[spot]
    if t.you.mount:
        raise Refused(f"You are already sitting on {names.your(t, t.you.mount)}.")
    if not ground.reaches_floor(t):
        raise Refused("You have nothing to sit on.")
    if holes.way_down(t) and is_airborne(t, t.you):
        climbing.go_down(t)
    elif spot in t.level.traps and not t.you.trapped:
        t.say("You sit down on a trap.")
        movement.settle(t, t.you, "plunge")
    elif terrain == Terrain.WATER:
        _sit_in_water(t)
    elif terrain == Terrain.THRONE:
        t.say("You sit on the throne.")
        thrones.sit(t)
    elif terrain == Terrain.FORGE:
        coals.sit(t)
    elif terrain == Terrain.ALTAR:
        altars.insult(t, spot)
    elif has(t, t.you, "lays-eggs") and physique.sex_of(t, t.you) == "female":
        _lay_egg(t)
    elif pile := items.pile_at(t, spot):
        t.say(f"You sit on {item_names.brief(t, pile[0])}, in no great comfort.")
    else:
        seat = ground.terrain_name(t, spot) if terrain == Terrain.SINK else ground.surface(t, spot)
        t.say(f"You sit on the {seat}{'' if terrain in STAIRS else ' for a moment'}.")


def _sit_in_water(t: Context) -> None:
    t.say(figments.pour(t, "You sit in the water."))
    for piece in (t.you.using("body"), t.you.using("boots")):
        if piece and t.dice.one_in(10):
            wetting.soak(t, piece, t.you)


def _lay_egg(t: Context) -> None:
    egg = new_items.plain(t, t.staples.egg)
    if t.hero.nutrition < objects.nutrition(t, egg):
        raise Refused("You are too hungry to lay an egg.")
    new_items.give_species(t, egg, t.species(t.you))
    egg.remains.laid = egg.known.seen = egg.known.contents = True
    t.say("You lay an egg.")
    t.hero.feed(-objects.nutrition(t, egg))
    items.drop(t, t.you.spot, egg)
