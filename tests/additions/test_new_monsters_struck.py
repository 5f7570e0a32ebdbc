"""What hurts the added species, and how they answer a blow or die."""

import pytest

from palehorse.rules.queries import objects
from support.beasts import HALL, said_over, still
from support.bouts import LANE, SURE, facing, in_form, killed, pitted, shows
from support.scenes import AHEAD, BESIDE, KICK, ROOM, scene

# Hides


@pytest.mark.parametrize(
    ("name", "weapon", "hurts"),
    [
        ("redcap", "iron long sword", True),
        ("redcap", "silver long sword", False),
        ("redcap", None, False),
        ("church grim", "silver long sword", True),
        ("church grim", "iron long sword", False),
        ("church grim", "Fire Brand", True),
        ("thorn warden", "wooden club", True),
        ("thorn warden", "iron axe", True),
        ("thorn warden", "iron mace", False),
    ],
)
def test_only_the_right_weapon_hurts_and_the_wrong_one_is_told_so(name, weapon, hurts):
    s = still(name, wielding=weapon).keys("Fl")
    assert (s.dealt > 0, "Only" in s.said) == (hurts, not hurts)


@pytest.mark.parametrize(("material", "hurts"), [("iron", True), ("copper", False)])
def test_a_missile_a_polearm_and_a_boot_count_by_their_material(material, hurts):
    thrown = still("redcap", AHEAD, carrying=[f"{material} dagger"]).keys("tal")
    reach = ROOM.replace("@..", "@.x")
    thrust = still("redcap", reach, wielding=f"{material} halberd").keys("aa.")
    kicked = still("redcap", wearing=[f"+3 {material} kicking boots"]).keys(f"{KICK}l")
    assert [s.dealt > 0 for s in (thrown, thrust, kicked)] == [hurts] * 3


@pytest.mark.parametrize("name", ["redcap", "church grim", "thorn warden", "ash revenant"])
def test_a_proof_hide_yields_to_magic_and_to_cancelling(name):
    s = still(name, AHEAD, carrying=["wand of striking"]).keys("zal")
    cancelled = still(name, wielding="copper mace")
    assert s.dealt and cancelled.give("cancelled", who=cancelled.monster()).keys("Fl").dealt


@pytest.mark.parametrize("name", ["redcap", "church grim", "thorn warden"])
def test_what_cannot_be_hurt_gives_way_in_a_passage(name):
    s = still(name, LANE.replace("@...x", "@x..."), wielding="copper mace").keys("Fl")
    assert s.you.spot == s.at("x")


def test_a_hero_in_a_redcaps_form_is_hurt_by_a_large_beast_and_not_by_a_small_one():
    def loses_to(name):
        s = in_form("redcap", BESIDE, x=name)
        s.monster().timed.clear()
        s.monster().stats, s.you.hp, s.you.max_hp = None, 500, 500
        return s.keys("sss").lost

    assert (loses_to("jackal"), loses_to("tiger") > 0) == (0, True)


@shows("fey")
def test_a_redcap_hates_the_iron_that_hurts_it():
    assert "flinches at the touch of iron" in still("redcap", wielding="iron mace").keys("Fl").said


def test_a_pet_leaves_alone_what_it_cannot_hurt():
    s = scene("-----\n|@ax|\n-----", a="tame large dog", x="redcap").load(**SURE)
    s.monster("large dog").level, s.monster("redcap").movement = 20, -1000
    assert "bites" not in said_over(s, "s", 5)


def test_an_edge_does_a_fifth_to_a_glass_snail_and_a_mace_triple():
    edge, mace = (still("glass snail", wielding=f"+9 iron {w}").keys("Fl") for w in ("axe", "mace"))
    assert edge.dealt <= 3 and "skids off" in edge.said
    assert mace.dealt >= 33 and mace.dealt % 3 == 0


@pytest.mark.parametrize(("name", "factor"), [("magpie", 8), ("mirror shade", 10)])
def test_a_thrown_rock_tells_many_times_over(name, factor):
    dealt = still(name, AHEAD, carrying=["rock"]).keys("tal").dealt
    assert dealt and dealt % factor == 0


@shows("reflection")
def test_a_mirror_shade_turns_a_ray_back():
    s = still("mirror shade", AHEAD, carrying=["wand of magic missile"]).load(ray_hits=True)
    assert "reflects off the mirror shade" in s.keys("zal").said


def test_an_ash_revenant_is_proof_for_three_turns_against_what_last_hurt_it():
    s = still("ash revenant", wielding="iron mace")
    assert ["ash parts" in s.keys("Fl").said for _ in range(5)] == [False, True, True, True, False]


def test_another_material_gets_through_to_an_ash_revenant_at_once():
    s = still("ash revenant", wielding="iron mace", carrying=["5 copper daggers"])
    assert "ash parts" not in said_over(s, "Fltal", 3)


# What is struck answers


