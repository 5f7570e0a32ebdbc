"""Anybody holds or swallows anybody, and every way out of it leaves the game sound."""

import random

import pytest

from palehorse.content import catalogue
from palehorse.levels import bones
from palehorse.rules.context import Cause, GameOver
from palehorse.rules.core import attitudes, death, forms, holds, movement
from palehorse.rules.hazards import teleport
from support import invariants
from support.bouts import PIT, SURE, facing, in_form
from support.postures import mount
from support.scenes import BESIDE, ESC, scene

SPECIES = catalogue.load().species.values()
GRIPPERS = [s.name for s in SPECIES if s.attack_by("hug") or s.deals("stick") or s.deals("wrap")]
ENGULFERS = [s.name for s in SPECIES if s.attack_by("engulf")]
YARD = """
    ------------
    |@.........|
    |..........|
    |......ax..|
    |..........|
    ------------"""
CELL = "----\n|@x|\n----"
PREY = "rothe"


def pair(s):
    return (s.level.monsters[s.at(mark)] for mark in "ax")


def sound(s):
    invariants.check(s.game)
    return s


def caged(holder, victim, **details):
    s = scene(PIT, a=holder, x=victim, traits=["x-ray-vision"], **details)
    return s.load(**SURE).toughen(5000)


def by_a_pet(name):
    s = caged(f"tame {name}", PREY)
    holder, victim = pair(s)
    holder.level = 20
    return s, holder, victim, "s"


def of_a_pet(name):
    s = caged(name, f"tame {PREY}")
    holder, victim = pair(s)
    holder.mind.target = victim.id
    return s, holder, victim, "s"


def by_the_hero(name, picture=CELL):
    s = in_form(name, picture, x=PREY).toughen(5000)
    s.you.hp = s.you.max_hp = 5000
    s.give("poison-resistance", who=s.monster())
    return s, s.you, s.monster(), "Fl"


def of_the_hero(name):
    s = facing(name, hp=5000, traits=["free-action"]).toughen(5000)
    return s, s.monster(), s.you, "s"


def of_a_changed_hero(name):
    s = in_form(PREY, BESIDE, x=name, traits=["free-action"]).toughen(5000)
    s.you.hp = s.you.max_hp = 5000
    s.monster().timed, s.monster().stats = {}, None
    return s, s.monster(), s.you, "s"


BOUTS = [by_a_pet, of_a_pet, by_the_hero, of_the_hero, of_a_changed_hero]


def is_playable(species):
    """Whatever a fog cloud takes in is out again before the hero's next key."""
    return "inimitable" not in species.traits and (species.speed > 1 or species.name in GRIPPERS)


def bouts(names, quick):
    return [
        pytest.param(bout, name, marks=[pytest.mark.soak] * (name not in quick))
        for bout in BOUTS
        for name in names
        if bout is not by_the_hero or is_playable(catalogue.load().species[name])
    ]


@pytest.mark.parametrize(
    ("bout", "name"),
    bouts(GRIPPERS + ENGULFERS, ("owlbear", "lichen", "python", "purple worm", "ice vortex")),
)
def test_every_grip_and_gullet_takes_hold_of_anybody(bout, name):
    s, holder, victim, keys = bout(name)
    s.until(keys, lambda s: victim.held_by, most=120)
    assert victim.held_by == holder.id and bool(victim.engulfed) == (name in ENGULFERS)
    sound(sound(s).reload())


def test_a_tame_owlbear_crushes_a_troll():
    s = scene(YARD, a="tame owlbear", x="troll").load(**SURE).toughen()
    owlbear, troll = pair(s)
    owlbear.level = troll.level
    s.until("s", lambda s: "The owlbear crushes the troll." in s.said, most=40)
    chart = s.game.view.chart
    assert "(holding a troll)" in chart.describe(owlbear.spot)
    assert "(held by an owlbear)" in chart.describe(troll.spot)


def gripping(holder="tame owlbear", victim="troll", door=holds.seize, **details):
    s = scene(YARD, a=holder, x=victim, **details).toughen(5000)
    first, second = pair(s)
    door(s.game.context(), first, second)
    return s, first, second


def gulp(t, engulfer, victim):
    holds.swallow(t, engulfer, victim, 30)


def swallowing(holder="purple worm", victim="tame dog", **details):
    return gripping(holder, victim, gulp, **details)


