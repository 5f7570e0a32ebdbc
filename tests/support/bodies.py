"""One of each kind of body that the ground treats differently, as hero, pet or foe."""

from palehorse.rules.core import attitudes, forms, movement
from palehorse.rules.making import monsters
from support.scenes import scene

# The form, its mount, and any trait that it is given.
BODIES = {
    "walker": (None, None, None),
    "rider": (None, "warhorse", None),
    "flying-rider": (None, "baby white dragon", None),
    "flier": ("raven", None, None),
    "levitator": (None, None, "levitation"),
    "swimmer": ("crocodile", None, None),
    "huge": ("stone giant", None, None),
    "tiny": ("sewer rat", None, None),
    "amorphous": ("brown pudding", None, None),
    "unsolid": ("dust vortex", None, None),
    "clinger": ("iron piercer", None, None),
    "phaser": ("xorn", None, None),
}
SIDES = ("hero", "pet", "foe")
# Whoever is tried starts on 1 and steps east onto x. Otherwise the hero waits on 2.
YARD = """
    -------------
    |...........|
    |...........|
    |....1x.....|
    |...........|
    |2..........|
    -------------"""


def mount(s, form="warhorse", rider=None):
    t, rider = s.game.context(), rider or s.you
    steed = monsters.create(t, t.catalogue.species[form], "hostile", equipped=False)
    steed.hp = steed.max_hp = 200
    s.arm("saddle", who=steed)
    steed.pack[-1].slot = "saddle"
    if rider.attitude != "hostile":
        attitudes.adopt(t, steed)
    movement.seat(t, rider, steed)
    return s


def become(s, form):
    t = s.game.context()
    forms.become(t, s.you, t.catalogue.species[form])
    s.you.hp = s.you.max_hp = 200
    return s


def embodied(body, side, x, **details):
    """A scene, and whoever in it is about to step onto x."""
    form, steed, trait = BODIES[body]
    if side == "hero":
        s = scene(YARD.replace("1", "@"), x=x, **details)
        who = (become(s, form) if form else s).you
    else:
        name = f"{'tame ' * (side == 'pet')}{form or 'soldier'}"
        s = scene(YARD.replace("2", "@").replace("1", "y"), x=x, y=name, **details).toughen(200)
        who = s.monster()
    if steed:
        mount(s, steed, who)
    if trait:
        s.give(trait, who=who)
    return s, who
