"""An object is identified by use only if the hero perceived what it did.

The tables were checked in NetHack 3.6.7. There a blind hero also learns light, and striking
by its hitting a monster; here neither is perceived, so neither is learned.
"""

import pytest

from palehorse.content import catalogue
from support.scenes import BESIDE, ESC, scene

ALWAYS, BY_SIGHT, NEVER = (True, True), (True, False), (False, False)
KINDS = catalogue.load().objects


def table(category, always, by_sight, never):
    named = ((always, ALWAYS), (by_sight, BY_SIGHT), (never, NEVER))
    return {f"{category} of {n}": when for text, when in named for n in text.split(", ") if n}


RAYS = "magic missile, fire, cold, sleep, death, lightning"
# Uncursed, with a jackal alongside and something for each to work on.
USED = {
    **table(
        "potion",
        "gain ability, confusion, paralysis, speed, levitation, hallucination, healing, "
        "extra healing, full healing, gain level, enlightenment, monster detection, "
        "object detection, gain energy, sleeping, polymorph, sickness, oil, water",
        "blindness, invisibility",
        "restore ability, see invisible, booze, fruit juice, acid",
    ),
    **table(
        "scroll",
        "enchant armor, destroy armor, genocide, teleportation, gold detection, food detection, "
        "identify, magic mapping, amnesia, fire, earth, punishment, charging, stinking cloud, "
        "blank paper",
        "enchant weapon, create monster, taming, light",
        "confuse monster, scare monster, remove curse",
    ),
    **table(
        "wand",
        f"{RAYS}, digging, probing, enlightenment, wishing, secret door detection",
        "light, darkness, create monster, striking, slow monster, speed monster, polymorph",
        "nothing, make invisible, undead turning, cancellation, teleportation, opening, locking",
    ),
}
AT_SELF = table(
    "wand",
    f"{RAYS}, striking, speed monster, undead turning, polymorph, probing, teleportation",
    "make invisible",
    "nothing, slow monster, cancellation, opening, locking, digging",
)
STORE = """
    -----------------------
    |.....................|
    |..@x...............gf|
    |..t..................|
    -----------------------"""


def learned(name, blind, aim):
    s = scene(
        STORE,
        carrying=[name, "blindfold"],
        wielding="dagger",
        wearing=["helmet"],
        traits=["teleport-control", "life-saving"],
        mode="explore",
        x="jackal",
        g="5 gold",
        f="apple",
        t="squeaky board",
    ).freeze()
    s.world.discoveries.known.clear()
    s.item("a").known.seen = s.item("c").known.enchantment = s.item("d").known.enchantment = True
    verb = {"potion": "q", "scroll": "r", "wand": "z"}[KINDS[name].category]
    s.keys("Pb" * blind + verb + "a" + aim * KINDS[name].aimed)
    s.keys("LL." * ("teleportation" in name and s.game.question is not None) + ESC * 12)
    return s.knows(name)


@pytest.mark.parametrize("name", USED)
def test_use_identifies_only_what_is_perceived(name):
    assert (learned(name, False, "l"), learned(name, True, "l")) == USED[name]


@pytest.mark.parametrize("name", [n for n, k in KINDS.items() if k.category == "wand" and k.aimed])
def test_a_wand_zapped_at_oneself_is_identified_only_by_what_is_felt(name):
    assert (learned(name, False, "."), learned(name, True, ".")) == AT_SELF[name]


def zapped(name, target="jackal", **hero):
    s = scene(BESIDE, carrying=[name, "blindfold"], x=target, **hero).freeze()
    s.world.discoveries.known.clear()
    return s


def test_a_monster_made_invisible_vanishes_just_as_a_teleported_one_does():
    s = zapped("wand of make invisible").keys("zal")
    assert s.said == "The jackal vanishes!" and s.has("invisible", s.monster())
    assert not s.knows("wand of make invisible")


@pytest.mark.parametrize("sense", ["see-invisible", "detects-monsters"])
def test_one_who_still_perceives_it_learns_the_wand(sense):
    s = zapped("wand of make invisible", traits=[sense]).keys("zal")
    assert "turns transparent" in s.said and s.knows("wand of make invisible")


def test_a_potion_of_invisibility_makes_its_target_vanish_too():
    s = zapped("potion of invisibility", attributes={"dex": 25})
    s.hero.attributes["dex"] = 26
    assert "The jackal vanishes!" in s.keys("tal").said


@pytest.mark.parametrize("name", ["wand of make invisible", "wand of speed monster"])
def test_a_mind_shows_neither_its_colour_nor_its_pace(name):
    s = zapped(name, traits=["telepathy"]).keys("Pb").keys("zal")
    assert not s.said and not s.knows(name)


@pytest.mark.parametrize("name", ["wand of slow monster", "wand of speed monster"])
@pytest.mark.parametrize("target", ["brown mold", "asleep jackal"])
def test_what_is_not_moving_shows_no_change_of_pace(name, target):
    s = zapped(name, target.removeprefix("asleep "))
    if "asleep" in target:
        s.give("paralysed", 50, s.monster())
    assert not s.keys("zal").knows(name)


def test_a_wand_that_was_never_seen_is_not_learned():
    s = zapped("wand of sleep").keys("Pb")
    s.item("a").known.seen = False
    assert not s.keys("zalR").knows("wand of sleep")


def test_a_deaf_hero_does_not_hear_a_lock_turn():
    s = zapped("wand of opening", "locked chest").give("deaf", 50).keys("zal")
    assert not s.floor[0].box.locked and not s.knows("wand of opening")


@pytest.mark.parametrize(("traits", "known"), [(["invisible"], True), ([], False)])
def test_a_ring_of_see_invisible_is_learned_by_one_who_is_invisible(traits, known):
    s = zapped("ring of see invisible", traits=traits).keys("Par")
    assert s.knows("ring of see invisible") == known
