"""Visiting the dungeon's own levels, and setting up shop in a scene."""

from palehorse.content import catalogue, rulesets
from palehorse.content.terrain import Terrain
from palehorse.levelgen import shops
from palehorse.levelgen.build import build_level
from palehorse.levelgen.plan import site_drawn
from palehorse.levels import entering
from palehorse.rules.core import items, knowledge, movement
from palehorse.rules.queries import objects
from palehorse.rules.shops import premises
from palehorse.state.geometry import X, Y
from palehorse.state.level import Room
from support.scenes import scene

LANDMARKS = {
    level: branch
    for ruleset in (rulesets.CLASSIC, rulesets.USUAL)
    for branch in catalogue.load(ruleset).branches.values()
    for level in branch.drawn
}
STORE = """
    ----------------
    |1...|.........|
    |..@p+o........|
    |...2|.........|
    ----------------"""


def site(t, name):
    """Make sure that this game has the level in a file of that name."""
    branch = LANDMARKS[name]
    return site_drawn(t.world.plan[branch.name], branch, name)


def _whose(name):
    """A quest's level needs its own hero."""
    return {"role": role} if (role := LANDMARKS[name].role) else {}


def drawn(name, seed=0):
    t = scene(seed=seed, xl=14, **_whose(name)).game.context()
    build_level(t, site(t, name))
    return t


def visit(name, **details):
    s = scene(**{"mode": "debug", "xl": 14} | _whose(name) | details)
    t = s.game.context()
    entering.begin_at(t, site(t, name))
    knowledge.look_around(t)
    return s


def emptied(s):
    s.level.monsters.clear()
    s.level.tails.clear()
    return s


def stand(s, spot):
    t = s.game.context()
    entering.stand_at(t, spot)
    knowledge.look_around(t)
    return s


def things(level):
    heaps = [*level.piles.values(), *(who.pack for who in level.monsters.values())]
    return [item for heap in heaps for item in objects.nested(heap)]


def room_between(s, a="1", b="2", **kind):
    return Room(X[s.at(a)], Y[s.at(a)], X[s.at(b)], Y[s.at(b)], **kind)


def store(*wares, trade="general", gold=1000, picture=STORE, **details):
    """The hero stands on the wares, with the keeper beside the door."""
    details["carrying"] = [*details.get("carrying", ()), *[f"{gold} gold pieces"] * bool(gold)]
    s = scene(picture, at_hero=wares, p="floor", o="floor", **details)
    t, room = s.game.context(), room_between(s, trade=trade)
    s.level.rooms.append(room)
    shops.build(t, room)
    shops.open_for_business(t, room, t.catalogue.trades[trade])
    s.shop, s.keeper = lambda: s.level.shops[0], lambda: s.monster("shopkeeper")
    s.gold = lambda: objects.gold_of(s.game.context(), s.you)
    s.level.shape(s.shop().door, Terrain.OPEN_DOOR)
    movement.put(t, s.keeper(), s.at("2"))
    premises.mind(t, by_hero=False)
    return s


def penniless(s):
    items.take(s.game.context(), s.keeper(), objects.purse(s.game.context(), s.keeper()))
    return s
