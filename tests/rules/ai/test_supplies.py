"""Intelligent monsters and their potions, scrolls and wands."""

import pytest

from palehorse.state.place import Place
from support.bouts import LANE, facing
from support.scenes import AHEAD, BESIDE, scene


def carrying(thing, name="gnome lord", picture=LANE, hp=None, **details):
    s = facing(name, picture, **details).toughen(100).arm(thing).load(ray_hits=True, resists=False)
    s.monster().hp = hp or 100
    return s


@pytest.mark.parametrize(
    ("thing", "cue"),
    [
        ("wand of striking", "The wand hits you"),
        ("wand of cold", "The bolt of cold hits you"),
        ("potion of confusion", "The bottle breaks over your head"),
        ("potion of speed", "speeds up"),
        ("wand of make invisible", "fades from sight"),
        ("potion of gain level", "more experienced"),
        ("potion of polymorph", "turns into"),
    ],
)
def test_a_monster_uses_what_it_has_for_a_fight_and_an_animal_does_not(thing, cue):
    assert cue in carrying(thing).keys("s").said
    assert cue not in carrying(thing, "ape").keys("s").said


def test_watching_a_monster_zap_identifies_the_wand_and_hearing_it_does_not():
    assert carrying("wand of cold").keys("s").knows("wand of cold")
    assert not carrying("wand of cold", traits=["blind"]).keys("s").knows("wand of cold")


@pytest.mark.parametrize(
    ("thing", "cue"),
    [
        ("potion of extra healing", "looks much better"),
        ("scroll of teleportation", "vanishes"),
        ("wand of digging", "falls out of sight"),
        ("scroll of create monster", "reads"),
    ],
)
def test_a_monster_saves_its_remedies_until_it_is_badly_hurt(thing, cue):
    assert cue in carrying(thing, hp=9).keys("s").said
    assert cue not in carrying(thing, hp=60).keys("s").said


def test_a_hurt_monster_takes_the_stairs_or_a_trap_door():
    s = carrying("apple", ["down-stairs", "gnome lord"], hp=5)
    s.level.stairs[s.at("x")] = Place("dungeon", 4)
    assert "escapes downstairs" in s.keys("s").said and s.monster() is None
    s = carrying("apple", picture="--------\n|@..xo.|\n--------", o="trap door", hp=5)
    assert "jumps into a trap door" in s.keys("s").said and s.world.migrants["dungeon:4"]


def test_a_monster_clears_its_head_with_a_unicorn_horn():
    s = carrying("unicorn horn")
    assert not s.give("confused", who=s.monster()).keys("s").has("confused", s.monster())


def test_a_feeble_monster_jumps_onto_a_polymorph_trap():
    s = carrying("apple", picture="--------\n|@..xo.|\n--------", o="polymorph trap").keys("s")
    assert "on purpose" in s.said and s.monster("gnome lord") is None and s.level.traps


def test_life_saving_works_for_a_living_monster():
    def survives(name):
        s = facing(name, wielding="+90 mace").freeze().arm("amulet of life saving").keys("Fl")
        return s.monster() is not None and s.knows("amulet of life saving")

    assert survives("gnome lord") and not survives("gnome mummy")


@pytest.mark.parametrize("blind", [False, True])
def test_telepathy_does_not_show_what_a_monster_wields(blind):
    s = (
        scene(BESIDE, x="hill orc", traits=["telepathy"])
        .arm("long sword")
        .give("blind", 50 * blind)
    )
    s.monster().pack[0].slot = None
    assert ("wields" in s.keys("sss").said) != blind
    assert s.monster().using("weapon")


def test_telepathy_does_not_show_what_a_ray_reflects_off():
    s = scene(AHEAD, x="hill orc", traits=["telepathy"], carrying=["wand of magic missile"])
    s.arm("shield of reflection").freeze().give("blind", 50).load(ray_hits=True)
    assert "reflects off the hill orc!" in s.keys("zal").said
