"""Every trap and every kind of terrain, under every kind of body, as hero, pet and foe.

The tables are NetHack 3.6.7's. It has no mounted monsters, which follow the mounted hero here.
A row gives everything that may happen to a body, and each of those things must happen in time.
"""

import pytest

from palehorse.content import catalogue
from palehorse.content.maps import TERRAINS
from palehorse.content.terrain import Terrain
from palehorse.rules.ai import moves
from palehorse.rules.core import movement
from palehorse.rules.making import monsters
from palehorse.rules.queries.traits import is_helpless
from palehorse.state.creature import ACTION
from palehorse.state.place import Place
from support.bodies import BODIES, SIDES, embodied

FLYING = "flying-rider flier levitator unsolid"
RIDERS = "rider flying-rider"
SHOT = {"": "hurt", RIDERS: "hurt mount-hurt"}
PIT = {
    "": "hurt held",
    "rider": "mount-hurt held",
    f"{FLYING} clinger": "",
    "monster:phaser": "hurt",
}
SHAFT = {"": "gone", f"{FLYING} clinger huge": ""}
# The last key that names a body counts; "" is every body.
TRAPS = {
    "arrow trap": SHOT,
    "dart trap": SHOT,
    "falling rock trap": {"": "hurt"},
    "squeaky board": {"": "noise", FLYING: ""},
    "bear trap": {"": "hurt held", "rider": "mount-hurt held", f"{FLYING} tiny amorphous": ""},
    "land mine": {
        "": "noise hurt held spent",
        "rider": "noise hurt mount-hurt held spent",
        f"{FLYING} clinger monster:phaser": "noise hurt spent",
    },
    "rolling boulder trap": {
        "": "hurt",
        " ".join(f"monster:{body}" for body in f"{FLYING} clinger".split()): "",
    },
    "sleeping gas trap": {
        "": "asleep",
        RIDERS: "asleep mount-asleep",
        "amorphous unsolid phaser": "",
    },
    "rust trap": {"": ""},
    "fire trap": {"": "hurt", "monster:phaser": ""},
    "pit": PIT,
    "spiked pit": PIT,
    "hole": SHAFT,
    "trap door": SHAFT,
    "teleportation trap": {"": "moved"},
    "level teleporter": {"": "gone", "hero:": "gone spent"},
    "magic portal": {"": "gone"},
    "web": {
        "": "held",
        "unsolid": "",
        "huge amorphous hero:swimmer hero:phaser": "spent",
    },
    "statue trap": {"": "", "hero:": "spent"},
    "magic trap": {"": "", "hero:": ""},
    "anti-magic field": {"": "", "hero:": "drained"},
    "polymorph trap": {
        "": "changed",
        RIDERS: "changed mount-changed",
        "hero:": "changed spent",
        "hero:rider hero:flying-rider": "changed mount-changed spent",
    },
    "vibrating square": {"": ""},
}
# What a trap's dice may also bring, to anybody.
INCIDENTAL = {
    "magic trap": {"hurt"},
    "polymorph trap": {"hurt", "mount-hurt", "moved", "drained"},
}
LOADED = {
    "lands": True,
    "magic_trap_fate": 10,
    "withstands_change": True,
    "comes_out_new": False,
}

OPEN = {"": "enters"}
ROCK = {"": "barred", "phaser": "enters"}
# A monster is asked whether it would go; a hero steps in with m.
WATER = {
    "": "barred",
    "hero:": "ashore",
    "hero:rider": "unhorsed",
    "hero:amorphous hero:phaser": "enters",
}
GROUND = {
    **dict.fromkeys(("stone", "wall", "secret-door", "secret-corridor", "tree"), ROCK),
    **dict.fromkeys(("floor", "corridor", "doorway", "broken-door", "open-door"), OPEN),
    **dict.fromkeys(("up-stairs", "down-stairs", "altar", "fountain", "throne", "grave"), OPEN),
    **dict.fromkeys(("cloud", "air", "bubble", "lowered-bridge"), OPEN),
    **dict.fromkeys(("forge", "cold-forge", "plate", "grass"), OPEN),
    "raised-bridge": ROCK,
    "closed-door": {"": "barred", "amorphous phaser monster:huge": "enters"},
    "bars": {"": "barred", "tiny amorphous unsolid phaser": "enters"},
    "sink": {"": "enters", "hero:levitator": "enters hurt"},
    "ice": {"": "enters", "hero:rider": "enters unhorsed hurt"},
    "water": WATER | {f"{FLYING} clinger swimmer": "enters"},
    "lava": {
        "": "barred",
        "hero:": "dies",
        "hero:rider": "unhorsed",
        "hero:phaser": "enters held",
        f"{FLYING} clinger": "enters",
    },
}
# A monster that is put there against its will.
DUNKED = {
    "water": {
        "": "dies",
        "rider": "unhorsed",
        f"{FLYING} clinger swimmer amorphous phaser": "enters",
    },
    "lava": {
        "": "dies",
        "rider": "unhorsed",
        "phaser": "ashore hurt",
        f"{FLYING} clinger": "enters",
    },
}