@pytest.mark.parametrize(("material", "rots"), [("wooden", True), ("iron", False)])
def test_a_woodworm_rots_a_wooden_weapon_and_never_destroys_it(material, rots):
    s = still("woodworm", wielding=f"{material} quarterstaff")
    said_over(s, "Fl", 40)
    assert s.item("a").erosion.decay == 3 * rots


@pytest.mark.parametrize(
    ("weapon", "keys", "pricked"),
    [(None, "Fl", True), ("dagger", "Fl", True), ("mace", f"{KICK}l", True), ("mace", "Fl", False)],
)
def test_a_porcupine_pricks_whoever_comes_close(weapon, keys, pricked):
    assert ("quills" in still("porcupine", wielding=weapon).keys(keys).said) == pricked


def test_a_woodworm_eats_wood_off_the_floor():
    s = scene(HALL.replace("x..", "xc."), x="woodworm", c=["wooden club", "iron mace"])
    assert s.keys("s" * 25).pile("c") == ["mace"]


def test_a_porcupine_pricks_a_pet():
    assert "kitten gets too near the quills" in pitted("kitten", "porcupine").said


def test_an_iron_weapon_sticks_to_a_lodestone_crab_until_it_dies():
    s = still("lodestone crab", wielding="iron mace").until("Fl", lambda s: not s.you.pack)
    s.monster().hp = 1
    assert "mace" in s.keys("Fl").pile("x")


@pytest.mark.parametrize("weapon", ["copper mace", "cursed iron mace", "Mjollnir"])
def test_a_lodestone_crab_cannot_take_other_metal_a_welded_weapon_or_an_artifact(weapon):
    s = still("lodestone crab", wielding=weapon, alignment="neutral")
    assert "stick" not in said_over(s, "Fl", 12) and s.you.using("weapon")


@pytest.mark.parametrize(("material", "hits"), [("iron", True), ("copper", False)])
def test_an_iron_missile_cannot_miss_a_lodestone_crab(material, hits):
    s = still("lodestone crab", AHEAD, carrying=[f"{material} dagger"]).load(lands=False)
    assert (s.keys("tal").dealt > 0) == hits


@pytest.mark.parametrize(("material", "shocks"), [("iron", True), ("wooden", False)])
def test_a_verdigris_knight_shocks_through_metal_both_ways(material, shocks):
    struck = still("verdigris knight", wielding=f"{material} quarterstaff").keys("Fl").said
    striking = said_over(facing("verdigris knight", wielding=f"{material} quarterstaff"), "s", 4)
    assert ["A shock runs up" in text for text in (struck, striking)] == [shocks] * 2


@pytest.mark.parametrize(("material", "count"), [("iron", 2), ("wooden", 1)])
def test_quicksilver_splits_under_metal(material, count):
    s = still("quicksilver", wielding=f"{material} quarterstaff").keys("Fl")
    assert len(s.level.monsters) == count


def test_pitch_slows_whoever_strikes_it_for_a_while():
    s = still("pitch ooze", wielding="mace").keys("Fl")
    assert s.has("slow") and not s.keys("ssssssss").has("slow")


# What is felled


def test_fire_makes_a_pitch_ooze_explode_and_the_kill_is_the_heros():
    s = facing("pitch ooze", HALL, carrying=["wand of fire"]).freeze().load(ray_hits=True)
    assert "sheet of flame" in s.keys("zal").said and "You kill the pitch ooze" in s.said


def test_a_puffball_bursts_only_when_struck_from_beside():
    beside = facing("puffball", wielding="mace").keys("Fl")
    afar = facing("puffball", AHEAD, carrying=["dagger"]).keys("tal")
    assert (beside.has("confused"), beside.monster()) == (True, None)
    assert ("spores!" in afar.said, afar.monster()) == (False, None)


@pytest.mark.parametrize(
    ("keys", "weapon", "ends"),
    [("Fl", "axe", False), ("Fl", "mace", True), (f"{KICK}l", "axe", True), ("zal", "axe", True)],
)
def test_rattlebones_gets_up_unless_something_blunt_or_magic_fells_it(keys, weapon, ends):
    s = facing("rattlebones", carrying=["wand of striking"], wielding=weapon).freeze()
    s.monster().hp = 1
    assert (s.keys(keys).monster() is None) == ends


def test_a_hero_as_rattlebones_gets_up_once():
    s = in_form("rattlebones", BESIDE, x="wolf")
    s.monster().timed.clear()
    s.monster().stats = None
    s.wounded().until("s", lambda s: "pull yourself together" in s.said, most=3)
    assert s.wounded().until("s", lambda s: s.you.form != "rattlebones", most=3)


@pytest.mark.parametrize(
    ("name", "material"),
    [
        ("glass snail", "glass"),
        ("tallow imp", "wax"),
        ("mithril spider", "mithril"),
        ("verdigris knight", "copper"),
        ("obsidian sentinel", "glass"),
    ],
)
def test_it_leaves_something_of_its_material(name, material):
    s = killed(name)
    t = s.game.context()
    assert material in [item.material for item in s.floor]
    assert all(item.material in objects.legal_materials(t, t.kind(item)) for item in s.floor)
