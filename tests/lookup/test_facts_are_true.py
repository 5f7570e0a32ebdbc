"""What an entry says, beside what happens when it is played."""

import pytest

from palehorse.content.terrain import Terrain
from support.forms import Form
from support.scenes import AHEAD, BESIDE, ESC, ROOM, outcomes, scene
from support.spoilers import spoiler


def says(kind, name, label, words):
    assert words in spoiler(kind, name)[label]


def use(form, name, *args, **details):
    return Form(name, form)(*args, **details)


@pytest.mark.parametrize(
    ("form", "name", "words", "trait", "least", "most"),
    [
        ("uncursed", "potion of confusion", "16-22 turns", "confused", 16, 22),
        ("blessed", "potion of blindness", "125-324 if blessed", "blind", 125, 324),
        ("cursed", "potion of hallucination", "900-1099 if cursed", "hallucinating", 900, 1099),
        ("uncursed", "potion of speed", "very fast for 100-109", "very-fast", 100, 109),
        ("uncursed", "potion of see invisible", "750-849", "see-invisible", 750, 849),
    ],
)
def test_a_potion_lasts_as_long_as_it_is_said_to(form, name, words, trait, least, most):
    says("objects", name, "Quaffed", words)
    assert least - 1 <= use(form, name).you.timed[trait] <= most


@pytest.mark.parametrize(
    ("form", "name", "label", "words", "holds"),
    [
        (
            "blessed",
            "potion of invisibility",
            "Blessed",
            "for good",
            lambda s: "invisible" in s.you.intrinsics,
        ),
        (
            "blessed",
            "potion of enlightenment",
            "Blessed",
            "Wisdom by 1",
            lambda s: s.hero.attributes["wis"] == 13,
        ),
        (
            "uncursed",
            "potion of full healing",
            "Quaffed",
            "maximum by 4",
            lambda s: s.you.max_hp == 204,
        ),
        ("blessed", "potion of sickness", "Blessed", "Does 1 damage", lambda s: s.lost <= 1),
        (
            "cursed",
            "scroll of create monster",
            "Cursed",
            "13 monsters",
            lambda s: len(s.level.monsters) >= 13,
        ),
        (
            "confused",
            "scroll of create monster",
            "Confused",
            "13 acid blobs",
            lambda s: s.monster("acid blob"),
        ),
        (
            "blessed",
            "scroll of earth",
            "Blessed",
            "only on the squares around",
            lambda s: len(s.floor) == 8 and not s.lost,
        ),
        ("cursed", "scroll of earth", "Cursed", "on you alone", lambda s: len(s.floor) == 1),
        (
            "blessed",
            "scroll of punishment",
            "Blessed",
            "Does nothing",
            lambda s: not s.hero.ailments.punished,
        ),
        (
            "confused",
            "scroll of charging",
            "Confused",
            "maximum rises",
            lambda s: s.hero.max_energy > 100,
        ),
        (
            "uncursed",
            "lump of royal jelly",
            "Eaten",
            "Strength by 1",
            lambda s: s.hero.attributes["str"] == 15,
        ),
    ],
)
def test_a_thing_does_what_its_entry_says(form, name, label, words, holds):
    says("objects", name, label, words)
    assert holds(use(form, name, then=ESC))


def test_a_confused_scroll_of_enchant_armor_proofs_and_adds_nothing():
    says("objects", "scroll of enchant armor", "Confused", "proof against erosion")
    helmet = use("confused", "scroll of enchant armor", wearing=["+0 iron helmet"]).you.pack[0]
    assert helmet.erosion.proof and helmet.enchantment == 0


def test_a_scroll_of_scare_monster_guards_its_square_and_survives_one_picking_up():
    says("objects", "scroll of scare monster", "On floor", "even those that ignore Elbereth")
    says("objects", "scroll of scare monster", "Picked up", "survives being picked up once")
    s = scene(BESIDE, at_hero="uncursed scroll of scare monster", x="minotaur")
    assert not s.keys("sssss").lost
    assert s.freeze().keys(",").you.pack and not s.keys("da,").you.pack


@pytest.mark.parametrize("name", ["wand of fire", "wand of slow monster", "wand of striking"])
def test_a_wand_engraves_with_the_sign_that_is_given(name):
    sign = spoiler("objects", name)["Engraving"].split('"')[1]
    assert sign in scene(carrying=[f"uncursed {name}"]).keys("Eax\n").said