def expected(row, body, side):
    kind = "hero" if side == "hero" else "monster"
    names = {body, f"{kind}:{body}", f"{kind}:"}
    return set([row[key] for key in row if not key or names & set(key.split())][-1].split())


def agree(row, side, trial, incidental=frozenset(), least=1):
    wanted, found = {body: expected(row, body, side) for body in BODIES}, {}
    for body in BODIES:
        found[body] = set()
        for seed in range(80):
            found[body] |= trial(body, seed) - incidental
            if seed + 1 >= least and found[body] >= wanted[body]:
                break
    assert {b: sorted(each) for b, each in found.items() if each != wanted[b]} == {}


def step(s, who):
    if who is s.you:
        who.movement = 3 * ACTION  # so that the step is all that happens
        s.keys("ml")
    else:
        moves.take_step(s.game.context(), who, s.at("x"))


def test_every_trap_and_every_terrain_has_a_row():
    assert set(TRAPS) == set(catalogue.load().traps) and set(GROUND) == set(TERRAINS)


def test_whatever_is_said_to_tear_a_trap_exists():
    content = catalogue.load()
    known = {*content.species, *(species.symbol for species in content.species.values())}
    assert {name for trap in content.traps.values() for name in trap.torn_by} <= known


def spring(kind, body, side, seed):
    s, who = embodied(body, side, kind, seed=seed, traits=["stealth"], flags=["timeless"])
    level, spot, steed, form = s.level, s.at("x"), who.mount, who.form
    trap, steed_form = level.traps[spot], steed and steed.form
    if kind == "magic portal":
        trap.leads_to = Place("quest", 1)
        s.world.plan["quest"].entered_from = level.place
    sleeper = _lay_down(s, spot - 159) if kind in ("squeaky board", "land mine") else None
    s.give("poison-resistance", who=who)
    step(s.load(**LOADED), who)
    gone = s.level is not level or not (who is s.you or level.monsters.get(who.spot) is who)
    signs = {
        "gone": gone,
        "moved": not gone and who.spot != spot,
        "hurt": who.hp < 200,
        "held": who.trapped,
        "asleep": "You fall asleep" in s.said or is_helpless(s.game.context(), who),
        "changed": who.form != form,
        "drained": s.hero.energy < 100,
        "noise": sleeper and not s.has("asleep", sleeper),
        "spent": level.traps.get(spot) is not trap or trap.kind != kind,
        "mount-hurt": steed and steed.hp < 200,
        "mount-asleep": steed
        and ("falls asleep" in s.said or is_helpless(s.game.context(), steed)),
        "mount-changed": steed and steed.form != steed_form,
        "parted": steed and who.mount is not steed and kind != "polymorph trap",
    }
    return {sign for sign, shown in signs.items() if shown}


def _lay_down(s, spot):
    species = s.game.context().catalogue.species["lichen"]
    sleeper = monsters.spawn(s.game.context(), species, spot, "hostile", equipped=False)
    s.give("asleep", who=sleeper).give("occupied", 99, sleeper)
    return sleeper


@pytest.mark.parametrize("side", SIDES)
@pytest.mark.parametrize("kind", catalogue.load().traps)
def test_a_trap_treats_each_body_as_nethack_does(kind, side):
    incidental = INCIDENTAL.get(kind, set())
    agree(TRAPS[kind], side, lambda body, seed: spring(kind, body, side, seed), incidental, 2)


def cross(name, body, side, seed, forced=False):
    s, who = embodied(body, side, "floor", seed=seed)
    t, spot, start, steed = s.game.context(), s.at("x"), who.spot, who.mount
    s.level.shape(spot, TERRAINS[name])
    if TERRAINS[name] == Terrain.ALTAR:
        s.level.fixture(spot).god = "neutral"
    s.level.fixture(spot).locked = TERRAINS[name] == Terrain.CLOSED_DOOR
    if forced:
        movement.arrive(t, who, spot, "jump")
    elif who is s.you or spot in moves.options(t, who):
        step(s, who)
    if who.dead or s.ending:
        return {"dies"}
    moved = forced or "haul yourself" in s.said
    where = "enters" if who.spot == spot else "ashore" if moved or who.spot != start else "barred"
    signs = {"unhorsed" if who.mount is not steed else where}
    return signs | {sign for sign, so in (("hurt", who.hp < 200), ("held", who.trapped)) if so}


@pytest.mark.parametrize("side", SIDES)
@pytest.mark.parametrize("name", TERRAINS)
def test_terrain_treats_each_body_as_nethack_does(name, side):
    agree(GROUND[name], side, lambda body, seed: cross(name, body, side, seed))


@pytest.mark.parametrize("side", ["pet", "foe"])
@pytest.mark.parametrize("name", DUNKED)
def test_a_monster_that_lands_in_liquid_fares_by_its_body(name, side):
    agree(DUNKED[name], side, lambda body, seed: cross(name, body, side, seed, forced=True))