def test_a_held_monster_stays_fights_its_holder_and_in_time_pulls_free():
    s, owlbear, troll = gripping()
    s.load(lands=True).give("paralysed", 200, owlbear)
    for _ in range(60):
        if not troll.held_by:
            break
        assert troll.spot == s.at("x")
        s.keys("s")
    assert "The troll pulls free from the owlbear." in s.said
    s, owlbear, troll = gripping()
    s.load(lands=True).until("s", lambda s: "The troll bites the owlbear." in s.said, most=5)


def test_an_eel_drowns_a_pet_that_it_has_hold_of():
    s = caged(("water", "giant eel"), "tame dog")
    eel, dog = pair(s)
    eel.mind.target = dog.id
    s.until("s", lambda s: dog.held_by or dog.dead, most=20)
    s.until("s", lambda s: dog.dead, most=40)
    assert dog.hp <= 0 and not eel.holding and "under" in s.said


def test_a_hold_on_the_steed_holds_its_rider():
    s = mount(facing("owlbear").freeze())
    holds.seize(s.game.context(), s.monster(), s.you.mount)
    assert "Held" in s.status.conditions
    for _ in range(40):
        if "pulls free" in sound(s.keys("h")).said:
            break
        assert s.you.spot == s.at("@") and "cannot escape from the owlbear" in s.said
    assert s.you.spot != s.at("@") and not s.monster().holding


def test_a_swallowed_pet_is_out_of_sight_and_fights_from_inside():
    s, worm, dog = swallowing()
    s.load(lands=False).keys("sss")
    assert [m.name for m in s.game.view.monsters()] == ["purple worm"] and "dog" not in s.said
    assert "(with something inside)" in s.game.view.chart.describe(worm.spot)
    assert dog.spot == worm.spot != s.at("a") and dog.hp < dog.max_hp
    s.game.loaded_rolls.clear()
    assert s.keys("ss").dealt and sound(s)


def test_nothing_reaches_a_swallowed_monster():
    s = scene(BESIDE.replace("x.", "xy"), x="ice vortex", y="tame yeti", carrying=["wand of fire"])
    vortex, yeti = s.toughen().freeze().monster("ice vortex"), s.monster("yeti")
    gulp(s.game.context(), vortex, yeti)
    s.load(ray_hits=True).keys("zal")
    assert s.dealt and [who.max_hp - who.hp for who in s.level.swallowed] == [0]


@pytest.mark.parametrize(("name", "survives"), [("purple worm", False), ("ice vortex", True)])
def test_a_swallowed_monster_is_digested_or_expelled(name, survives):
    s, engulfer, dog = swallowing(name)
    s.give("occupied", 99, engulfer).until("s", lambda s: not dog.engulfed, most=40)
    assert dog.dead != survives and not s.floor and not sound(s).level.swallowed


def test_a_full_engulfer_gives_up_its_meal_for_the_hero():
    s = scene(BESIDE.replace("x.", "xy"), x="ice vortex", y="tame yeti", hp=500).load(**SURE)
    yeti = s.toughen().monster("yeti")
    gulp(s.game.context(), s.monster("ice vortex"), yeti)
    assert sound(s.until("s", lambda s: s.you.engulfed, most=5)).monster("yeti") is yeti


ENDINGS = {
    "its holder dies": lambda t, holder, victim: death.kill(t, holder, Cause("")),
    "it dies": lambda t, holder, victim: death.kill(t, victim, Cause("")),
    "it teleports": lambda t, holder, victim: teleport.teleport(t, victim),
    "its holder is scared": lambda t, holder, victim: attitudes.scare(t, holder, 5),
    "its holder is tamed": lambda t, holder, victim: attitudes.tame(t, holder),
    "its holder changes": lambda t, holder, _: forms.become(t, holder, t.catalogue.species["newt"]),
    "it grows huge": lambda t, _, victim: forms.become(t, victim, t.catalogue.species["titan"]),
    "its holder leaves": lambda t, holder, _: movement.send_away(t, holder, t.level.place),
    "it leaves": lambda t, _, victim: movement.send_away(t, victim, t.level.place),
}


@pytest.mark.parametrize("ending", ENDINGS)
@pytest.mark.parametrize(("name", "door"), [("owlbear", holds.seize), ("purple worm", gulp)])
def test_a_hold_ends_when(ending, name, door):
    s, holder, victim = gripping(name, "tame dog", door)
    ENDINGS[ending](s.game.context(), holder, victim)
    assert not (holder.holding or victim.held_by or victim.engulfed or s.level.swallowed)
    sound(sound(s).keys("ss"))


@pytest.mark.parametrize(("name", "door"), [("owlbear", holds.seize), ("purple worm", gulp)])
def test_a_teleport_takes_along_only_what_is_inside(name, door):
    s, holder, victim = gripping(name, "tame dog", door)
    teleport.teleport(s.game.context(), holder)
    assert bool(victim.held_by) == (door is gulp) and sound(s)