def test_a_ring_gives_the_sign_that_is_given_and_may_come_back():
    text = spoiler("objects", "ring of slow digestion")["In a sink"]
    s = scene(at_hero="sink", carrying=["ring of slow digestion"]).keys(f"da{ESC}")
    assert text.split('"')[1] in s.said and "not lost" in text and s.floor


def test_a_wand_of_polymorph_at_yourself_gets_past_magic_resistance():
    says("objects", "wand of polymorph", "At yourself", "even with magic resistance")
    s = scene(carrying=["uncursed wand of polymorph"], traits=["magic-resistance"])
    assert s.load(withstands_change=True, comes_out_new=False).keys("za.").hero.own_body


def test_a_wand_of_digging_leaves_a_stomach_with_one_hit_point():
    says("objects", "wand of digging", "Zapped", "1 hit point")
    s = scene(BESIDE, x="purple worm", carrying=["uncursed wand of digging"], hp=900)
    s.until("s", lambda s: s.you.engulfed).freeze().keys("zal")
    assert not s.you.engulfed and s.monster().hp <= 2


def test_strangulation_kills_in_the_turns_that_are_given():
    says("objects", "amulet of strangulation", "Worn", "six turns")
    s = scene(carrying=["cursed amulet of strangulation"]).keys("Passss")
    assert not s.game.world.ending and s.keys("s").game.world.ending


def test_a_corpse_conveys_as_often_as_is_said():
    says("monsters", "killer bee", "Eaten", "poison resistance (30%)")

    def meal(seed):
        return scene(at_hero="killer bee corpse", seed=seed).load(spoils=False).keys("ey")

    assert 15 <= sum(outcomes(meal, lambda s: s.has("poison-resistance"), 100)) <= 45


@pytest.mark.parametrize("guard", ["reflection", "free-action", "blind"])
def test_each_thing_said_to_stop_a_floating_eye_does(guard):
    says("monsters", "floating eye", "Danger", "Free action prevents that")
    says("monsters", "floating eye", "Danger", "blindness or reflection")
    s = scene(BESIDE, x="floating eye").toughen().give(guard, 500)
    start = s.game.world.turn
    assert s.keys("Fl" * 8).game.world.turn - start <= 8


def test_a_mirror_turns_medusa_to_stone():
    says("monsters", "Medusa", "Weakness", "A mirror")
    s = scene(AHEAD, x="Medusa", carrying=["uncursed mirror"]).give("blind", 50)
    assert [item.species for item in s.keys("aal").floor if item.kind == "statue"] == ["Medusa"]


def test_a_silver_saber_cannot_be_used_by_a_vampire():
    says("materials", "silver", "Hated by", "cannot use it at all")
    s = scene(carrying=["silver saber"], race="vampire").keys("wa")
    assert s.you.using("weapon") is None and s.lost <= 10


def test_an_anti_magic_field_hurts_one_with_magic_resistance():
    says("traps", "anti-magic field", "Sprung", "damage instead")
    s = scene(BESIDE, x="anti-magic field", traits=["magic-resistance"])
    assert "sag" in s.keys("l").said and s.hero.energy == 100


def test_a_fountain_makes_excalibur_only_from_level_five():
    says("artifacts", "Excalibur", "Getting", "From level 5")

    def dipped(xl):
        s = scene(ROOM, at_hero="fountain", carrying=["iron long sword"], xl=xl, role="Knight")
        return s.load(sword_is_chosen=True, fountain_fate=1).keys("#dip\nay").item("a").artifact

    assert (dipped(4), dipped(5)) == ("", "Excalibur")


def test_an_axe_fells_a_tree():
    says("terrain", "tree", "Felling", "axe")
    s = scene(BESIDE, x="tree", carrying=["axe"])
    assert s.keys("aal").terrain("x") == Terrain.FLOOR


def test_a_cursed_scroll_of_scare_monster_wakes_and_rallies():
    says("objects", "scroll of scare monster", "Cursed", "Wakes, frees and rallies every monster")


def test_the_fountain_tells_of_excalibur():
    says("terrain", "fountain", "Dipping", "a long sword into Excalibur if you are lawful")


def test_a_price_does_not_give_a_jewel_away():
    for name in ("diamond", "worthless piece of red glass"):
        assert "gives it away" not in str(spoiler("objects", name))


def test_a_place_recommends_no_trap_and_spoils_no_choice():
    assert "loadstone" not in spoiler("places", "Mines' End")["Look for"]
    assert "Cast Shoe" not in str(spoiler("places", "fourth stall"))
    assert "gates" not in str(spoiler("monsters", "white mare"))
