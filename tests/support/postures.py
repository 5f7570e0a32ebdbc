"""A hero who is mounted, flying, swimming or huge."""

from palehorse.content.terrain import Terrain
from palehorse.rules.core import attitudes, forms, movement
from palehorse.rules.making import monsters


def mount(s, rider=None, name="warhorse"):
    """On a steed that can take whatever is meant for its rider."""
    t = s.game.context()
    steed = monsters.create(t, t.catalogue.species[name], "peaceful", equipped=False)
    attitudes.adopt(t, steed)
    steed.hp = steed.max_hp = 5000
    s.arm("saddle", who=steed)
    steed.pack[0].slot = "saddle"
    movement.seat(t, rider or s.you, steed)
    return s


def fly(s):
    return s.give("flies")


def swim(s):
    s.level.shape(s.you.spot, Terrain.WATER)
    return s.give("swims")


def grow(s):
    t = s.game.context()
    forms.become(t, s.you, t.catalogue.species["hill giant"])
    s.you.hp = s.you.max_hp = s.hero.own_body.max_hp
    return s


POSTURES = {"mounted": mount, "flying": fly, "swimming": swim, "huge": grow}