def test_life_saving_gets_a_monster_out():
    s, _, dog = swallowing()
    s.arm("amulet of life saving", who=dog).freeze()
    dog.engulfed = 1
    assert sound(s.keys("s")).monster("dog") is dog and not dog.pack


def test_holds_wait_on_a_level_that_the_hero_has_left():
    s, _, _ = swallowing(mode="debug")
    s.freeze().keys("#wizlevelport\n4\n").reload().keys("#wizlevelport\n3\n")
    assert [who.form for who in sound(s).level.swallowed] == ["dog"]


def test_a_held_pet_stays_behind():
    s = scene(BESIDE.replace("x.", "xy"), x="tame dog", y="lichen", mode="debug")
    holds.seize(s.game.context(), s.monster("lichen"), s.monster("dog"))
    assert not any(who.pet for who in s.keys("#wizlevelport\n4\n").level.monsters.values())


@pytest.mark.parametrize(("name", "word"), [("owlbear", "holding a"), ("purple worm", "inside")])
@pytest.mark.parametrize("keys", ["h", "#monster\n", "#wizlevelport\n4\n", "#polyself\nnewt\n"])
def test_a_polymorphed_hero_lets_go(name, word, keys):
    s, _, victim, attack = by_the_hero(name, BESIDE)
    s.until(attack, lambda s: victim.held_by, most=30)
    assert "Holding" in s.status.conditions and word in s.game.view.chart.describe(s.you.spot)
    sound(s.keys(keys))
    assert "Holding" not in s.status.conditions
    back = s.keys("#wizlevelport\n3\n") if "level" in keys else s
    assert not sound(back).monster(PREY).held_by


def test_a_hero_digests_over_several_turns_and_is_bitten_meanwhile():
    s = in_form("purple worm", BESIDE, x=PREY).toughen(200)
    s.you.hp = s.you.max_hp = 900
    victim, before = s.monster(), s.hero.nutrition
    victim.timed, victim.stats = {}, None
    assert "You swallow the rothe whole!" in s.keys("Fl").said
    s.until("s", lambda s: victim.dead, most=30)
    assert s.lost and s.hero.nutrition > before and not s.pile("@") and sound(s)


def test_bones_keep_no_holds_or_quarrels(monkeypatch):
    monkeypatch.setattr(bones, "name_of", lambda t, place: "here")
    s, worm, dog = swallowing(depth=20)
    worm.mind.target, s.world.leaves_bones = dog.id, True
    t = s.game.context()
    with pytest.raises(GameOver):
        death.kill(t, s.you, Cause("killed"))
    left = any(bones.leave(t) for _ in range(30))
    assert left and not s.level.swallowed and s.monster("dog")
    assert not any(m.holding or m.held_by or m.mind.target for m in s.level.monsters.values())


BRAWL = """
    ----------
    |.a.b..c.|
    |d..@.e~~|
    |.f.g.^h~|
    ----------"""


@pytest.mark.parametrize(
    "seed", [pytest.param(n, marks=[pytest.mark.soak] * (n >= 4)) for n in range(150)]
)
def test_a_brawl_among_holders_keeps_the_game_sound(seed):
    draw = random.Random(seed)
    others = ["lich", "wood nymph", "red dragon", "soldier", "chameleon", "long worm", "Famine"]
    names = [name for name in GRIPPERS + ENGULFERS if name != "Juiblex"] + others
    cast = {mark: draw.choice(["tame ", ""]) + draw.choice(names) for mark in "abcdefgh"}
    s = scene(
        BRAWL,
        seed=seed,
        mode="debug",
        hp=3000,
        bare=False,
        traits=["conflict"] * (seed % 3 == 0),
        carrying=["wand of polymorph", "wand of teleportation", "wand of opening"],
        **cast | {"~": "water", "^": draw.choice(["trap door", "polymorph trap", "land mine"])},
    )
    if seed % 4 == 1:
        mount(s)
    elif seed % 4 == 2:
        s.keys(f"#polyself\n{draw.choice(['owlbear', 'purple worm', 'python'])}\n")
    moves = [*"hjklyubnsss", "Fl", "Fh", "zal", "zbh", "zck", "#monster\n", "#ride\nl"]
    for _ in range(60):
        s.keys(draw.choice(moves))
        for _ in range(20):
            if s.game.question:
                s.keys("n" + ESC)
        sound(s)
    invariants.check_replay(s.game)
